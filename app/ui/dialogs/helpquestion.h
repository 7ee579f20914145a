#pragma once

#include "game/advice/helprecorder.h"

#include <QCoreApplication>

class QWidget;

namespace fliptile {

/// Nothing counts as help without saying so first.
class HelpQuestion
{
    Q_DECLARE_TR_FUNCTIONS(HelpQuestion)

public:
    /// What the plans for these boards would cost; empty if nothing.
    static QString warning(const HelpRecorder &recorder, std::span<const Puzzle> boards);
    /// Notes the help and calls `give`: at once if the board's plan costs nothing, and otherwise if the player agrees.
    static void askBefore(QWidget *window, HelpRecorder &recorder, const Puzzle &board, std::function<void()> give);
};

} // namespace fliptile
