#pragma once

#include "game/editor/brush.h"
#include "game/editor/stepper.h"
#include "ui/pages/solve/cards/solveparts.h"

#include <QCoreApplication>

namespace fliptile {

/// What the Solve page says above and below its board, in the current language.
class SolveWords
{
    Q_DECLARE_TR_FUNCTIONS(fliptile::SolvePage)

public:
    /// The plan's length or why there is none, and how sure that is.
    static std::pair<QString, QString> verdict(const SolveParts &parts, const Stepper *stepper);
    /// What a click does.
    static QString brush(const Brush &brush);
    static QString pictureKeys(const SolveParts &parts);
};

} // namespace fliptile
