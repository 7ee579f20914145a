#include "ui/pages/solve/cards/lightscard.h"

#include "game/editor/pictureedits.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choicerow.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"

#include <QSpinBox>

namespace fliptile {

LightsCard::LightsCard(const SolveParts &parts)
    : CardFrame("lightsCard"),
      m_parts(parts),
      m_afresh(new LinkButton("readAfresh", this, [this] { m_parts.tracer.readAfresh(); })),
      m_text(addText("aboutLights")),
      m_sizeRow(new QWidget),
      m_rows(newSideField("gridRows")),
      m_columns(newSideField("gridColumns")),
      m_colors(newSideField("gridColors")),
      m_states(new ChoiceRow("states", 3)),
      m_corners(newButton("moveCorners", this, [this] { emit cornersToggled(); })),
      m_confirm(newButton("confirmCells", this,
                          [&tracer = parts.tracer] { tracer.change(edits::withCellsConfirmed(tracer.traced())); })),
      m_edit(newButton("edit", this, [this] { emit editingWanted(); }))
{
    addToHeading(m_afresh);
    // Whatever it says, the controls below it stay where they are.
    m_text->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    m_text->setAlignment(Qt::AlignTop);
    auto *size = new QHBoxLayout(new QWidget);
    size->setContentsMargins({});
    size->addWidget(m_rows, 1);
    size->addWidget(new PlainLabel(QStringLiteral("×")));
    size->addWidget(m_columns, 1);
    auto *row = new FlowLayout(m_sizeRow);
    for (QWidget *part : std::initializer_list<QWidget *>{size->parentWidget(), m_colors, m_corners})
        row->addWidget(part);
    m_corners->setCheckable(true);
    m_colors->setRange(fewestColors, mostColors);
    content().addWidget(m_sizeRow);
    content().addWidget(m_states);
    m_confirm->setProperty("accented", true);
    addButtons({m_confirm, m_edit});
    for (QSpinBox *field : {m_rows, m_columns}) {
        field->setMaximum(mostGridSide);
        connect(field, &QSpinBox::valueChanged, this, [this] {
            Placement grid = m_parts.draft.tracing()->grid.value();
            grid.size = {m_rows->value(), m_columns->value()};
            m_parts.tracer.place(grid);
        });
    }
    connect(m_colors, &QSpinBox::valueChanged, &parts.tracer, &Tracer::setColors);
    connect(m_states, &ChoiceRow::chosen, this, [this](int index) { m_parts.tracer.setColors(fewestColors + index); });
}

void LightsCard::refresh()
{
    const Tracing &tracing = *m_parts.draft.tracing();
    const Puzzle &puzzle = m_parts.draft.puzzle();
    setTitle(tr("1  The lights"));
    m_afresh->setText(tr("Start again"));
    m_text->setText(summary());
    const bool hasDoubts = tracing.question() == Question::Cells;
    m_text->setForegroundRole(hasDoubts ? QPalette::BrightText : QPalette::WindowText);
    m_sizeRow->setVisible(tracing.grid.has_value());
    const auto present = [this](QSpinBox *field, const QString &name, int value) {
        const QSignalBlocker quiet(field);
        field->setAccessibleName(name);
        field->setToolTip(name);
        if (field == m_colors && field->prefix() != name + u' ')
            field->setPrefix(name + u' ');
        if (!m_parts.tracer.isReading() && field->value() != value)
            field->setValue(value);
    };
    present(m_rows, tr("Rows"), puzzle.board.size().rows);
    present(m_columns, tr("Columns"), puzzle.board.size().columns);
    present(m_colors, tr("Colours"), puzzle.rules.colors);
    std::vector<ChoiceRow::Choice> counts;
    for (int count = fewestColors; count <= mostColors; ++count)
        counts.push_back({QString::number(count)});
    m_states->present(tr("How many states a light has"), std::move(counts),
                      tracing.known.colors ? puzzle.rules.colors - fewestColors : -1);
    m_states->setVisible(tracing.needsCount());
    m_corners->setText(tr("Corners"));
    m_edit->setText(tr("Edit"));
    m_confirm->setText(tr("Confirm the cells"));
    m_confirm->setEnabled(hasDoubts);
}

void LightsCard::setCornersOut(bool areOut)
{
    m_corners->setChecked(areOut);
}

QString LightsCard::summary() const
{
    const Tracing &tracing = *m_parts.draft.tracing();
    const Puzzle &puzzle = m_parts.draft.puzzle();
    const int cells = puzzle.board.size().cellCount() - puzzle.rules.holes.count();
    if (!tracing.isClear)
        return tr("The reading is unsure. Check every cell.");
    if (!tracing.doubtful.empty())
        return tr("%n cell(s) could be read either way.", nullptr, static_cast<int>(tracing.doubtful.size()));
    if (!tracing.grid)
        return tr("%n light(s), placed by you. How many states has each?", nullptr, cells);
    if (tracing.isRepeat)
        return tr("Read as the last picture was. Click a cell that is wrong.");
    return tracing.isHex() ? tr("%n hexagon(s). Click one that is wrong.", nullptr, cells)
                           : tr("%n cell(s). Click one that is wrong.", nullptr, cells);
}

} // namespace fliptile
