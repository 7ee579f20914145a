#include "ui/pages/solve/picturetools.h"

#include "game/editor/edits.h"
#include "game/editor/pictureedits.h"
#include "ui/pages/solve/cards/picturewords.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"

#include <QVBoxLayout>

namespace fliptile {

using Handling = Backdrop::Handling;

PictureTools::PictureTools(const SolveParts &parts, Brush &brush)
    : m_parts(parts),
      m_brush(brush),
      m_prompt(named(PlainLabel::wrapped(), "prompt")),
      m_capture(newButton("capture", this, [this] { emit captureWanted(); })),
      m_lights(newButton("placeLights", this, [this] { toggle(Handling::Lights); })),
      m_step(newButton("stepThrough", this, [this] { emit stepsWanted(); })),
      m_onTop(newButton("keepOnTop", this, [this] { emit companionWanted(); }))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    m_prompt->setAlignment(Qt::AlignTop);
    column->addWidget(m_prompt);
    auto *row = new FlowLayout;
    column->addLayout(row);
    for (QPushButton *button : {m_capture, m_lights, m_step, m_onTop})
        row->addWidget(button);
    m_lights->setCheckable(true);
    m_onTop->setProperty("accented", true);
    connect(&parts.draft, &Draft::changed, this, &PictureTools::followDraft);
    connect(&parts.draft, &Draft::replaced, this, [this] {
        // A board of lights begins with its first, and the rest are still to come.
        m_handling = std::exchange(m_expectsGrid, false) ? Handling::Corners
                     : m_parts.tracer.offer()            ? Handling::Lights
                                                         : Handling::Cells;
        m_wasAsking = false;
    });
}

void PictureTools::followDraft()
{
    const Tracing *tracing = m_parts.draft.tracing().get();
    const bool isAsking = tracing && tracing->question() != Question::None;
    const bool isAnswered = std::exchange(m_wasAsking, isAsking) && !isAsking;
    if (!tracing || isAnswered || tracing->learning
        || m_handling != (tracing->grid ? Handling::Corners : Handling::Lights))
        stop();
}

void PictureTools::serve(const PictureBoard &board)
{
    connect(&board, &PictureBoard::pointChosen, this, &PictureTools::choosePoint);
    connect(&board, &PictureBoard::removalWanted, this, &PictureTools::remove);
    connect(&board, &PictureBoard::gridMoved, this, [this](const Placement &grid, bool isFirst) {
        if (isFirst)
            m_parts.draft.endStep();
        m_parts.tracer.place(grid, Draft::Run::Placing);
    });
    connect(&board, &PictureBoard::lightMoved, this, [this](Cell light, QPointF point, bool isFirst) {
        if (isFirst)
            m_parts.draft.endStep();
        m_parts.tracer.change(edits::withLightMoved(m_parts.tracer.traced(), light, point), Draft::Run::Placing);
    });
}

void PictureTools::chooseCell(Cell cell, int step)
{
    Tracer &tracer = m_parts.tracer;
    if (tracer.offer())
        return;
    const Traced traced = tracer.traced();
    const bool isHole = traced.puzzle.rules.holes.contains(cell);
    if (traced.tracing.question() == Question::PressedCell) {
        if (step > 0 && !isHole)
            tracer.change(edits::withPressedCell(traced, cell));
    } else if (isHole || (step < 0 && (traced.tracing.grid || (isBusy() && traced.puzzle.board.at(cell) == 0)))) {
        remove(cell);
    } else if (traced.tracing.grid) {
        m_brush.begin(cell, step);
    } else {
        tracer.change(edits::withLightAdvanced(traced, cell, step));
    }
}

void PictureTools::choosePoint(QPointF point)
{
    if (const std::optional<Offer> &offer = m_parts.tracer.offer()) {
        const std::vector<Placement> &grids = offer->grids.candidates;
        const auto grid =
            std::ranges::find_if(grids, [point](const Placement &each) { return each.cellAt(point).has_value(); });
        if (grid != grids.end())
            return m_parts.tracer.takeCandidate(static_cast<int>(grid - grids.begin()));
    } else if (m_handling != Handling::Lights) {
        return;
    }
    m_parts.tracer.addLight(point);
}

void PictureTools::remove(Cell cell)
{
    const Puzzle &puzzle = m_parts.draft.puzzle();
    const bool isHole = puzzle.rules.holes.contains(cell);
    if (m_parts.draft.tracing()->grid || isHole)
        m_parts.draft.change(edits::withHoles(puzzle, {&cell, 1}, !isHole));
    else
        m_parts.tracer.removeLight(cell);
}

void PictureTools::toggle(Handling handling)
{
    Tracer &tracer = m_parts.tracer;
    m_brush.setTool(Brush::Tool::Light);
    if (tracer.offer() || (handling == Handling::Lights && m_parts.draft.tracing()->grid)) {
        tracer.offerForLights();
    } else {
        m_handling = m_handling == handling ? Handling::Cells : handling;
    }
    emit changed();
}

Backdrop PictureTools::backdrop() const
{
    if (const std::optional<Offer> &offer = m_parts.tracer.offer())
        return {std::make_shared<const Tracing>(Tracing{offer->picture}), Handling::Lights, offer->grids.candidates};
    const TracingPointer &tracing = m_parts.draft.tracing();
    Backdrop backdrop{tracing, m_handling};
    backdrop.showsLinks = m_brush.tool() == Brush::Tool::Link || (!tracing->grid && !tracing->learning);
    if (const std::optional<Learning> &learning = tracing->learning) {
        const std::vector<ColorChange> changes = learning->before
                                                     ? changesBetween(*learning->before, m_parts.draft.puzzle().board)
                                                 : learning->presses.empty() ? std::vector<ColorChange>()
                                                                             : learning->presses.back().changes;
        for (const ColorChange &change : changes)
            backdrop.changed.push_back(change.cell);
    }
    return backdrop;
}

void PictureTools::refresh(bool canStep, const QString &otherwise)
{
    const std::optional<Offer> &offer = m_parts.tracer.offer();
    const Tracing *tracing = offer ? nullptr : m_parts.draft.tracing().get();
    const Question question = tracing ? tracing->question() : Question::Cells;
    const QString asked = PictureWords::prompt(m_parts);
    m_prompt->setText(tracing && m_handling == Handling::Corners
                          ? tr("Drag the corners to the board's, and set its size. The arrow keys move a corner, and "
                               "Space takes the next.")
                      : asked.isEmpty() || m_brush.tool() == Brush::Tool::Link ? otherwise
                                                                               : asked);
    // Its height goes by the room alone, so that the picture does not move as the sentence changes.
    const int line = fontMetrics().lineSpacing();
    const int across = window()->width() / line;
    m_prompt->setFixedHeight((across < 44 ? 4 : across < 56 ? 3 : 2) * line + 2);
    m_prompt->setHidden(isCramped());
    nameCapture(*m_capture);
    m_lights->setText(tr("Place lights"));
    m_lights->setChecked(offer ? offer->grids.candidates.empty() : m_handling == Handling::Lights);
    m_step->setText(tr("Step through"));
    m_step->setEnabled(canStep);
    m_step->setHidden(isCramped()); // The menu has it too.
    m_onTop->setText(tr("Keep on top"));
    m_onTop->setEnabled(question == Question::None || question == Question::Press || question == Question::PressedCell);
}

bool PictureTools::isCramped(const QWidget &widget)
{
    constexpr int fewestLinesAcross = 30;
    return widget.window()->width() < fewestLinesAcross * widget.fontMetrics().height();
}

void PictureTools::nameCapture(QPushButton &button)
{
    button.setAccessibleName(tr("Capture from the screen"));
    button.setText(isCramped(button) ? tr("Capture") : button.accessibleName());
}

QString PictureTools::prompt() const
{
    return m_prompt->text();
}

} // namespace fliptile
