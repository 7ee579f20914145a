#include "ui/edit/editmode.h"

#include "ui/edit/editpanel.h"
#include "ui/texts.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/noticebar.h"
#include "ui/widgets/unsolvablenote.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace fliptile {

EditMode::EditMode(const Shell &given)
    : Mode(given, BoardWidget::Gesture::Paint),
      m_draft(shell.core.draft),
      m_heading(new ElidedLabel(LabelLook::Heading)),
      m_verdict(named(new ElidedLabel, "verdict")),
      m_unsolvable(new UnsolvableNote),
      m_panel(new EditPanel(m_draft, shell.commands)),
      m_play(named(new QPushButton, "play")),
      m_close(named(new QPushButton, "closeEditor"))
{
    layOut();
    analyse();

    bind(Command::Undo, {[this] { m_draft.undo(); }, [this] { return m_draft.canUndo(); }});
    bind(Command::Redo, {[this] { m_draft.redo(); }, [this] { return m_draft.canRedo(); }});
    bind(Command::KeepSearching, {[this] { m_analysis->resume(shell.core.environment.searchBudget); },
                                  [this] { return m_analysis->isStopped(); }});

    connect(&board(), &BoardWidget::chosen, this, &EditMode::beginStroke);
    connect(&board(), &BoardWidget::strokeReached, this,
            [this](const std::vector<Cell> &cells) { m_draft.paint(cells, m_brush); });
    connect(&board(), &BoardWidget::viewChanged, this, [this] { m_panel->refresh(board().cursorCell()); });
    connect(m_panel, &EditPanel::refused, &shell.notices, &NoticeBar::tell);
    connect(m_unsolvable, &UnsolvableNote::repairAccepted, this, [this] {
        if (const std::optional<Board> &repaired = m_analysis->repaired())
            m_draft.setBoard(*repaired);
    });
    connect(m_play, &QPushButton::clicked, this, [this] {
        m_draft.markFinished();
        shell.core.session.begin(Game(packOf(m_draft.puzzle()), 0));
    });
    connect(m_panel, &EditPanel::gameBoardWanted, this, [this] { shell.core.editGameBoard(); });
    connect(m_close, &QPushButton::clicked, &m_draft, &Draft::close);
    connect(&m_draft, &Draft::changed, this, [this] {
        if (m_draft.isOpen())
            refresh();
        else
            m_analysis->stop();
    });
}

void EditMode::refresh()
{
    // First, whoever asks: the window may do so before this mode has heard that the draft has changed.
    analyse();
    Scene scene = Scene::of(m_draft.puzzle());
    scene.witness = m_analysis->solution().witness;
    board().setScene(std::move(scene));

    m_heading->setText(tr("Editor"));
    const bool solved = m_draft.puzzle().isSolved();
    m_verdict->setText(solved ? tr("Already solved") : Texts::verdict(m_analysis->solution()));
    m_play->setText(tr("Play"));
    m_close->setText(tr("Close"));
    m_unsolvable->present(*m_analysis);
    m_panel->refresh(board().cursorCell());
    showStatus();
}

Subject EditMode::subject() const
{
    const PackPointer pack = packOf(m_draft.puzzle());
    return {Texts::title(*pack, 0), m_draft.puzzle(), m_analysis->solution(), std::nullopt, pack};
}

void EditMode::notePlanGiven()
{
    const Game &game = shell.core.session.game();
    if (m_draft.puzzle().board == game.start().board || m_draft.puzzle().board == game.position().board)
        shell.core.session.recordHelp(Help::WholePlan);
}

void EditMode::layOut()
{
    // The note comes and goes with nearly every cell painted, so it stands where it pushes nothing from under the
    // mouse.
    auto *side = new QVBoxLayout(new QWidget);
    side->setContentsMargins(0, 0, 2, 0);
    side->setSpacing(14);
    side->addWidget(m_panel);
    side->addWidget(m_unsolvable);
    side->addStretch();

    auto *scroller = new QScrollArea;
    scroller->setWidget(side->parentWidget());
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(
        std::max(m_panel->minimumSizeHint().width() + scroller->verticalScrollBar()->sizeHint().width(),
                 14 * fontMetrics().height()));

    // In a low window the note is below the fold. The panel scrolls to it, but never from under the player's hands.
    connect(scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this, scroller](int, int most) {
        if (m_unsolvable->isVisible() && board().hasFocus() && !scroller->underMouse())
            scroller->verticalScrollBar()->setValue(most);
    });

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(16, 12, 16, 12);
    grid->setHorizontalSpacing(14);
    grid->addWidget(m_heading, 0, 0);
    grid->addWidget(m_verdict, 1, 0);
    grid->addWidget(&board(), 2, 0);
    grid->addWidget(scroller, 0, 1, 3, 1);
    grid->setRowStretch(2, 1);

    auto *buttons = new FlowLayout;
    grid->addLayout(buttons, 3, 0, 1, 2);
    m_play->setDefault(true);
    m_close->setAutoDefault(true);
    for (QPushButton *button :
         {m_play, shell.commands.newButton(Command::AddToPack), shell.commands.newButton(Command::Export), m_close})
        buttons->addWidget(button);
}

void EditMode::analyse()
{
    // A new title needs no new search.
    Puzzle puzzle = m_draft.puzzle();
    puzzle.title.clear();
    if (m_analysis && m_analysis->puzzle() == puzzle)
        return;
    // Nor does the board in play, if its plan is proven.
    const Analysis &inPlay = shell.core.session.advisor().position();
    const bool isKnown = inPlay.solution().proven
                         && Puzzle{inPlay.puzzle().board, inPlay.puzzle().goal, inPlay.puzzle().rules} == puzzle;
    m_analysis =
        std::make_unique<Analysis>(shell.core.searches, std::move(puzzle), Urgency::Position,
                                   shell.core.environment.searchBudget, isKnown ? inPlay.solution() : Solution());
    connect(m_analysis.get(), &Analysis::searchChanged, this, &EditMode::showStatus);
    connect(m_analysis.get(), &Analysis::solutionChanged, this, [this] {
        if (!m_draft.isOpen())
            return m_analysis->stop();
        refresh();
        if (m_analysis->isSettled() && m_verdict->text() != board().announcement())
            board().announce(m_verdict->text());
    });
}

void EditMode::showStatus()
{
    publish(tr("Editor"), tr("Click or drag to paint cells"), *m_analysis);
}

void EditMode::beginStroke(Cell cell)
{
    const Puzzle &puzzle = m_draft.puzzle();
    m_brush = (puzzle.board.at(cell) + 1) % puzzle.rules.colors;
    m_draft.endStep();
    m_draft.paint({&cell, 1}, m_brush);
}

} // namespace fliptile
