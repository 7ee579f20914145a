#pragma once

#include "game/session/dealer.h"
#include "ui/pages/browse/browsepage.h"

class QFormLayout;
class QLineEdit;
class QPushButton;

namespace fliptile {

class BoardPicture;
class RecipeChooser;

/// Deals a puzzle from a preset or from the player's own choices, and shows it first.
class FreePlayPage : public BrowsePage
{
    Q_OBJECT

public:
    /// `recipe` has the choices to start from.
    FreePlayPage(Dealer &dealer, const Recipe &recipe, const std::function<std::uint64_t()> &pickSeed);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addPresets();
    void addChoices(QBoxLayout &columns);
    void addPreview(QBoxLayout &columns, const std::function<std::uint64_t()> &pickSeed);
    void fill(const Recipe &recipe);
    /// Nothing, with the problem on show, if the seed is no number.
    std::optional<Recipe> chosenRecipe();
    void preview();
    void play();
    void showProblem(const QString &text);

    Dealer &m_dealer;
    std::vector<std::pair<QPushButton *, Recipe>> m_presets;
    RecipeChooser *m_choices;
    QFormLayout *m_seedForm;
    QLineEdit *m_seed;
    BoardPicture *m_picture;
    PlainLabel *m_problem;
    LatestTask m_previews;
};

} // namespace fliptile
