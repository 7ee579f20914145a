#pragma once

#include "ui/pages/solve/cards/solveparts.h"
#include "ui/shell/commands.h"
#include "ui/widgets/cardframe.h"

class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace fliptile {

class RulesChooser;

/// The draft's size, rules, goal and title, and the ways to start afresh.
class BoardCard : public CardFrame
{
    Q_OBJECT

public:
    BoardCard(const SolveParts &parts, const Commands &commands);

    void refresh();

signals:
    /// The player has chosen a goal or a shape that is still to be painted.
    void targetChosen();
    void linksChosen();

private:
    void reshape();
    void invert();
    void offerStarts();

    SolveParts m_parts;
    QSpinBox *m_rows;
    QSpinBox *m_columns;
    PlainLabel *m_sizeLabel;
    RulesChooser *m_rules;
    QFormLayout *m_form;
    QLineEdit *m_title;
    QPushButton *m_starts;
    QPushButton *m_clear;
    QPushButton *m_invert;
    QPushButton *m_takeGame;
};

} // namespace fliptile
