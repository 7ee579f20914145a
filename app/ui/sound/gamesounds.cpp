#include "ui/sound/gamesounds.h"

#include "ui/board/boardwidget.h"
#include "ui/pages/coach/wincard.h"

#include <QCoreApplication>

namespace fliptile {

namespace {

double wrongCellsOf(const Puzzle &puzzle)
{
    const Board wrong = puzzle.nearestTarget().takenFrom(puzzle.board, puzzle.rules.colors);
    return static_cast<double>(std::ssize(wrong.values()) - std::ranges::count(wrong.values(), 0));
}

/// It goes by the lights alone, and so tells the player nothing that the board does not show.
double progressOf(const Game &game)
{
    return 1 - wrongCellsOf(game.position()) / std::max(wrongCellsOf(game.start()), 1.0);
}

Chime soundOfLastMove(const Game &game)
{
    const Move move = game.moves().at(game.movesMade() - 1);
    if (move.kind == Move::Mark)
        return game.decisions().about(move.cell) == Decision::RuledOut ? sounds::mark() : sounds::unmark();
    const bool cancels = std::ranges::count(game.played(), move.cell) % game.start().rules.colors == 0;
    return cancels ? sounds::takeBack(progressOf(game)) : sounds::press(progressOf(game));
}

} // namespace

GameSounds::Heard GameSounds::Heard::of(const Game *game)
{
    if (!game)
        return {};
    return {game, game->movesMade(), game->notes().pencilled.size(),
            game->takesDecisions() ? brokenClues(game->start(), game->decisions()).size() : 0};
}

GameSounds::GameSounds(GameModel &model, Speaker &speaker)
    : m_model(model),
      m_speaker(speaker),
      m_own(Heard::of(&model.session.game())),
      m_lesson(Heard::of(model.onShow.lessonGame()))
{
    m_sameEvent.setSingleShot(true);
    const auto followOwn = [this] { follow(m_own, &m_model.session.game()); };
    connect(&model.session, &Session::moved, this, followOwn);
    connect(&model.session, &Session::notesChanged, this, followOwn);
    connect(&model.session, &Session::won, this, &GameSounds::celebrate);
    connect(&model.session, &Session::replaced, this, [this] {
        m_own = Heard::of(&m_model.session.game());
        m_speaker.dropWaiting();
    });
    connect(&model.onShow, &GameOnShow::moved, this, &GameSounds::followLesson);
    connect(&model.lessons, &LessonRunner::changed, this, &GameSounds::followLesson);
    connect(&model.onShow, &GameOnShow::replaced, this, [this] { m_lesson = Heard::of(m_model.onShow.lessonGame()); });
    connect(&model.profile, &Profile::settingsChanged, this, &GameSounds::followSettings);
    speaker.setMuted(!model.profile.settings().soundOn);
    QCoreApplication::instance()->installEventFilter(this);
}

// The pointer or the cursor comes to a cell before the press does, which gives a sleeping sound card time to wake.
bool GameSounds::eventFilter(QObject *watched, QEvent *event)
{
    if ((event->type() == QEvent::MouseMove || event->type() == QEvent::KeyPress)
        && qobject_cast<BoardWidget *>(watched) && !m_model.draft.isOpen() && m_model.onShow.takesMoves())
        m_speaker.prepare();
    return false;
}

void GameSounds::follow(Heard &heard, const Game *game)
{
    const Heard before = std::exchange(heard, Heard::of(game));
    if (!game || game != before.game || (heard.moves == before.moves && heard.pencilled == before.pencilled)
        || m_speaker.isMuted())
        return;
    if (heard.moves < before.moves) {
        if (takeTurn()) {
            m_speaker.dropWaiting(); // the stars of a win that is undone
            sound(sounds::takeBack(progressOf(*game)));
        }
    } else if (heard.broken > before.broken) {
        // A stroke's later marks can break a clue too, so only another such sound holds this one back.
        if (takeTurn() || before.broken == 0)
            sound(sounds::brokenClue());
    } else if (takeTurn()) {
        sound(heard.moves > before.moves           ? soundOfLastMove(*game)
              : heard.pencilled > before.pencilled ? sounds::mark()
                                                   : sounds::unmark());
    }
}

void GameSounds::followLesson()
{
    const int movesBefore = m_lesson.moves;
    const Game *game = m_model.onShow.lessonGame();
    const bool isSame = game && game == m_lesson.game;
    follow(m_lesson, game);
    // A scratch board that happens to be clear is no win, and a lesson's own board earns no stars.
    if (isSame && m_lesson.moves > movesBefore && game->isSolved() && !m_model.onShow.hasScratch())
        sound(sounds::win());
}

void GameSounds::followSettings()
{
    const bool wasMuted = m_speaker.isMuted();
    m_speaker.setMuted(!m_model.profile.settings().soundOn);
    if (wasMuted)
        sound(sounds::press(0));
}

void GameSounds::celebrate()
{
    const std::optional<Result> &result = m_model.session.game().notes().result;
    const int stars = result ? result->stars(m_model.session.analysis().start().fewestPresses()) : 0;
    sound(sounds::win());
    for (int star = 1; star <= stars; ++star)
        sound(sounds::star(star, WinCard::landingOf(star)));
}

void GameSounds::sound(const Chime &sound)
{
    if (m_speaker.isMuted())
        return;
    m_speaker.play(sound);
    emit sounded(sound);
}

bool GameSounds::takeTurn()
{
    // Faster than a hand can click, so it thins out only a playback or a key that is held down.
    constexpr std::chrono::milliseconds shortestGap(45);
    const std::chrono::milliseconds now = m_model.environment.steadyTime();
    if (m_sameEvent.isActive() || (m_lastMove && now - *m_lastMove < shortestGap))
        return false;
    m_lastMove = now;
    m_sameEvent.start(0);
    return true;
}

} // namespace fliptile
