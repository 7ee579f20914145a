#include "ui/pages/browse/freeplaypage.h"

#include "solver/drawnrules.h"
#include "ui/widgets/boardpicture.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cardframe.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/recipechooser.h"
#include "ui/words/texts.h"

#include <QKeyEvent>
#include <QLineEdit>

#include <limits>

namespace fliptile {

FreePlayPage::FreePlayPage(Dealer &dealer, const Recipe &recipe, const std::function<std::uint64_t()> &pickSeed)
    : BrowsePage(tr("Free play")),
      m_dealer(dealer),
      m_choices(new RecipeChooser),
      m_seedForm(newForm()),
      m_seed(named(new QLineEdit, "seed")),
      m_picture(named(new BoardPicture(216), "preview")),
      m_problem(named(PlainLabel::wrapped(), "problem"))
{
    subtitle().setText(tr("Choose a preset, or any size and rules. Every puzzle can be solved."));
    addPresets();
    QBoxLayout &columns = addColumns();
    addChoices(columns);
    addPreview(columns, pickSeed);
    content().addStretch();

    connect(m_choices, &RecipeChooser::edited, this, &FreePlayPage::preview);
    connect(m_seed, &QLineEdit::textEdited, this, &FreePlayPage::preview);
    connect(&m_dealer, &Dealer::failed, this, &FreePlayPage::showProblem);
    m_seed->setText(QString::number(pickSeed()));
    fill(recipe);
}

void FreePlayPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        play();
    else
        BrowsePage::keyPressEvent(event);
}

void FreePlayPage::addPresets()
{
    const Shape diagonal = Shape::named("diagonal").value();
    const std::pair<QString, Recipe> presets[] = {
        {tr("Easy logic"), {.target = Difficulty::Easy, .logic = LogicRecipe{}}},
        {tr("Medium logic"), {.size = {6, 6}, .logic = LogicRecipe{}}},
        {tr("Hard logic"), {.size = {7, 7}, .target = Difficulty::Hard, .logic = LogicRecipe{}}},
        {tr("Hexagon logic"),
         {.size = {7, 7}, .rules = {.shape = Shape::hex()}, .logic = LogicRecipe{}, .isHexagon = true}},
        {tr("Warm-up"), {.size = {4, 4}, .target = Difficulty::Easy}},
        {tr("Classic"), {}},
        {tr("Challenge"), {.size = {7, 7}, .target = Difficulty::Hard}},
        {tr("Marathon"), {.size = {12, 12}, .target = Difficulty::Hard}},
        {Texts::shape(Shape::hex()), {.rules = {.shape = Shape::hex()}, .isHexagon = true}},
        {tr("Ring of lights"), {.size = {1, 10}, .rules = {.wrap = true}}},
        {tr("Wrapped"), {.rules = {.wrap = true}}},
        {Texts::shape(diagonal), {.rules = {.shape = diagonal}}},
        {tr("Three colours"), {.size = {4, 4}, .rules = {.colors = 3}}},
        {tr("Holes"), {.size = {6, 6}, .drawsHoles = true}},
        {tr("Target"), {.goal = Goal::Match}},
        {Texts::shape(Shape::links()), {.size = {3, 4}, .rules = {.shape = Shape::links()}}},
    };
    auto *row = new FlowLayout;
    content().addLayout(row);
    for (const auto &preset : presets) {
        QPushButton *button = newButton("preset", this, [this, recipe = preset.second] { fill(recipe); });
        button->setText(preset.first);
        button->setCheckable(true);
        row->addWidget(button);
        m_presets.emplace_back(button, preset.second);
    }
}

void FreePlayPage::addChoices(QBoxLayout &columns)
{
    auto *card = new CardFrame("choices", tr("Your choices"));
    columns.addWidget(card, 1);
    card->content().addWidget(m_choices);

    auto *showSeed = new LinkButton("showSeed", this, [this, card] {
        m_seedForm->setRowVisible(m_seed, true);
        card->addText("aboutSeeds", LabelLook::Aside)
            ->setText(tr("The same choices and seed give everyone the same puzzle."));
        m_seed->setFocus();
    });
    connect(showSeed, &QPushButton::clicked, showSeed, &QWidget::hide);
    showSeed->setText(tr("Use a seed…"));
    card->content().addWidget(showSeed, 0, Qt::AlignLeft);
    card->content().addLayout(m_seedForm);
    addField(*m_seedForm, m_seed, tr("Seed"));
    m_seedForm->setRowVisible(m_seed, false);
    columns.setAlignment(card, Qt::AlignTop);
}

void FreePlayPage::addPreview(QBoxLayout &columns, const std::function<std::uint64_t()> &pickSeed)
{
    auto *card = new CardFrame("previewCard", tr("Preview"));
    columns.addWidget(card, 1, Qt::AlignTop);
    QPushButton *start = newButton("deal", this, [this] { play(); });
    QPushButton *another = newButton("another", this, [this, pickSeed] {
        m_seed->setText(QString::number(pickSeed()));
        preview();
    });
    start->setText(tr("Play"));
    start->setProperty("accented", true);
    another->setText(tr("Another"));
    m_problem->setForegroundRole(QPalette::BrightText);
    card->content().addWidget(m_picture, 0, Qt::AlignHCenter);
    card->content().addWidget(m_problem);
    card->addButtons({start, another});
    setFocusProxy(start);
}

void FreePlayPage::fill(const Recipe &recipe)
{
    m_choices->set(recipe);
    preview();
}

std::optional<Recipe> FreePlayPage::chosenRecipe()
{
    Recipe recipe = m_choices->recipe();
    for (const auto &[button, preset] : m_presets)
        button->setChecked(preset == recipe);

    bool isNumber = false;
    recipe.seed = m_seed->text().normalized(QString::NormalizationForm_KC).trimmed().toULongLong(&isNumber);
    if (isNumber)
        return recipe;
    m_previews.cancel();
    showProblem(tr("A seed is a whole number from 0 to %1.").arg(std::numeric_limits<quint64>::max()));
    return std::nullopt;
}

void FreePlayPage::preview()
{
    const std::optional<Recipe> recipe = chosenRecipe();
    if (!recipe)
        return;
    // Until the puzzle is there, the last one must not pass for it.
    Puzzle blank{.board = Board(recipe->size), .rules = {.shape = recipe->rules.shape, .wrap = recipe->rules.wrap}};
    if (recipe->isHexagon)
        blank.rules.holes = hexagonHoles(recipe->size);
    m_picture->present(Scene::of(blank.board, blank));
    m_problem->present({});
    Dealer::makePuzzle(
        m_previews, *recipe,
        [this](const Deal &made) { m_picture->present(Scene::of(made.puzzle), Texts::size(made.puzzle)); },
        [this](const QString &cause) { showProblem(cause); });
}

void FreePlayPage::play()
{
    m_choices->finishTyping();
    if (const std::optional<Recipe> recipe = chosenRecipe()) {
        setCursor(Qt::BusyCursor);
        m_dealer.deal(*recipe);
    }
}

void FreePlayPage::showProblem(const QString &text)
{
    unsetCursor();
    m_picture->present({});
    m_problem->present(text);
    // A screen reader speaks a change to the description of whatever has the focus.
    if (QWidget *focused = focusWidget())
        focused->setAccessibleDescription(text);
}

} // namespace fliptile
