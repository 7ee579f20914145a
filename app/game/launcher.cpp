#include "game/launcher.h"

#include "formats/common/messages.h"
#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include <QFileInfo>

namespace fliptile {

void Launcher::dealAfresh(Recipe recipe)
{
    recipe.seed = m_parts.environment.pickSeed();
    m_parts.dealer.deal(recipe);
}

void Launcher::dealAgain()
{
    dealAfresh(m_parts.profile.settings().recipe);
}

void Launcher::practise(Technique technique)
{
    dealAfresh(practiceRecipe(technique, 0));
}

void Launcher::playDaily(FromDaily daily)
{
    const auto play = [this, daily](PackPointer pack) {
        Game game(std::move(pack), 0, daily);
        game.notes().isOfItsDay = daily.date == today();
        m_parts.session.visit(std::move(game));
    };
    if (daily.isLogic)
        m_parts.dealer.deal(dailyRecipe(daily), [play](Deal made) { play(packOf(std::move(made.puzzle))); });
    else
        play(dailyGame(daily.date).pack());
}

std::optional<Game> Launcher::gameUnderWay(FromDaily daily, const Puzzle &puzzle) const
{
    if (const WorkPointer work = m_parts.store.find(gameIdOf(puzzle))) {
        for (const auto &attempt : work->as<Attempts>().games) {
            if (const Game &game = attempt.second; game.origin() == Origin(daily) && game.canUndo() && !game.isSolved())
                return game;
        }
    }
    return std::nullopt;
}

void Launcher::playNextPuzzle()
{
    const Game &game = m_parts.session.game();
    const auto *daily = std::get_if<FromDaily>(&game.origin());
    const auto *recipe = std::get_if<Recipe>(&game.origin());
    if (std::optional<Game> next = neighbour(game, 1))
        m_parts.session.visit(std::move(*next));
    else if (daily && daily->isLogic)
        dealAfresh(dailyRecipe(*daily));
    else if (recipe && recipe->logic)
        dealAfresh(*recipe);
    else
        dealAgain();
}

void Launcher::open(Reading reading, const PackFile &file, Destination destination)
{
    Document &document = reading.document;
    Pack pack{document.title.empty() ? printable(QFileInfo(file.path).completeBaseName())
                                     : QString::fromStdString(document.title),
              std::move(document.puzzles), reading.symbols};
    const History history = std::move(document.history).value_or(History{});
    if (destination == Destination::PageOnShow && m_parts.draft.isOpen() && pack.puzzles.size() == 1)
        return m_parts.draft.take(Game(packOf(pack.puzzles.front()), 0, FromPack{}, history).position());
    const ShelvedPack &shelved = *m_parts.shelf.find(m_parts.shelf.takeOpened(std::move(pack), file));
    // A single board always opens as its file shows it.
    if (shelved.pack->puzzles.size() == 1)
        m_parts.session.begin(Game(shelved.pack, 0, FromPack{}, history));
    else
        playPack(shelved.pack->id, shelved.place);
}

void Launcher::playPack(const WorkId &id, int index)
{
    m_parts.session.visit(m_parts.shelf.gameOn(id, index));
}

void Launcher::reopen(const WorkId &id)
{
    const WorkPointer work = m_parts.store.find(id);
    if (work && std::holds_alternative<Attempts>(work->content)) {
        work->as<Attempts>().last = work->as<Attempts>().shown();
        m_parts.session.open(work);
    } else if (work && std::holds_alternative<Drawing>(work->content)) {
        m_parts.store.keep(work);
        m_parts.draft.resume(*work);
        m_parts.draft.reopen();
    }
}

void Launcher::openDraft()
{
    if (m_parts.draft.exists())
        m_parts.draft.reopen();
    else
        m_parts.draft.open({Board(Recipe().size)});
}

void Launcher::editBoard()
{
    if (m_parts.draft.isUnfinished())
        openDraft();
    else
        takeGameBoard();
}

void Launcher::takeGameBoard()
{
    const Game &game = m_parts.session.game();
    m_parts.draft.open(game.isSolved() ? game.start() : game.position());
}

void Launcher::playDraft(bool wasPlanShown)
{
    m_parts.draft.markFinished();
    const PackPointer pack = packOf(m_parts.draft.puzzle());
    m_parts.session.begin(Game(pack, 0));
    if (wasPlanShown)
        m_parts.helpRecorder.notePlansGiven(pack->puzzles);
}

} // namespace fliptile
