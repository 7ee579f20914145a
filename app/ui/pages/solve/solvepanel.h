#pragma once

#include "game/editor/brush.h"
#include "ui/pages/solve/cards/solveparts.h"
#include "ui/shell/commands.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace fliptile {

class AlgebraCard;
class BoardCard;
class CardFrame;
class ChoiceRow;
class ForPackCard;
class LinksCard;
class PictureCard;
class PlainLabel;
class UnsolvableNote;

/// The cards beside the Solve page's board, and the buttons that take the draft elsewhere.
class SolvePanel : public QWidget
{
    Q_OBJECT

public:
    SolvePanel(const SolveParts &parts, Brush &brush, const Commands &commands);

    void refresh(Cell cursor, bool isPictureEnlarged);
    void scrollToTop();
    /// Null unless the draft is, or is being made into, a logic puzzle, and has been rated.
    [[nodiscard]] const Rating *rating() const;
    [[nodiscard]] QString ratingWords() const;

    [[nodiscard]] PictureCard &picture() const { return *m_picture; }
    [[nodiscard]] LinksCard &links() const { return *m_links; }
    [[nodiscard]] BoardCard &board() const { return *m_board; }

signals:
    void toolChosen(fliptile::Brush::Tool tool);

private:
    [[nodiscard]] bool isAboutLogic() const;

    SolveParts m_parts;
    const Brush &m_brush;
    ForPackCard *m_forPack;
    CardFrame *m_ratingCard;
    PlainLabel *m_rating;
    ChoiceRow *m_clueTools;
    PictureCard *m_picture;
    LinksCard *m_links;
    BoardCard *m_board;
    AlgebraCard *m_algebra;
    CardFrame *m_unsolvableCard;
    UnsolvableNote *m_unsolvable;
    QScrollArea *m_scroller = nullptr;
    QPushButton *m_play;
    QPushButton *m_close;
};

} // namespace fliptile
