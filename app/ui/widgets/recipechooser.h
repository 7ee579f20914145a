#pragma once

#include "solver/generate.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace fliptile {

class ChoiceRow;
class RulesChooser;

/// The fields for all of a recipe but its seed.
class RecipeChooser : public QWidget
{
    Q_OBJECT

public:
    RecipeChooser();

    [[nodiscard]] Recipe recipe() const;
    void set(const Recipe &recipe);
    /// Takes in a number that is still being typed.
    void finishTyping();

signals:
    /// The player has changed something.
    void edited();

private:
    [[nodiscard]] bool wantsExactPar() const;
    [[nodiscard]] bool allowsHexagon() const;
    /// Offers only what goes with that kind of puzzle.
    void setLogic(bool isLogic);
    void finishEdit();

    ChoiceRow *m_kind;
    QFormLayout *m_form;
    QSpinBox *m_rows;
    QSpinBox *m_columns;
    QComboBox *m_difficulty;
    QSpinBox *m_par;
    RulesChooser *m_rules;
    QCheckBox *m_holes;
    QCheckBox *m_hexagon;
};

} // namespace fliptile
