#include "game/core.h"

#include "game/daily.h"
#include "game/series.h"

namespace fliptile {

namespace {

Timeline openingTimeline(SavedGames &saved, const Progress &progress)
{
    if (saved.timeline)
        return *std::exchange(saved.timeline, std::nullopt);
    return Timeline(levelGame(progress.firstUnsolvedLevel()));
}

} // namespace

Core::Core(Environment given)
    : environment(std::move(given)),
      profile(environment),
      slot(environment.dataFolder, profile),
      session(openingTimeline(slot.loaded(), profile.progress()), searches, environment),
      hints(session),
      dealer(session),
      autosave(slot, session, draft, profile)
{
    QObject::connect(&session, &Session::won, &profile, [this] { profile.recordWin(session.game()); });
    QObject::connect(&dealer, &Dealer::dealt, &profile, [this](Recipe recipe) {
        recipe.seed = 0;
        profile.set(&Settings::recipe, std::move(recipe));
    });
    const auto applySpeed = [this] { hints.setSpeed(Hints::speeds.at(profile.settings().playbackSpeed)); };
    QObject::connect(&profile, &Profile::settingsChanged, &hints, applySpeed);
    applySpeed();
}

void Core::dealAgain()
{
    Recipe recipe = profile.settings().recipe;
    recipe.seed = environment.pickSeed();
    dealer.deal(recipe);
}

void Core::playDaily()
{
    Game game = dailyGame(today());
    if (const auto won = profile.progress().dailies.find(today()); won != profile.progress().dailies.end())
        game.notes().help = won->second.help;
    session.visit(std::move(game));
}

void Core::openEditor()
{
    hints.stopPlayback();
    if (draft.isUnfinished())
        draft.reopen();
    else
        editGameBoard();
}

void Core::editGameBoard()
{
    // The par of a position is the number of presses left, which in a game for stars would be help.
    const Game &game = session.game();
    draft.open(game.isScored() ? game.start() : game.position());
}

void Core::catchUpWithOtherWindows()
{
    profile.refreshProgress();
    autosave.takeOverIfFree();
}

void Core::playNextPuzzle()
{
    if (std::optional<Game> next = neighbour(session.game(), 1))
        session.visit(std::move(*next));
    else
        dealAgain();
}

} // namespace fliptile
