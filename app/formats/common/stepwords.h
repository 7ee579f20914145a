#pragma once

#include "geometry/geometry.h"
#include "solver/logic/step.h"
#include "solver/puzzle/goal.h"

#include <QStringList>

namespace fliptile {

/// How sentences call the cells.
enum class CellNaming : std::uint8_t {
    Letters, ///< A, B and C for the clues and small letters for other cells, all of which a picture has to show
    ByPlace, ///< such as r2c3 or "light 4", counted from 1
};

/// A step in translated plain text.
struct StepWords {
    struct Label {
        Cell cell;
        QString letter;
    };

    QString title;             ///< such as "Two clues: Both or neither"
    QStringList sentences;     ///< the argument: two to four, ending in the move
    std::vector<Label> labels; ///< with CellNaming::Letters: the clues in their order, and then the other cells named
};

/// The goal is that of the step's puzzle: only under Goal::Off is a light that has to change "lit".
StepWords wordsFor(const Step &step, const Goal &goal = Goal::Off, CellNaming naming = CellNaming::Letters,
                   const Geometry &geometry = Geometry());

} // namespace fliptile
