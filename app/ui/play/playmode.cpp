#include "ui/play/playmode.h"

#include "game/campaign.h"
#include "game/series.h"
#include "ui/dialogs/packdialog.h"
#include "ui/dialogs/reviewdialog.h"
#include "ui/play/header.h"
#include "ui/play/playbackbar.h"
#include "ui/play/playstatus.h"
#include "ui/play/stagelayout.h"
#include "ui/play/wincard.h"
#include "ui/texts.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/statusline.h"
#include "ui/widgets/unsolvablenote.h"

#include <QAction>
#include <QPushButton>

namespace fliptile {

namespace {

QWidget *newRow(std::initializer_list<QWidget *> parts)
{
    auto *row = new QWidget;
    auto *flow = new FlowLayout(row);
    for (QWidget *part : parts)
        flow->addWidget(part);
    return row;
}

/// A level's whole chapter, which is what a teacher would want on a worksheet.
PackPointer chapterOf(int levelIndex)
{
    const Chapter &chapter = campaign().chapters[campaign().levels[levelIndex].chapter];
    Pack pack{.title = chapter.title()};
    for (const Level &level : std::span(campaign().levels).subspan(chapter.firstLevel, chapter.levelCount)) {
        pack.puzzles.push_back(level.puzzle);
        pack.puzzles.back().title = level.name().toStdString();
    }
    return std::make_shared<const Pack>(std::move(pack));
}

} // namespace

PlayMode::PlayMode(const Shell &given)
    : Mode(given, BoardWidget::Gesture::Click),
      m_header(new Header(shell.core)),
      m_lesson(named(PlainLabel::wrapped(), "lesson")),
      m_unsolvable(new UnsolvableNote),
      m_packButton(named(new QPushButton, "pack")),
      m_playback(new PlaybackBar(shell.core, shell.commands)),
      m_winCard(new WinCard(shell.core, shell.commands))
{
    layOut();
    bindCommands();
    followSession();
    board().startScene(scene());
}

void PlayMode::layOut()
{
    const auto button = [this](Command command) { return shell.commands.newButton(command); };
    m_packButton->setFocusPolicy(Qt::TabFocus);
    m_packButton->setAutoDefault(true);
    connect(m_packButton, &QPushButton::clicked, shell.commands.action(Command::ShowPack), &QAction::trigger);
    m_packRow = newRow({button(Command::PreviousPuzzle), m_packButton, button(Command::NextPuzzle)});
    m_buttons = newRow({button(Command::Undo), button(Command::Restart), button(Command::Nudge), button(Command::Hint),
                        button(Command::ShowPlan), button(Command::PlayNext)});

    new StageLayout(this,
                    {m_header, {m_lesson, m_packRow, m_unsolvable}, &board(), {m_buttons, m_playback}, m_winCard});
}

void PlayMode::bindCommands()
{
    Session &session = shell.core.session;
    Hints &hints = shell.core.hints;
    const auto canHelp = [&hints] { return hints.canHelp(); };
    const auto bindStep = [this, &session](Command command, int step) {
        const auto run = [this, &session, step] {
            if (std::optional<Game> next = neighbour(game(), step))
                session.visit(std::move(*next));
        };
        bind(command, {run, [this, step] { return hasNeighbour(game(), step); }});
    };

    const auto undo = [this, &session] {
        const bool leavesGame = !game().canUndo();
        session.undo();
        if (leavesGame)
            shell.status.flash(tr("Back in the previous game. Redo returns."));
    };

    bind(Command::Undo, {undo, [&session] { return session.canUndo(); }});
    bind(Command::Redo, {[&session] { session.redo(); }, [&session] { return session.canRedo(); }});
    bind(Command::Restart, {[&session] { session.restart(); }, [this] { return game().canUndo(); }});
    bindStep(Command::PreviousPuzzle, -1);
    bindStep(Command::NextPuzzle, 1);
    bind(Command::ShowPack, {[this, &session] { (new PackDialog(session, window()))->open(); },
                             [this] { return std::holds_alternative<FromPack>(game().origin()); }});
    bind(Command::Pencil, {[this, &session] { session.togglePencil(board().cursorCell()); }});
    bind(Command::Nudge, {[&hints] { hints.askGently(); }, canHelp});
    bind(Command::Hint, {[this, &hints] {
                             m_revealed.reset();
                             hints.askNextCell();
                         },
                         canHelp});
    bind(Command::ShowPlan,
         {[&hints] { hints.setPlanShown(!hints.isPlanShown()); }, {}, [&hints] { return hints.isPlanShown(); }});
    bind(Command::PlayNext, {[&hints] { hints.playNext(); }, canHelp});
    bind(Command::Playback,
         {[&hints] { hints.setPlaying(!hints.isPlaying()); }, canHelp, [&hints] { return hints.isPlaying(); }});
    bind(Command::KeepSearching, {[&session] { session.advisor().resumeSearching(); },
                                  [&session] { return session.advisor().foremost().isStopped(); }});
    bind(Command::Review, {[this] { (new ReviewDialog(shell.core, window()))->open(); },
                           [this] { return game().isSolved() && game().canUndo(); }});
}

void PlayMode::followSession()
{
    Session &session = shell.core.session;
    board().setPreviewer([this](Cell cell) {
        const Puzzle &position = game().position();
        const bool playable = position.board.size().contains(cell) && !m_winCard->isVisibleTo(this);
        const Reach reach = playable ? position.rules.reach(position.board.size(), cell) : Reach();
        return std::vector<Cell>(reach.begin(), reach.end());
    });
    connect(&board(), &BoardWidget::chosen, &session, &Session::press);
    connect(&board(), &BoardWidget::marked, &session, &Session::togglePencil);
    connect(m_winCard, &WinCard::resultCopied, this, [this] { shell.status.flash(tr("Copied the result")); });
    connect(m_unsolvable, &UnsolvableNote::repairAccepted, this, [this] {
        if (const std::optional<Board> &repaired = shell.core.session.advisor().start().repaired())
            shell.core.session.begin(withBoard(game(), *repaired));
    });

    connect(&session, &Session::replaced, this, &PlayMode::showGame);
    connect(&session, &Session::moved, this, [this](Cell cell) {
        shell.status.flash({});
        if (!m_revealed)
            board().reveal(cell);
        board().announce(PlayStatus::afterMove(shell.core, cell));
    });
    connect(&session, &Session::won, this, [this] {
        board().celebrate(game().history().moves[game().presses() - 1]);
        board().announce(m_winCard->spokenText());
    });
    // The hints follow every move and every new game with a change of their own, so this shows those too.
    connect(&shell.core.hints, &Hints::changed, this, &PlayMode::showAdvice);
    connect(&session.advisor(), &Advisor::solutionChanged, this, &PlayMode::showAdvice);
    connect(&session.advisor(), &Advisor::searchChanged, this, &PlayMode::showStatus);
    connect(&session, &Session::notesChanged, this, &PlayMode::refresh);
    connect(&shell.core.profile, &Profile::progressChanged, this, &PlayMode::refresh);
}

void PlayMode::refresh()
{
    showPanels();
    board().setScene(scene());
    showStatus();
}

void PlayMode::takeFocus()
{
    if (game().isSolved())
        m_winCard->setFocus();
    else
        board().setFocus();
}

const Analysis &PlayMode::analysis() const
{
    return shell.core.session.advisor().position();
}

Subject PlayMode::subject() const
{
    const std::optional<int> level = levelIndex(game());
    return {Texts::title(game()), game().position(), analysis().solution(),
            Document{.puzzles = {game().start()}, .history = game().history()},
            level ? chapterOf(*level) : game().pack()};
}

bool PlayMode::isBusy() const
{
    return shell.core.hints.isPlaybackOpen() || shell.core.session.advisor().foremost().stage() == SearchStage::Deep;
}

void PlayMode::stop()
{
    if (shell.core.hints.isPlaybackOpen())
        shell.core.hints.stopPlayback();
    else
        shell.core.session.advisor().stopSearching();
}

void PlayMode::notePlanGiven()
{
    if (shell.core.hints.canHelp())
        shell.core.session.recordHelp(Help::WholePlan);
}

Scene PlayMode::scene() const
{
    const Advice advice = shell.core.hints.advice();
    Scene scene = Scene::of(game().position());
    if (advice.plan)
        scene.plan = *advice.plan;
    scene.nextCell = advice.nextCell;
    scene.nextCellPresses = advice.nextCellPresses;
    scene.hintedRow = advice.row;
    scene.witness = shell.core.session.advisor().start().solution().witness;
    scene.pencilled = game().notes().pencilled;
    return scene;
}

void PlayMode::showGame()
{
    m_revealed.reset();
    shell.status.flash({});
    board().startScene(scene());
    showAdvice();
    if (isActive())
        takeFocus();
    board().announce(QStringList{Texts::title(game()), Texts::summary(game().start(), currentTheme()),
                                 levelIndex(game()) ? m_lesson->text() : QString()}
                         .join(u'\n'));
}

void PlayMode::showAdvice()
{
    const QString before = board().announcement();
    refresh();

    // The view turns to a hint when it appears or moves, and otherwise stays where the player has put it.
    const Advice advice = shell.core.hints.advice();
    const std::optional<Cell> hint = advice.row ? Cell{*advice.row, board().cursorCell().column} : advice.nextCell;
    if (std::exchange(m_revealed, hint) != hint && hint)
        board().reveal(*hint);

    const bool worthSaying = advice.pressesLeft || analysis().solution().witness;
    if (const QString message = PlayStatus::message(shell.core); worthSaying && !before.endsWith(message))
        board().announce(message);
}

void PlayMode::showPanels()
{
    const std::optional<int> level = levelIndex(game());
    m_lesson->setText(level ? campaign().levels[*level].lesson() : Texts::joined(Texts::rules(game().start().rules)));
    m_lesson->setVisible(!m_lesson->text().isEmpty());
    m_unsolvable->present(shell.core.session.advisor().start());

    const qsizetype puzzles = std::ssize(game().pack()->puzzles);
    m_packButton->setText(tr("Puzzle %1 of %2").arg(game().index() + 1).arg(puzzles));
    m_packRow->setVisible(puzzles > 1);

    const bool playingBack = shell.core.hints.isPlaybackOpen();
    if (playingBack)
        m_playback->refresh();
    const bool solved = game().isSolved();
    if (solved)
        m_winCard->refresh();
    // Whatever has the focus may be about to vanish, and the keys must go on working.
    const bool focusMoves = solved != m_winCard->isVisibleTo(this) || playingBack != m_playback->isVisibleTo(this);
    m_buttons->setVisible(!playingBack);
    m_playback->setVisible(playingBack);
    m_winCard->setVisible(solved);
    if (focusMoves && isActive())
        takeFocus();
}

void PlayMode::showStatus()
{
    m_header->refresh();
    shell.status.setEmphasised(isActive() && shell.core.hints.advice().pressesLeft && !shell.core.hints.isPlanShown());
    publish(Texts::title(game()), PlayStatus::message(shell.core), shell.core.session.advisor().foremost());
}

} // namespace fliptile
