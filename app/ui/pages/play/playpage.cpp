#include "ui/pages/play/playpage.h"

#include "game/play/puzzleorder.h"
#include "ui/dialogs/helpquestion.h"
#include "ui/dialogs/reviewdialog.h"
#include "ui/pages/coach/coachpanel.h"
#include "ui/pages/coach/lessoncard.h"
#include "ui/pages/coach/methodcard.h"
#include "ui/pages/coach/wincard.h"
#include "ui/pages/play/controls.h"
#include "ui/pages/play/doubleclickguard.h"
#include "ui/pages/play/header.h"
#include "ui/pages/play/hintbindings.h"
#include "ui/pages/play/legend.h"
#include "ui/pages/play/playscene.h"
#include "ui/pages/play/playstatus.h"
#include "ui/words/texts.h"

#include <QApplication>
#include <QGridLayout>
#include <QPushButton>

namespace fliptile {

namespace {

/// In lines of text, so that they follow the font.
constexpr int narrowestWithPanel = 43;
constexpr int tightestPanel = 11;
constexpr int narrowestPanel = 16;
constexpr int widestPanel = 26;
constexpr int widestControls = 32;

} // namespace

PlayPage::PlayPage(const Shell &given, const PlayParts &parts)
    : BoardPage(given, new BoardWidget(BoardWidget::Gesture::Click)),
      m_parts(parts),
      m_marker(parts.onShow, shell.status),
      m_header(new Header(parts, shell.commands)),
      m_legend(new Legend),
      m_controls(new Controls(parts, shell.commands)),
      m_panel(new CoachPanel(parts, shell.commands)),
      m_unfold(shell.commands.newButton(Command::ShowCoach))
{
    layOut();
    bindMoves();
    bindHelp();
    followGame();
    board().startScene(playScene(m_parts));
}

void PlayPage::layOut()
{
    m_grid = new QGridLayout(this);
    m_grid->setSizeConstraint(QLayout::SetNoConstraint);
    m_grid->setVerticalSpacing(6);
    m_grid->setRowStretch(1, 1);
    m_grid->setColumnStretch(0, 1);
    const auto addRow = [this](int row, QBoxLayout *layout) {
        layout->setContentsMargins({});
        m_grid->addWidget(layout->parentWidget(), row, 0);
        return layout;
    };
    m_top = addRow(0, new QHBoxLayout(new QWidget));
    m_top->addWidget(m_header, 1);
    m_top->addWidget(m_unfold);
    QBoxLayout *middle = addRow(1, new QVBoxLayout(new QWidget));
    middle->addWidget(&board(), 1);
    middle->addWidget(m_legend, 0, Qt::AlignHCenter);
    m_bottom = addRow(2, new QHBoxLayout(new QWidget));
    m_bottom->addStretch();
    m_bottom->addWidget(m_controls, 1);
    m_bottom->addStretch();
    m_controls->setMaximumWidth(widestControls * fontMetrics().height());
    m_grid->addWidget(m_panel, 0, 1, 3, 1);
}

void PlayPage::placePanel()
{
    // In a narrow window the panel folds away until it has news or is asked for, and then takes the longer side.
    // Beside the board, it makes do with what the board does not need.
    const int line = fontMetrics().height();
    const bool narrow = isNarrow();
    const PanelPlace place = !narrow              ? PanelPlace::Side
                             : height() > width() ? PanelPlace::Below
                                                  : PanelPlace::BesideBoard;
    const bool below = place == PanelPlace::Below;
    if (std::exchange(m_panelPlace, place) != place) {
        const int margin = narrow ? 8 : 18;
        m_grid->setContentsMargins(margin, margin, margin, 0);
        m_grid->setHorizontalSpacing(margin);
        const int span = place == PanelPlace::BesideBoard ? 2 : 1;
        m_grid->addWidget(m_top->parentWidget(), 0, 0, 1, span);
        m_grid->addWidget(m_bottom->parentWidget(), 2, 0, 1, span);
        m_grid->addWidget(m_panel, below ? 3 : narrow ? 1 : 0, below ? 0 : 1, narrow ? 1 : 3, 1);
    }
    const QRectF bounds = Geometry::of(m_parts.onShow.game().start()).bounds();
    const int besideBoard =
        width() - 3 * m_grid->horizontalSpacing() - qRound(board().height() * bounds.width() / bounds.height());
    const int tight = std::min(
        {std::max({besideBoard, tightestPanel * line, m_panel->leastWidth()}), narrowestPanel * line, width() * 3 / 5});
    const int side = below    ? height() * 3 / 10
                     : narrow ? tight
                              : std::clamp(width() * 9 / 25, narrowestPanel * line, widestPanel * line);
    m_panel->setMinimumSize(below ? 0 : side, below ? side : 0);
    m_panel->setMaximumSize(below ? QWIDGETSIZE_MAX : side, below ? side : QWIDGETSIZE_MAX);
    m_panel->setVisible(!narrow || m_unfolded || m_panel->hasNews());
    m_unfold->setVisible(narrow && !m_panel->hasNews());
}

void PlayPage::bindMoves()
{
    Session &session = m_parts.session;
    GameOnShow &onShow = m_parts.onShow;
    const auto bindStep = [this, &session](Command command, int step) {
        const auto run = [this, &session, step] {
            if (std::optional<Game> next = neighbour(game(), step))
                session.visit(std::move(*next));
        };
        bind(command, {run, [this, step] { return hasNeighbour(game(), step); }});
    };
    const auto undo = [this, &onShow] {
        const bool leavesGame = !onShow.canTakeBack();
        onShow.undo();
        if (leavesGame)
            shell.status.flash(tr("Back in the previous game. Redo returns."));
    };
    const auto nameEarlierGame = [&session] {
        const Game *earlier = session.earlierGame();
        return earlier ? tr("&Before: %1").arg(Texts::title(*earlier).replace(u'&', QLatin1String("&&"))) : QString();
    };
    const auto markAtCursor = [this] {
        board().moveCursor(0, 0);
        m_marker.begin(board().cursorCell());
    };
    const auto decides = [&onShow] { return onShow.game().takesDecisions(); };
    const auto toggleMarking = [this] {
        m_isMarking = !m_isMarking;
        refresh();
    };
    const auto pressPencilled = [this, &onShow] {
        m_isMarking = false;
        onShow.pressPencilled();
    };

    bind(Command::Undo, {undo, [&onShow] { return onShow.canUndo(); }});
    bind(Command::Redo, {[&session] { session.redo(); }, [&onShow] { return onShow.canRedo(); }});
    bind(Command::Restart, {[&session] { session.restart(); }, [&onShow] { return onShow.canRestart(); }});
    bind(Command::PreviousGame, {[&session] { session.goBack(); },
                                 [&session] { return session.earlierGame() != nullptr; },
                                 {},
                                 nameEarlierGame});
    bindStep(Command::PreviousPuzzle, -1);
    bindStep(Command::NextPuzzle, 1);
    bind(Command::Pencil, {markAtCursor, std::not_fn(decides)});
    bind(Command::PencilMode,
         {toggleMarking, std::not_fn(decides), [this, decides] { return m_isMarking && !decides(); }});
    bind(Command::RuleOut, {markAtCursor, decides});
    bind(Command::RuleOutAround, {[this] { m_marker.markAround(board().cursorCell()); }, decides});
    bind(Command::RuleOutMode, {toggleMarking, decides, [this, decides] { return m_isMarking && decides(); }});
    bind(Command::PressPencilled,
         {pressPencilled, [&onShow] { return onShow.takesMoves() && !onShow.game().notes().pencilled.empty(); }});
}

void PlayPage::bindHelp()
{
    Session &session = m_parts.session;
    LessonRunner &lessons = m_parts.lessons;
    const auto unfold = [this] {
        m_unfolded = !m_unfolded;
        placePanel();
    };

    for (auto &[command, binding] : HintBindings::of(m_parts, [this] { m_revealed.reset(); }))
        bind(command, std::move(binding));
    bind(Command::KeepSearching, {[&session] { session.analysis().resumeSearching(); },
                                  [&session] { return session.analysis().foremost().isStopped(); }});
    bind(Command::NextStep, {[&lessons] { lessons.next(); }, [&lessons] { return lessons.offersNext(); }});
    bind(Command::ShowCoach, {unfold, [this] { return isNarrow(); }, [this] { return m_unfolded || !isNarrow(); }});
    bind(Command::Review, {[this] {
                               HelpQuestion::askBefore(window(), m_parts.helpRecorder, game().start(), [this] {
                                   (new ReviewDialog(m_parts.session, m_parts.profile, window()))->open();
                               });
                           },
                           [this] { return game().isSolved() && game().presses() > 0 && !game().takesDecisions(); }});
}

void PlayPage::choose(Cell cell)
{
    GameOnShow &onShow = m_parts.onShow;
    if (m_parts.lessons.lesson() && !onShow.takesMoves())
        shell.status.flash(tr("This board is only to watch. The lesson's buttons lead on."));
    else if (m_isMarking)
        m_marker.begin(cell);
    else if (!onShow.game().canPress(cell))
        shell.status.flash(onShow.game().start().rules.holes.contains(cell)
                               ? tr("That is a hole: there is no cell to press.")
                               : tr("That cell cannot be pressed."));
    else
        onShow.press(cell);
}

void PlayPage::followGame()
{
    Session &session = m_parts.session;
    GameOnShow &onShow = m_parts.onShow;
    board().setPreviewer([&onShow](Cell cell) {
        const Puzzle &position = onShow.game().position();
        if (!position.board.size().contains(cell) || !onShow.takesMoves())
            return std::vector<Cell>();
        const bool isClue = onShow.game().takesDecisions() && position.rules.hasLight(cell);
        return isClue ? cellsReaching(position, cell) : position.rules.reach(position.board.size(), cell);
    });
    connect(&board(), &BoardWidget::chosen, this, &PlayPage::choose);
    connect(&board(), &BoardWidget::marked, this, [this](Cell cell) { m_marker.begin(cell); });
    connect(&board(), &BoardWidget::markedAround, this, [this](Cell cell) { m_marker.markAround(cell); });
    connect(&board(), &BoardWidget::strokeReached, this,
            [this](const std::vector<Cell> &cells) { m_marker.goOn(cells); });
    connect(&board(), &BoardWidget::viewChanged, this, [this] { m_panel->method().pointAt(board().pointedCell()); });
    connect(&m_panel->method(), &MethodCard::toggled, this, &PlayPage::refresh);
    connect(&m_panel->win(), &WinCard::resultCopied, this, [this] { shell.status.flash(tr("Copied the result")); });

    const auto showMove = [this](Cell cell) {
        shell.status.flash({});
        if (!m_revealed)
            board().reveal(cell);
        board().announce(PlayStatus::afterMove(m_parts, cell));
    };
    connect(&session, &Session::replaced, this, &PlayPage::showGame);
    connect(&session, &Session::moved, this, showMove);
    connect(&onShow, &GameOnShow::moved, this, showMove);
    connect(&session, &Session::won, this, [this, guard = new DoubleClickGuard(&board())] {
        guard->arm();
        board().celebrate(game().played().back());
        m_panel->win().celebrate();
        board().announce(m_panel->win().spokenText());
    });
    // The hints follow every move and every new game with a change of their own, so this shows those too.
    connect(&m_parts.hints, &HintLadder::changed, this, &PlayPage::showAdvice);
    connect(&m_parts.steps, &StepHints::changed, this, &PlayPage::showAdvice);
    connect(&m_parts.explanations, &Explanations::changed, this, &PlayPage::showAdvice);
    connect(&session.analysis(), &GameAnalysis::solutionChanged, this, &PlayPage::showAdvice);
    connect(&session.analysis(), &GameAnalysis::searchChanged, this, &PlayPage::showStatus);
    connect(&onShow, &GameOnShow::replaced, this, [this] { board().startScene(playScene(m_parts)); });
    connect(&m_parts.lessons, &LessonRunner::changed, this, &PlayPage::showLesson);
    connect(&session, &Session::notesChanged, this, &PlayPage::refresh);
    connect(&m_parts.profile, &Profile::progressChanged, this, &PlayPage::refresh);
}

void PlayPage::refresh()
{
    // Whatever has the focus may be about to vanish, and the keys must go on working.
    const QWidget *focused = QApplication::focusWidget();
    const bool hadWon = !m_panel->win().isHidden();
    m_panel->refresh();
    m_controls->refresh();
    const Puzzle &start = m_parts.onShow.game().start();
    m_legend->present(start.rules.colors, Geometry::of(start).tile());
    placePanel();
    if (isActive()
        && (hadWon == m_panel->win().isHidden() || (focused && isAncestorOf(focused) && !focused->hasFocus())))
        takeFocus();
    const Qt::MouseButtons markers = m_isMarking ? Qt::LeftButton | Qt::RightButton : Qt::RightButton;
    board().setStrokeButtons(m_parts.onShow.game().takesDecisions() ? markers : Qt::NoButton);
    Scene scene = playScene(m_parts);
    if (const std::optional<Annotation> &guide = m_panel->method().guide())
        scene.annotation = *guide;
    board().setScene(std::move(scene));
    showStatus();
}

void PlayPage::takeFocus()
{
    if (m_panel->win().isHidden())
        board().setFocus();
    else
        m_panel->win().setFocus();
}

const Analysis &PlayPage::analysis() const
{
    return m_parts.session.analysis().position();
}

Exportable PlayPage::exportable() const
{
    return {Texts::title(game()), game().position(), analysis().solution(),
            Document{.puzzles = {game().start()}, .history = game().history()}, packAround(game())};
}

bool PlayPage::isBusy() const
{
    return m_parts.hints.isPlaybackOpen() || m_parts.steps.hint() || m_parts.lessons.lesson()
           || m_parts.session.analysis().foremost().stage() == SearchStage::Deep;
}

void PlayPage::stop()
{
    if (m_parts.hints.isPlaybackOpen())
        m_parts.hints.stopPlayback();
    else if (m_parts.steps.hint())
        m_parts.steps.putAway();
    else if (m_parts.lessons.lesson())
        m_parts.lessons.close();
    else
        m_parts.session.analysis().stopSearching();
}

QSize PlayPage::minimumSizeHint() const
{
    // Never more than a 640×480 window has to give, whatever the font.
    const int line = fontMetrics().height();
    return {std::min(26 * line, 480), std::min(19 * line, 300)};
}

void PlayPage::resizeEvent(QResizeEvent *)
{
    placePanel();
    shell.commands.refresh();
}

bool PlayPage::isNarrow() const
{
    return width() < narrowestWithPanel * fontMetrics().height();
}

void PlayPage::showGame()
{
    m_revealed.reset();
    m_isMarking = false;
    shell.status.flash({});
    board().startScene(playScene(m_parts));
    showAdvice();
    if (isActive())
        takeFocus();
    const QString words = m_parts.lessons.lesson() ? m_panel->lesson().spokenText() : m_panel->tip();
    board().announce(
        QStringList{Texts::title(game()), Texts::summary(game().start(), currentTheme()), words}.join(u'\n'));
}

void PlayPage::showAdvice()
{
    const QString before = board().announcement();
    refresh();

    // The view turns to a hint when it appears or moves, and otherwise stays where the player has put it.
    const Advice advice = m_parts.hints.advice();
    std::optional<Cell> hint = advice.nextCell;
    if (const std::vector<Cell> &framed = board().scene().annotation.marks;
        !hint && (advice.reason || m_parts.steps.hint()) && !framed.empty())
        hint = framed.front();
    if (std::exchange(m_revealed, hint) != hint && hint)
        board().reveal(*hint);

    const bool worthSaying = advice.pressesLeft || m_parts.steps.hint() || analysis().solution().witness();
    const QString message = QString(PlayStatus::message(m_parts) + u'\n' + m_panel->spokenHint()).trimmed();
    if (worthSaying && !before.endsWith(message))
        board().announce(message);
}

void PlayPage::showLesson()
{
    refresh();
    // After the move that led to them has been announced.
    if (const QString words = m_panel->lesson().spokenText();
        std::exchange(m_lessonSpoken, words) != words && !words.isEmpty())
        QTimer::singleShot(0, this, [this, words] { board().announce(words); });
}

void PlayPage::showStatus()
{
    m_header->refresh();
    shell.status.setEmphasised(isActive() && m_parts.hints.advice().pressesLeft && m_panel->isHidden());
    publish(Texts::title(game()), PlayStatus::message(m_parts), m_parts.session.analysis().foremost());
}

} // namespace fliptile
