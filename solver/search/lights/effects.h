#pragma once

#include "solver/reduce/planspace.h"

namespace fliptile {

inline constexpr int mostCellsForEffects = 1024;

/// A space of plans from the lights' side. A *state* has a digit for each of some sums of presses that no quiet pattern
/// changes, as if they were the lights. The space's plans are just those that bring all the digits to `wanted`.
///
/// The cells that differ between plans are numbered from the last of the board to the first. So of two plans with as
/// many presses, the smaller has the lower highest number, then the lower next one, and so on.
struct Effects {
    explicit Effects(const PlanSpace &space);

    /// The plan with a press for each of these numbers.
    [[nodiscard]] Plan planFor(std::span<const int> presses) const;

    std::vector<int> cells; ///< by number
    Plan fixed;             ///< what every plan presses elsewhere
    /// A row for each number: what a press adds to the state. Each digit is first changed by a number no lower than the
    /// digit before it is.
    Matrix ofPress;
    std::vector<Word> wanted;
};

} // namespace fliptile
