#include "ui/pages/solve/solvepage.h"

#include "ui/pages/solve/besidegame.h"
#include "ui/pages/solve/cards/boardcard.h"
#include "ui/pages/solve/cards/lightscard.h"
#include "ui/pages/solve/cards/linkscard.h"
#include "ui/pages/solve/picturetools.h"
#include "ui/pages/solve/solvepanel.h"
#include "ui/pages/solve/solvescene.h"
#include "ui/pages/solve/solvewords.h"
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
    : BoardPage(given, new PictureBoard),
      m_parts(parts),
      m_brush(parts.draft),
      m_board(dynamic_cast<PictureBoard &>(board())),
      m_heading(new ElidedLabel(LabelLook::Heading)),
      m_subtitle(new ElidedLabel(LabelLook::Aside)),
      m_verdict(named(new ElidedLabel(LabelLook::Heading), "verdict")),
      m_proof(named(new ElidedLabel(LabelLook::Aside), "proof")),
      m_pictureTools(new PictureTools(parts, m_brush)),
      m_tools(new ChoiceRow("tool", pictureButton + 1)),
      m_stepThrough(newButton("stepThrough", this, [this] { step(1); })),
      m_stepBar(new StepBar(shell.commands)),
      m_panel(new SolvePanel(parts, m_brush, shell.commands)),
      m_beside(new BesideGame(*this, shell, parts))
{
    layOut();
    bindCommands();
    followControls();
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
    column->addWidget(m_pictureTools);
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
    if (m_parts.draft.isOpen())
        refresh();
}

void SolvePage::bindCommands()
{
    Draft &draft = m_parts.draft;
    const auto undo = [this] {
        m_stepper ? step(-1) : m_parts.tracer.offer() ? m_parts.tracer.dropOffer() : m_parts.draft.undo();
    };
    bind(Command::Undo,
         {undo,
          [this] { return m_stepper ? m_stepper->made() > 0 : m_parts.tracer.offer() || m_parts.draft.canUndo(); }});
    bind(Command::Redo, {[&draft] { draft.redo(); }, [this] { return !m_stepper && m_parts.draft.canRedo(); }});
    bind(Command::PlayNext,
         {[this] { step(1); }, [this] { return canStep(); }, {}, [] { return tr("Step to the &next press"); }});
    bind(Command::KeepSearching, {[this] { m_parts.analysis.resume(); }, [this] { return analysis().isStopped(); }});
}

void SolvePage::followControls()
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
    connect(&m_panel->links(), &LinksCard::finished, this, [this] { chooseTool({}); });
    connect(m_panel, &SolvePanel::linksWanted, this, [this] {
        m_pictureTools->stop();
        m_brush.setTool(Tool::Link);
        m_panel->scrollToTop();
        refresh();
        takeFocus();
    });
    connect(m_panel, &SolvePanel::gridPlaced, m_pictureTools, &PictureTools::expectGrid);

    m_pictureTools->serve(m_board);
    connect(m_pictureTools, &PictureTools::changed, this, [this] {
        takeDraft();
        takeFocus();
    });
    connect(m_panel, &SolvePanel::captureWanted, m_beside, &BesideGame::capture);
    connect(m_pictureTools, &PictureTools::captureWanted, m_beside, &BesideGame::capture);
    connect(&m_panel->lights(), &LightsCard::cornersToggled, this,
            [this] { m_pictureTools->toggle(Backdrop::Handling::Corners); });
    connect(&m_panel->lights(), &LightsCard::editingWanted, this, [this] { chooseTool(Tool::Light); });
    connect(m_pictureTools, &PictureTools::stepsWanted, this, [this] { step(1); });
    connect(m_pictureTools, &PictureTools::companionWanted, this, [this] {
        chooseTool({});
        m_beside->openCompanion();
    });
    connect(m_beside, &BesideGame::cellChosen, this, [this](Cell cell) { chooseCell(cell, 1); });
    connect(m_beside, &BesideGame::changed, this, [this] {
        if (!m_beside->isOnTop())
            m_stepper.reset();
        takeDraft();
    });
}

void SolvePage::followDraft()
{
    const auto refuse = [this](const QString &cause) {
        shell.notices.tell(cause);
        refresh();
    };
    connect(&m_parts.draft, &Draft::refused, this, refuse);
    connect(&m_parts.tracer, &Tracer::failed, this, refuse);
    connect(&m_parts.tracer, &Tracer::changed, this, &SolvePage::takeDraft);
    connect(&m_parts.draft, &Draft::changed, this, &SolvePage::takeDraft);
    connect(&m_parts.draft, &Draft::replaced, this, [this] {
        m_brush.setTool(Tool::Light);
        m_isEditing = false;
        m_asked.clear();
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
        keepStepping();
        refresh();
        const QString words = Texts::joined({m_verdict->text(), m_proof->text()});
        if (analysis().isSettled() && !m_panel->rating() && words != board().announcement())
            board().announce(words);
    });
}

void SolvePage::takeDraft()
{
    const Draft &draft = m_parts.draft;
    if (!draft.isOpen() || !draft.tracing() || m_parts.tracer.offer())
        m_beside->closeCompanion();
    if (m_stepper
        && (!draft.isOpen() || m_parts.analysis.isWithheld() || !m_stepper->start().posesSameAs(draft.puzzle())))
        m_stepper.reset();
    if (!draft.isOpen())
        return;
    keepStepping();
    refresh();
    announceNews();
}

void SolvePage::announceNews()
{
    const QString asked =
        m_parts.analysis.waitsForAnswer() && showsPicture() ? m_pictureTools->prompt() : m_panel->noPlanWords();
    if (std::exchange(m_asked, asked) == asked || asked.isEmpty())
        return;
    if (const std::vector<Cell> marks = board().scene().annotation.marks; !marks.empty())
        board().setCursorCell(marks.front());
    if (!m_beside->isOnTop())
        board().announce(asked);
}

void SolvePage::keepStepping()
{
    const std::optional<Plan> &plan = analysis().solution().plan();
    if (m_beside->isOnTop() && plan && plan->nextCell() && (!m_stepper || m_stepper->made() == 0))
        m_stepper.emplace(m_parts.draft.puzzle(), *plan);
}

bool SolvePage::showsPicture() const
{
    return m_parts.tracer.offer() || (m_parts.draft.tracing() && !m_isEditing);
}

Scene SolvePage::scene()
{
    if (m_parts.tracer.offer())
        return Scene::of(Puzzle{Board({1, 1})});
    if (m_stepper)
        return solveScene(*m_stepper);
    Scene scene = solveScene(m_parts.draft, analysis().solution(), m_brush, m_panel->rating());
    if (const Findings *findings = m_parts.tracer.findings(); findings && findings->next && !m_brush.source())
        scene.annotation.marks = {*findings->next};
    return scene;
}

void SolvePage::refresh()
{
    Scene shown = scene();
    if (m_stepper && showsPicture())
        shown.linksFrom.reset();
    m_board.present(shown, showsPicture() ? std::optional(m_pictureTools->backdrop()) : std::nullopt);
    m_heading->setText(tr("Solve a board"));
    m_subtitle->setText(showsPicture() ? tr("The picture is the board")
                                       : tr("Draw it, or paste its text or a screenshot"));
    m_panel->refresh(board().cursorCell(), showsPicture());
    m_panel->lights().setCornersOut(m_pictureTools->movesCorners());
    const auto [verdict, proof] = SolveWords::verdict(m_parts, m_stepper ? &*m_stepper : nullptr);
    m_verdict->setText(verdict);
    m_proof->setText(proof);
    showTools();
    showStatus();
    if (m_beside->isOnTop())
        m_beside->present(shown, m_pictureTools->backdrop(), m_stepper ? &*m_stepper : nullptr, m_verdict->text());
}

Exportable SolvePage::exportable() const
{
    const PackPointer pack = packOf(m_parts.draft.puzzle());
    return {Texts::title(*pack, 0), m_parts.draft.puzzle(), analysis().solution(), std::nullopt, pack};
}

bool SolvePage::isBusy() const
{
    return m_stepper || m_brush.source() || m_beside->isOnTop() || m_parts.tracer.offer() || m_pictureTools->isBusy()
           || analysis().stage() == SearchStage::Deep;
}

void SolvePage::stop()
{
    if (m_beside->isOnTop())
        m_beside->closeCompanion();
    else if (m_stepper)
        m_stepper.reset();
    else if (m_parts.tracer.offer())
        m_parts.tracer.dropOffer();
    else if (m_brush.source())
        m_brush.setSource({});
    else if (m_pictureTools->isBusy())
        m_pictureTools->stop();
    else
        m_parts.analysis.current().stop();
    refresh();
}

void SolvePage::chooseTool(std::optional<Tool> tool)
{
    m_isEditing = tool.has_value();
    m_pictureTools->stop();
    m_brush.setTool(tool.value_or(Tool::Light));
    if (!tool || m_brush.tool() >= Tool::Link)
        m_panel->scrollToTop();
    refresh();
    board().announce(instruction());
}

void SolvePage::chooseCell(Cell cell, int colorStep)
{
    if (m_parts.watcher.isWatching()) {
        const Question question = m_parts.draft.tracing()->question();
        if (question != Question::Cells && question != Question::PressedCell)
            return;
    }
    if (!m_stepper && showsPicture() && m_brush.tool() != Tool::Link) {
        m_pictureTools->chooseCell(cell, colorStep);
    } else if (!m_stepper) {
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
    return !m_parts.watcher.isWatching() && (m_stepper ? m_stepper->nextCell().has_value() : plan && plan->nextCell());
}

void SolvePage::step(int direction)
{
    if (!m_stepper) {
        m_stepper.emplace(m_parts.draft.puzzle(), analysis().solution().plan().value());
        m_brush.setTool(Tool::Light);
        m_pictureTools->stop();
    } else if (direction > 0) {
        m_stepper->forward();
    } else {
        m_stepper->back();
    }
    refresh();
    if (const std::optional<Cell> cell = m_stepper->nextCell())
        board().setCursorCell(*cell);
    if (m_beside->isOnTop())
        return;
    board().setFocus();
    board().announce(m_stepBar->text());
}

void SolvePage::showTools()
{
    m_tools->present(tr("What to paint"),
                     {{tr("Lights")},
                      {tr("Holes")},
                      {tr("Target")},
                      {tr("Links")},
                      {tr("Logic")},
                      {.text = tr("Picture"), .isOffered = m_parts.draft.tracing() != nullptr}},
                     static_cast<int>(std::min(m_brush.tool(), Tool::Number)));
    m_stepThrough->setText(tr("Step through"));
    m_stepThrough->setEnabled(canStep());
    const QWidget *focused = focusWidget();
    m_tools->setHidden(m_stepper || showsPicture());
    m_pictureTools->setVisible(!m_stepper && showsPicture());
    if (!m_pictureTools->isHidden())
        m_pictureTools->refresh(canStep(), instruction());
    if (focused && !focused->isVisibleTo(this))
        takeFocus();
    // The picture keeps its size.
    m_stepBar->setMinimumHeight(showsPicture() ? m_pictureTools->height() : 0);
    m_stepBar->setVisible(m_stepper.has_value());
    if (m_stepper)
        m_stepBar->present(*m_stepper);
}

void SolvePage::showStatus()
{
    publish(tr("Solve a board"),
            !analysis().failure().isEmpty() ? tr("The search has failed: %1").arg(analysis().failure())
            : m_pictureTools->isHidden() || m_brush.tool() == Tool::Link ? instruction()
            : m_pictureTools->isCramped()                                ? m_pictureTools->prompt()
                                                                         : SolveWords::pictureKeys(m_parts),
            analysis());
}

QString SolvePage::instruction() const
{
    if (m_stepper)
        return tr("Make the framed press in the other game, then choose Next");
    if (m_parts.analysis.waitsForAnswer() && !showsPicture())
        return tr("There is no plan until the questions are answered. Choose Picture to see them");
    if (showsPicture() && m_brush.tool() != Tool::Link)
        return canStep() ? tr("Press the ringed cells in the other game, in any order.") : QString();
    return SolveWords::brush(m_brush);
}

} // namespace fliptile
