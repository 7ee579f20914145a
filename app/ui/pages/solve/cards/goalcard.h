#pragma once

#include "ui/pages/solve/cards/solveparts.h"
#include "ui/widgets/cardframe.h"

#include <array>

class QPushButton;

namespace fliptile {

/// The second of a picture's cards: which of its colours is the goal, and in what order a press goes through them.
class GoalCard : public CardFrame
{
    Q_OBJECT

public:
    explicit GoalCard(const SolveParts &parts);

    /// The draft must have a picture.
    void refresh();

private:
    void chooseGoal(std::optional<int> color);
    void chooseNext(int color);

    SolveParts m_parts;
    std::array<QPushButton *, mostColors> m_goals{};
    QPushButton *m_alike;
    PlainLabel *m_orderText = nullptr;
    std::array<QPushButton *, mostColors> m_steps{};
    std::vector<int> m_colors;  ///< on the buttons, in an order that stays when they are renumbered
    std::vector<int> m_clicked; ///< the start of a new order
};

} // namespace fliptile
