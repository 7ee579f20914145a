#pragma once

#include "tests/ui/player.h"
#include "ui/picture/pictureboard.h"
#include "ui/words/texts.h"

#include <QTest>

namespace fliptile::test {

/// The board on show, with `_` at each hole.
inline std::string places(const Player &player)
{
    std::string text = player.cells();
    const Size size = player.scene().board.size();
    for (int index = 0; index < size.cellCount(); ++index) {
        if (player.scene().holes.contains(size.cellAt(index)))
            text[index + size.cellAt(index).row] = '_';
    }
    return text;
}

/// The optimal plan of a puzzle that the test has put together itself, by trying every plan.
inline std::string bestPlanOf(const Puzzle &puzzle)
{
    std::optional<Plan> best;
    Plan plan(puzzle.board.size());
    do {
        if (puzzle.isSolvedBy(plan) && (!best || plan.isBetterThan(*best)))
            best = plan;
    } while (advance(plan, puzzle.rules.colors));
    return picture(best.value());
}

inline PictureBoard &viewOf(const Player &player)
{
    return dynamic_cast<PictureBoard &>(player.board());
}

inline void clickAt(Player &player, QPointF inPicture, Qt::MouseButton button = Qt::LeftButton)
{
    QTest::mouseClick(&player.board(), button, {}, viewOf(player).toWidget().map(inPicture).toPoint());
    player.settle();
}

/// Clicks the button that shows this cell's colour, or the state of this number.
inline void chooseColor(Player &player, const char *row, int color)
{
    const QString name = viewOf(player).backdrop()->tracing->grid ? Texts::color(color, player.scene().colors) + u','
                                                                  : QString::number(color + 1);
    for (const auto buttons = player.window().findChildren<QWidget *>(row); QWidget * button : buttons) {
        if (button->isVisible() && button->accessibleName().section(QStringLiteral(": "), -1).startsWith(name)) {
            QTest::mouseClick(button, Qt::LeftButton);
            return player.settle();
        }
    }
    throw std::runtime_error("no button for " + name.toStdString());
}

} // namespace fliptile::test
