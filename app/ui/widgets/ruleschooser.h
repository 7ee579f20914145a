#pragma once

#include "solver/puzzle/goal.h"

#include <QWidget>

#include <array>

class QCheckBox;

namespace fliptile {

class ChoiceRow;
class PlainLabel;
class ShapeGrid;

/// The buttons for a goal and rules. A choice that does not go with the others is cleared and greyed out.
class RulesChooser : public QWidget
{
    Q_OBJECT

public:
    RulesChooser();

    [[nodiscard]] Goal::Kind goal() const { return m_goal; }
    /// For any board.
    [[nodiscard]] const Rules &rules() const { return m_rules; }
    void set(Goal::Kind goal, const Rules &rules);
    /// Without them, the goal is All off and there are two colours.
    void setGoalsAndColorsOffered(bool areOffered);

    /// The goals' names, in the order of their kinds.
    static QStringList goalNames();

signals:
    /// The player has changed something.
    void edited();

private:
    void chooseShape(int index);
    void finishEdit();
    void refresh();

    Goal::Kind m_goal = Goal::Off;
    Rules m_rules;
    bool m_isDrawing = false; ///< the tick boxes stay, even while they spell a shape that has a name
    std::array<PlainLabel *, 3> m_headings{};
    ChoiceRow *m_shapes;
    ShapeGrid *m_drawing;
    ChoiceRow *m_goals;
    ChoiceRow *m_colors;
    QCheckBox *m_wrap;
};

} // namespace fliptile
