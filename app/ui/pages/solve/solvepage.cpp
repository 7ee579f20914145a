#include "ui/pages/solve/solvepage.h"

#include "ui/pages/solve/cards/boardcard.h"
#include "ui/pages/solve/cards/linkscard.h"
#include "ui/pages/solve/cards/picturecard.h"
#include "ui/pages/solve/cards/pictureview.h"
#include "ui/pages/solve/solvepanel.h"
#include "ui/pages/solve/solvescene.h"
#include "ui/pages/solve/stepbar.h"
#include "ui/shell/noticebar.h"
#include "ui/shell/statusline.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choicerow.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

#include <QGridLayout>

namespace fliptile {

namespace {

using Tool = Brush::Tool;

/// The button after those of the brush's tools, of which one stands for all that paint clues.
constexpr int pictureButton = static_cast<int>(Tool::Number) + 1;
/// In lines of text, so that they follow the font.
constexpr int narrowestHeading = 4;
constexpr int narrowestPanel = 14;
constexpr int widestPanel = 24;

} // namespace

SolvePage::SolvePage(const Shell &given, const SolveParts &parts)
    : BoardPage(given, BoardWidget::Gesture::Paint),
      m_parts(parts),
      m_brush(parts.draft),
      m_heading(new ElidedLabel(LabelLook::Heading)),
      m_subtitle(new ElidedLabel(LabelLook::Aside)),
      m_verdict(named(new ElidedLabel(LabelLook::Heading), "verdict")),
      m_proof(named(new ElidedLabel(LabelLook::Aside), "proof")),
      m_picture(new PictureView("largePicture", parts)),
      m_tools(new ChoiceRow("tool", pictureButton + 1)),
      m_stepThrough(newButton("stepThrough", this, [this] { step(1); })),
      m_stepBar(new StepBar(shell.commands)),
      m_panel(new SolvePanel(parts, m_brush, shell.commands))
{
    layOut();
    bindCommands();
    followDraft();
    takeDraft();
}

void SolvePage::layOut()
{
    auto *header = new QGridLayout;
    header->setVerticalSpacing(0);
    header->setColumnStretch(0, 1);
    header->setColumnMinimumWidth(0, narrowestHeading * fontMetrics().height());
    header->addWidget(m_heading, 0, 0);
    header->addWidget(m_subtitle, 1, 0);
    // They ask for their whole width, and give way only in a small window.
    for (ElidedLabel *label : {m_verdict, m_proof})
        label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    header->addWidget(m_verdict, 0, 1, Qt::AlignRight);
    header->addWidget(m_proof, 1, 1, Qt::AlignRight);

    m_tools->layout()->addWidget(m_stepThrough);
    m_stepThrough->setProperty("accented", true);

    auto *column = new QVBoxLayout;
    column->addLayout(header);
    column->addWidget(&board(), 1);
    column->addWidget(m_picture, 1);
    column->addWidget(m_tools);
    column->addWidget(m_stepBar);
    auto *row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->addLayout(column, 1);
    row->addWidget(m_panel);
}

void SolvePage::resizeEvent(QResizeEvent *)
{
    const int line = fontMetrics().height();
    const int margin = width() < 3 * narrowestPanel * line ? 8 : 18;
    layout()->setContentsMargins(margin, margin, margin, 4);
    layout()->setSpacing(margin);
    m_panel->setFixedWidth(
        std::min(std::clamp(width() * 19 / 50, narrowestPanel * line, widestPanel * line), width() * 3 / 5));
}

void SolvePage::bindCommands()
{
    Draft &draft = m_parts.draft;
    bind(Command::Undo, {[this] { m_stepper ? step(-1) : m_parts.draft.undo(); },
                         [this] { return m_stepper ? m_stepper->made() > 0 : m_parts.draft.canUndo(); }});
    bind(Command::Redo, {[&draft] { draft.redo(); }, [this] { return !m_stepper && m_parts.draft.canRedo(); }});
    bind(Command::PlayNext,
         {[this] { step(1); }, [this] { return canStep(); }, {}, [] { return tr("Step to the &next press"); }});
    bind(Command::KeepSearching, {[this] { m_parts.analysis.resume(); }, [this] { return analysis().isStopped(); }});
}

void SolvePage::followDraft()
{
    connect(&board(), &BoardWidget::chosen, this, [this](Cell cell) { chooseCell(cell, 1); });
    connect(&board(), &BoardWidget::marked, this, [this](Cell cell) { chooseCell(cell, -1); });
    connect(&board(), &BoardWidget::strokeReached, this, [this](const std::vector<Cell> &cells) {
        if (!m_stepper)
            m_brush.extend(cells);
    });
    connect(&board(), &BoardWidget::viewChanged, this, [this] { m_panel->links().refresh(board().cursorCell()); });
    connect(m_tools, &ChoiceRow::chosen, this, [this](int index) {
        chooseTool(index == pictureButton ? std::nullopt : std::optional(static_cast<Tool>(index)));
    });
    connect(m_panel, &SolvePanel::toolChosen, this, &SolvePage::chooseTool);
    connect(m_stepBar, &StepBar::doneWanted, this, &SolvePage::stop);
    connect(&m_panel->board(), &BoardCard::targetChosen, this, [this] { chooseTool(Tool::Wanted); });
    connect(&m_panel->board(), &BoardCard::linksChosen, this, [this] { chooseTool(Tool::Link); });
    connect(&m_panel->links(), &LinksCard::sourceDropped, this, &SolvePage::refresh);
    connect(&m_panel->picture(), &PictureCard::viewChanged, this, &SolvePage::refresh);

    const auto refuse = [this](const QString &cause) {
        shell.notices.tell(cause);
        refresh();
    };
    connect(&m_parts.draft, &Draft::refused, this, refuse);
    connect(&m_parts.tracer, &Tracer::failed, this, refuse);
    connect(&m_parts.tracer, &Tracer::finished, this, &SolvePage::takeDraft);
    connect(&m_parts.draft, &Draft::changed, this, &SolvePage::takeDraft);
    connect(&m_parts.draft, &Draft::replaced, this, [this] {
        m_brush.setTool(Tool::Light);
        m_panel->scrollToTop();
    });
    connect(&m_parts.analysis, &DraftAnalysis::rated, this, [this] {
        refresh();
        board().announce(Texts::joined({m_verdict->text(), m_panel->ratingWords()}));
    });
    connect(&m_parts.analysis, &DraftAnalysis::searchChanged, this, &SolvePage::showStatus);
    connect(&m_parts.analysis, &DraftAnalysis::solutionChanged, this, [this] {
        if (!m_parts.draft.isOpen())
            return;
        refresh();
        const QString words = Texts::joined({m_verdict->text(), m_proof->text()});
        if (analysis().isSettled() && !m_panel->rating() && words != board().announcement())
            board().announce(words);
    });
}

void SolvePage::takeDraft()
{
    if (!m_parts.draft.isOpen() || (m_stepper && !m_stepper->start().posesSameAs(m_parts.draft.puzzle())))
        m_stepper.reset();
    if (!m_parts.draft.isOpen())
        return;
    const std::optional<Tracing> &tracing = m_parts.draft.tracing();
    const qint64 key = tracing ? tracing->picture.cacheKey() : 0;
    const bool isNewPicture = std::exchange(m_pictureKey, key) != key && tracing;
    m_isPictureEnlarged = tracing && (isNewPicture ? !tracing->isPlaced : m_isPictureEnlarged);
    refresh();
    if (isNewPicture)
        board().announce(m_panel->picture().spokenText());
}

void SolvePage::refresh()
{
    board().setScene(m_stepper ? solveScene(*m_stepper)
                               : solveScene(m_parts.draft, analysis().solution(), m_brush, m_panel->rating()));
    m_heading->setText(tr("Solve a board"));
    m_subtitle->setText(tr("Draw it, or paste its text or a screenshot"));
    m_panel->refresh(board().cursorCell(), m_isPictureEnlarged);
    m_picture->refresh(m_panel->picture().showsWholePicture());
    showVerdict();
    showTools();
    showStatus();
}

void SolvePage::takeFocus()
{
    (m_isPictureEnlarged ? static_cast<QWidget *>(m_picture) : &board())->setFocus();
}

Exportable SolvePage::exportable() const
{
    const PackPointer pack = packOf(m_parts.draft.puzzle());
    return {Texts::title(*pack, 0), m_parts.draft.puzzle(), analysis().solution(), std::nullopt, pack};
}

bool SolvePage::isBusy() const
{
    return m_stepper || m_brush.source() || analysis().stage() == SearchStage::Deep;
}

void SolvePage::stop()
{
    if (m_stepper)
        m_stepper.reset();
    else if (m_brush.source())
        m_brush.setSource({});
    else
        m_parts.analysis.current().stop();
    refresh();
}

void SolvePage::chooseTool(std::optional<Tool> tool)
{
    m_isPictureEnlarged = !tool;
    m_brush.setTool(tool.value_or(Tool::Light));
    if (m_isPictureEnlarged || m_brush.tool() >= Tool::Link)
        m_panel->scrollToTop();
    refresh();
    board().announce(instruction());
}

void SolvePage::chooseCell(Cell cell, int colorStep)
{
    if (!m_stepper) {
        m_brush.begin(cell, colorStep);
        if (m_brush.tool() == Tool::Link)
            refresh();
    } else if (m_stepper->nextCell() == cell) {
        step(1);
    } else {
        shell.status.flash(tr("To change the board, choose Done first."));
    }
}

bool SolvePage::canStep() const
{
    const std::optional<Plan> &plan = analysis().solution().plan();
    return m_stepper ? m_stepper->nextCell().has_value() : plan && plan->nextCell();
}

void SolvePage::step(int direction)
{
    if (!m_stepper) {
        m_stepper.emplace(m_parts.draft.puzzle(), analysis().solution().plan().value());
        m_brush.setTool(Tool::Light);
        m_isPictureEnlarged = false;
    } else if (direction > 0) {
        m_stepper->forward();
    } else {
        m_stepper->back();
    }
    refresh();
    if (const std::optional<Cell> cell = m_stepper->nextCell())
        board().setCursorCell(*cell);
    board().setFocus();
    board().announce(m_stepBar->text());
}

void SolvePage::showVerdict()
{
    const Solution &solution = analysis().solution();
    const std::optional<Tracing> &tracing = m_parts.draft.tracing();
    const auto say = [this](const QString &verdict, const QString &proof = {}) {
        m_verdict->setText(verdict);
        m_proof->setText(proof);
    };
    if (tracing && !tracing->isPlaced) {
        say(tr("No grid found"));
    } else if (m_parts.draft.puzzle().isSolved()) {
        say(tr("Already solved"));
    } else if (const std::optional<Plan> &plan = solution.plan()) {
        // A plan that is being stepped through may have been overtaken.
        const int presses = m_stepper ? m_stepper->total() : plan->presses();
        say(tr("%n press(es)", nullptr, presses), presses > plan->presses() ? tr("a shorter plan has been found")
                                                  : solution.isProven()     ? tr("the fewest possible")
                                                                            : tr("best so far, not proven"));
    } else {
        say(Texts::verdict(solution));
    }
}

void SolvePage::showTools()
{
    const bool hadFocus = board().hasFocus() || m_picture->hasFocus();
    board().setHidden(m_isPictureEnlarged);
    m_picture->setVisible(m_isPictureEnlarged);
    if (hadFocus)
        takeFocus();
    m_tools->present(tr("What to paint"),
                     {{tr("Lights")},
                      {tr("Holes")},
                      {tr("Target")},
                      {tr("Links")},
                      {tr("Logic")},
                      {.text = tr("Picture"), .isOffered = m_parts.draft.tracing().has_value()}},
                     m_isPictureEnlarged ? pictureButton : static_cast<int>(std::min(m_brush.tool(), Tool::Number)));
    m_stepThrough->setText(tr("Step through"));
    m_stepThrough->setEnabled(canStep());
    m_tools->setHidden(m_stepper.has_value());
    m_stepBar->setVisible(m_stepper.has_value());
    if (m_stepper)
        m_stepBar->present(*m_stepper);
}

void SolvePage::showStatus()
{
    publish(tr("Solve a board"),
            analysis().failure().isEmpty() ? instruction() : tr("The search has failed: %1").arg(analysis().failure()),
            analysis());
}

QString SolvePage::instruction() const
{
    if (m_stepper)
        return tr("Make the framed press in the other game, then choose Next");
    if (m_isPictureEnlarged)
        return tr("Drag the corners. Click a cell that is wrong, or right-click it for a hole");
    switch (m_brush.tool()) {
    case Tool::Light:
        return tr("Click or drag to paint cells. Rings show where to press, in any order");
    case Tool::Hole:
        return tr("Click or drag to take cells away, or to bring them back");
    case Tool::Wanted:
        return tr("This is the target. Paint what the board must become");
    case Tool::Number:
        return tr("Click a light for its next number: odd if it is lit, even if not. A right click goes back");
    case Tool::Switch:
        return tr("Click or drag to make switches, which have no light, or to give them their lights back");
    case Tool::Lock:
        return tr("Click or drag to lock cells, so that they cannot be pressed, or to unlock them");
    case Tool::Link:
        break;
    }
    return m_brush.source() ? tr("Click the cells that its press changes. A right click chooses another cell")
                            : tr("Choose a cell, to teach what its press changes");
}

} // namespace fliptile
