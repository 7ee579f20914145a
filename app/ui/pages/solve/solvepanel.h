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
class GoalCard;
class LightsCard;
class LinksCard;
class NoPlanCard;
class OfferCard;
class PlainLabel;
class PlanCard;
class RuleCard;
class UnsolvableNote;

/// The cards beside the Solve page's board, and the buttons that take the draft elsewhere.
class SolvePanel : public QWidget
{
    Q_OBJECT

public:
    SolvePanel(const SolveParts &parts, Brush &brush, const Commands &commands);

    /// Beside a picture stand the questions about it, in place of the cards for drawing.
    void refresh(Cell cursor, bool isBesidePicture);
    void scrollToTop();
    /// Null unless the draft is, or is being made into, a logic puzzle, and has been rated.
    [[nodiscard]] const Rating *rating() const;
    [[nodiscard]] QString ratingWords() const;
    [[nodiscard]] QString noPlanWords() const;

    [[nodiscard]] LightsCard &lights() const { return *m_lights; }
    [[nodiscard]] LinksCard &links() const { return *m_links; }
    [[nodiscard]] BoardCard &board() const { return *m_board; }

signals:
    void toolChosen(fliptile::Brush::Tool tool);
    void captureWanted();
    void linksWanted();
    void gridPlaced();

private:
    [[nodiscard]] bool isAboutLogic() const;

    SolveParts m_parts;
    const Brush &m_brush;
    QPushButton *m_capture;
    ForPackCard *m_forPack;
    CardFrame *m_ratingCard;
    PlainLabel *m_rating;
    ChoiceRow *m_clueTools;
    LinksCard *m_links;
    OfferCard *m_offer;
    LightsCard *m_lights;
    GoalCard *m_goal;
    RuleCard *m_rule;
    BoardCard *m_board;
    AlgebraCard *m_algebra;
    PlanCard *m_plan;
    NoPlanCard *m_noPlan;
    CardFrame *m_unsolvableCard;
    UnsolvableNote *m_unsolvable;
    QScrollArea *m_scroller = nullptr;
    QPushButton *m_play;
    QPushButton *m_close;
};

} // namespace fliptile
