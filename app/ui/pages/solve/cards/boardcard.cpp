#include "ui/pages/solve/cards/boardcard.h"

#include "game/editor/edits.h"
#include "game/editor/pictureedits.h"
#include "game/editor/startingpoints.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/ruleschooser.h"

#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace fliptile {

BoardCard::BoardCard(const SolveParts &parts, const Commands &commands)
    : CardFrame("boardCard"),
      m_parts(parts),
      m_rows(newSideField("rows")),
      m_columns(newSideField("columns")),
      m_sizeLabel(new PlainLabel({}, LabelLook::Strong)),
      m_rules(new RulesChooser),
      m_form(newForm()),
      m_title(named(new QLineEdit, "draftTitle")),
      m_starts(new LinkButton("starts", this, [this] { offerStarts(); })),
      m_clear(newButton("clear", this, [&draft = parts.draft] { draft.clear(); })),
      m_invert(newButton("invert", this, [this] { invert(); })),
      m_takeGame(new LinkButton("takeGame", this, [this] { m_parts.launcher.takeGameBoard(); }))
{
    auto *size = new QHBoxLayout(new QWidget);
    size->setContentsMargins({});
    size->addStretch();
    auto *labelled = new QFormLayout;
    labelled->setRowWrapPolicy(QFormLayout::WrapLongRows);
    content().addLayout(labelled);
    m_sizeLabel->setMinimumHeight(m_rows->sizeHint().height());
    labelled->addRow(m_sizeLabel, size->parentWidget());
    size->addWidget(m_rows);
    size->addWidget(new PlainLabel(QStringLiteral("×")));
    size->addWidget(m_columns);
    content().addWidget(m_rules);
    addButtons({m_clear, m_invert, commands.newButton(Command::Undo), commands.newButton(Command::Redo)});
    content().addWidget(m_starts, 0, Qt::AlignLeft);
    content().addWidget(m_takeGame, 0, Qt::AlignLeft);
    content().addLayout(m_form);
    addField(*m_form, m_title);

    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &title) {
        Puzzle puzzle = m_parts.draft.puzzle();
        puzzle.title = title.toStdString();
        m_parts.draft.change(std::move(puzzle), Draft::Run::Typing);
    });
    connect(m_title, &QLineEdit::editingFinished, &parts.draft, &Draft::endStep);
    connect(m_rows, &QSpinBox::valueChanged, this, &BoardCard::reshape);
    connect(m_columns, &QSpinBox::valueChanged, this, &BoardCard::reshape);
    connect(m_rules, &RulesChooser::edited, this, &BoardCard::reshape);
}

void BoardCard::refresh()
{
    const Puzzle &puzzle = m_parts.draft.puzzle();
    const Size size = puzzle.board.size();
    if (const QString title = QString::fromStdString(puzzle.title); title != m_title->text())
        m_title->setText(title);
    if (!m_parts.tracer.isReading()) {
        for (const auto &[field, side] : {std::pair(m_rows, size.rows), std::pair(m_columns, size.columns)}) {
            const QSignalBlocker quiet(field);
            field->setMaximum(m_parts.draft.tracing() && m_parts.draft.tracing()->grid ? mostGridSide
                                                                                       : std::max(maxSide, side));
            field->setEnabled(!m_parts.draft.tracing() || m_parts.draft.tracing()->grid);
            if (field->value() != side)
                field->setValue(side);
        }
        m_rules->set(puzzle.goal.kind(), puzzle.rules);
    }

    m_sizeLabel->setText(tr("Size"));
    for (const auto &[field, name] : {std::pair(m_rows, tr("Rows")), std::pair(m_columns, tr("Columns"))}) {
        field->setAccessibleName(name);
        field->setToolTip(name);
    }
    setFieldLabel(*m_form, m_title, tr("Title"));
    m_starts->setText(tr("Start from a ring, dials, no corners…"));
    m_clear->setText(tr("Clear"));
    m_invert->setText(tr("Invert"));
    m_takeGame->setText(tr("Take the board of the game in play"));
}

void BoardCard::reshape()
{
    const Puzzle old = m_parts.draft.puzzle();
    const Size size{m_rows->value(), m_columns->value()};
    const Rules rules = m_rules->rules();
    const Goal::Kind goal = m_rules->goal();
    // With a picture, the size and the colours say how to read it.
    if (const TracingPointer &tracing = m_parts.draft.tracing(); tracing && rules.colors != old.rules.colors)
        return m_parts.tracer.setColors(rules.colors);
    if (const TracingPointer &tracing = m_parts.draft.tracing(); tracing && size != old.board.size()) {
        Placement grid = tracing->grid.value();
        grid.size = size;
        return m_parts.tracer.place(grid);
    }
    m_parts.draft.change(edits::reshaped(old, size, goal, rules));
    if (goal == Goal::Match && old.goal.kind() != Goal::Match)
        emit targetChosen();
    if (m_parts.draft.puzzle().rules.shape.isLinks() && !old.rules.shape.isLinks())
        emit linksChosen();
}

void BoardCard::invert()
{
    // With a picture, only the names of its colours change places.
    if (m_parts.draft.tracing() && m_parts.draft.puzzle().rules.colors == fewestColors)
        m_parts.tracer.change(edits::withOrder(m_parts.tracer.traced(), std::array{1, 0}));
    else
        m_parts.draft.change(edits::inverted(m_parts.draft.puzzle()));
}

void BoardCard::offerStarts()
{
    auto *menu = named(new QMenu(this), "startingPoints");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [this](QMenu *to, const QString &text, const Puzzle &puzzle) {
        to->addAction(text, this, [this, puzzle] { m_parts.draft.open(puzzle); });
    };
    QMenu *rings = named(menu->addMenu(tr("A ring of lamps")), "rings");
    for (int lamps = starts::fewestLamps; lamps <= starts::mostLamps; ++lamps)
        add(rings, tr("%n lamp(s)", nullptr, lamps), starts::ringOfLamps(lamps));
    add(menu, tr("A row of dials with three states"), starts::rowOfDials(3));
    add(menu, tr("A row of dials with four states"), starts::rowOfDials(4));
    add(menu, tr("A hexagon of hexagons"), starts::hexagon());
    add(menu, tr("A grid without corners"), starts::gridWithoutCorners());
    add(menu, tr("The classic 5 × 5"), {Board({5, 5})});
    menu->popup(m_starts->mapToGlobal(m_starts->rect().bottomLeft()));
}

} // namespace fliptile
