#pragma once

#include "ui/pages/solve/cards/solveparts.h"
#include "ui/widgets/cardframe.h"

class QPushButton;
class QSpinBox;

namespace fliptile {

class ChoiceRow;

/// The first of a picture's cards: where its cells are, and how many colours they have.
class LightsCard : public CardFrame
{
    Q_OBJECT

public:
    explicit LightsCard(const SolveParts &parts);

    /// The draft must have a picture.
    void refresh();
    void setCornersOut(bool areOut);

signals:
    void cornersToggled();
    void editingWanted();

private:
    [[nodiscard]] QString summary() const;

    SolveParts m_parts;
    QPushButton *m_afresh;
    PlainLabel *m_text;
    QWidget *m_sizeRow;
    QSpinBox *m_rows;
    QSpinBox *m_columns;
    QSpinBox *m_colors;
    ChoiceRow *m_states;
    QPushButton *m_corners;
    QPushButton *m_confirm;
    QPushButton *m_edit;
};

} // namespace fliptile
