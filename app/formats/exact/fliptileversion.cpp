#include "formats/exact/fliptileversion.h"

namespace fliptile {

int fliptileVersionFor(const Puzzle &puzzle)
{
    // What version 1 knows is copied and then compared, so that a new field of Rules asks for a newer version.
    const Rules &rules = puzzle.rules;
    if (rules.hasSpecialCells())
        return 3;
    const bool isCrossOrDiagonal = rules.shape == Shape() || rules.shape == Shape::named("diagonal");
    const bool hasKnownFields =
        rules == Rules{.shape = rules.shape, .wrap = rules.wrap, .colors = rules.colors, .stencils = rules.stencils};
    const bool withTwoColors =
        rules.colors == 2 && puzzle.goal.kind() != Goal::Match && (isCrossOrDiagonal || rules.shape.isPerCell());
    const bool withThreeColors = rules.colors == 3 && puzzle.goal == Goal::Off && isCrossOrDiagonal;
    return hasKnownFields && (withTwoColors || withThreeColors) ? 1 : 2;
}

} // namespace fliptile
