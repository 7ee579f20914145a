#pragma once

#include "ui/pages/playparts.h"
#include "ui/shell/commands.h"

#include <QCoreApplication>

namespace fliptile {

/// The commands that ask for hints. On a logic puzzle they lead to its steps, and on any other to its plan.
class HintBindings
{
    Q_DECLARE_TR_FUNCTIONS(HintBindings)

public:
    /// `onCellAsked` is called before the next cell is shown.
    static Bindings of(const PlayParts &parts, const std::function<void()> &onCellAsked);
};

} // namespace fliptile
