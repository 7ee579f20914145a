#include "ui/widgets/recipechooser.h"

#include "ui/widgets/choicerow.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/ruleschooser.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace fliptile {

namespace {

/// In the list of difficulties.
constexpr int exactParIndex = difficultyNames.size();

} // namespace

RecipeChooser::RecipeChooser()
    : m_kind(new ChoiceRow("kind", 2)),
      m_form(newForm()),
      m_rows(newSideField("rows")),
      m_columns(newSideField("columns")),
      m_difficulty(named(new QComboBox, "difficulty")),
      m_par(named(new QSpinBox, "exactPar")),
      m_rules(new RulesChooser),
      m_holes(named(new QCheckBox(tr("Holes in the board")), "holes")),
      m_hexagon(named(new QCheckBox(tr("A six-sided board")), "hexagon"))
{
    m_difficulty->addItems({tr("Easy"), tr("Medium"), tr("Hard")});
    m_par->setRange(1, maxSide * maxSide);
    m_par->setValue(8);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_kind);
    column->addLayout(m_form);
    addField(*m_form, m_rows, tr("Rows"));
    addField(*m_form, m_columns, tr("Columns"));
    addField(*m_form, m_difficulty, tr("Difficulty"));
    addField(*m_form, m_par, tr("Par"));
    column->addWidget(m_rules);
    column->addWidget(m_holes);
    column->addWidget(m_hexagon);
    m_hexagon->setChecked(true);
    m_hexagon->hide();
    setLogic(false);

    connect(m_kind, &ChoiceRow::chosen, this, [this](int kind) {
        setLogic(kind == 1);
        finishEdit();
    });
    for (QSpinBox *field : {m_rows, m_columns, m_par})
        connect(field, &QSpinBox::valueChanged, this, &RecipeChooser::finishEdit);
    connect(m_difficulty, &QComboBox::currentIndexChanged, this, &RecipeChooser::finishEdit);
    connect(m_rules, &RulesChooser::edited, this, &RecipeChooser::finishEdit);
    for (QCheckBox *box : {m_holes, m_hexagon})
        connect(box, &QCheckBox::clicked, this, &RecipeChooser::finishEdit);
}

Recipe RecipeChooser::recipe() const
{
    Recipe recipe{{m_rows->value(), m_columns->value()}, m_rules->goal(), m_rules->rules()};
    recipe.drawsHoles = m_holes->isChecked();
    recipe.isHexagon = allowsHexagon() && m_hexagon->isChecked();
    if (m_kind->current() == 1)
        recipe.logic.emplace();
    if (wantsExactPar())
        recipe.target = ExactPar{m_par->value()};
    else
        recipe.target = static_cast<Difficulty>(m_difficulty->currentIndex());
    return recipe;
}

void RecipeChooser::set(const Recipe &recipe)
{
    const QSignalBlocker quiet(this);
    setLogic(recipe.logic.has_value());
    m_rows->setValue(recipe.size.rows);
    m_columns->setValue(recipe.size.columns);
    if (const auto *par = std::get_if<ExactPar>(&recipe.target)) {
        m_difficulty->setCurrentIndex(exactParIndex);
        m_par->setValue(par->presses);
    } else {
        m_difficulty->setCurrentIndex(static_cast<int>(std::get<Difficulty>(recipe.target)));
    }
    m_rules->set(recipe.goal.kind(), recipe.rules);
    m_holes->setChecked(recipe.drawsHoles);
    m_hexagon->setChecked(recipe.isHexagon || !allowsHexagon());
    finishEdit();
}

void RecipeChooser::finishTyping()
{
    for (QSpinBox *field : {m_rows, m_columns, m_par})
        field->interpretText();
}

bool RecipeChooser::wantsExactPar() const
{
    return m_difficulty->currentIndex() == exactParIndex;
}

bool RecipeChooser::allowsHexagon() const
{
    return m_rules->rules().shape == Shape::hex() && !m_rules->rules().wrap;
}

void RecipeChooser::setLogic(bool isLogic)
{
    const QSignalBlocker quiet(this);
    m_kind->present(tr("Kind of puzzle"), {{tr("Classic")}, {tr("Logic")}}, isLogic ? 1 : 0);
    for (QSpinBox *side : {m_rows, m_columns})
        side->setRange(isLogic ? LogicRecipe::shortestSide : 1, isLogic ? LogicRecipe::longestSide : maxSide);
    if (isLogic)
        m_difficulty->removeItem(exactParIndex);
    else if (m_difficulty->count() == exactParIndex)
        m_difficulty->addItem(tr("Exact par"));
    m_rules->setGoalsAndColorsOffered(!isLogic);
}

void RecipeChooser::finishEdit()
{
    m_form->setRowVisible(m_par, wantsExactPar());
    m_hexagon->setVisible(allowsHexagon());
    emit edited();
}

} // namespace fliptile
