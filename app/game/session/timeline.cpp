#include "game/session/timeline.h"

#include <algorithm>

namespace fliptile {

namespace {

/// A start reads these, so they are few.
constexpr std::size_t stepsRemembered = 12;

bool areNeighbours(const Game &a, const Game &b)
{
    return a.pack() == b.pack()
           || (std::holds_alternative<FromLevel>(a.origin()) && std::holds_alternative<FromLevel>(b.origin()));
}

/// When the attempt that was last in play from this origin was begun.
std::optional<Stamp> lastFrom(const Origin &origin, const Attempts &attempts)
{
    std::optional<Stamp> found;
    for (const auto &[begun, game] : attempts.games) {
        if (game.origin() == origin && found != attempts.last)
            found = begun;
    }
    return found;
}

/// A won level is for trying again, but a day has only the one puzzle, and its result may be wanted for copying.
bool goesOn(const Game &game)
{
    return !game.isSolved() || game.isDaily();
}

/// The puzzle, and those whose plan may be its own: with one colour for "alike", and with two colours swapped.
std::vector<Puzzle> guisesOf(const Puzzle &puzzle)
{
    std::vector<Puzzle> guises{puzzle};
    if (puzzle.goal == Goal::Either) {
        for (const Goal::Kind kind : {Goal::Off, Goal::On})
            guises.emplace_back(puzzle).goal = kind;
    }
    const std::size_t swapped = puzzle.rules.colors == 2 && !puzzle.goal.board() ? guises.size() : 0;
    for (std::size_t index = 0; index < swapped; ++index) {
        Puzzle other = guises[index];
        for (Grid::Value &value : other.board.values())
            value = value == 0 ? 1 : 0;
        other.rules.lightless().clear(other.board);
        if (other.goal != Goal::Either)
            other.goal = other.goal == Goal::Off ? Goal::On : Goal::Off;
        guises.push_back(std::move(other));
    }
    return guises;
}

} // namespace

Timeline::Timeline(WorkStore &store, Game opening) : m_store(&store)
{
    visit(std::move(opening));
}

QStringList Timeline::otherIds() const
{
    QStringList ids;
    for (const Step &step : m_steps) {
        if (step.work->isKept && step.work.get() != &work() && !ids.contains(step.work->id))
            ids << step.work->id;
    }
    return ids;
}

void Timeline::settle()
{
    if (hasLater())
        turnTo(Step(m_steps[m_current]));
}

void Timeline::turnTo(const Step &step)
{
    // However long ago they were played, the other attempts are within reach of whoever opens the puzzle.
    std::vector<Step> steps;
    for (const auto &attempt : step.work->as<Attempts>().games) {
        if (const Step other{step.work, attempt.first}; std::ranges::count(m_steps, other) == 0 && other != step)
            steps.push_back(other);
    }
    std::erase(m_steps, step);
    m_steps.insert(m_steps.end(), steps.begin(), steps.end());
    m_steps.push_back(step);
    for (auto oldest = m_steps.begin(); oldest != m_steps.end() && m_steps.size() > stepsRemembered;)
        oldest = oldest->work == step.work ? oldest + 1 : m_steps.erase(oldest);
    m_current = m_steps.size() - 1;
}

void Timeline::begin(Game game)
{
    settle();
    const WorkPointer work = m_store->add(workOn(game.start()));
    // However many boards are practised, the player's own game waits just behind.
    while (game.practised() && !m_steps.empty() && m_steps.back().game().practised())
        m_steps.pop_back();
    auto &games = work->as<Attempts>().games;
    const WorkPointer deleted = games.empty() ? m_store->find(deletedPrefix + work->id) : nullptr;
    const Attempts &before = (deleted ? deleted : work)->as<Attempts>();
    game.notes().help = std::max(game.notes().help, before.helpThatLasts());
    if (const std::optional<Stamp> last = lastFrom(game.origin(), before); last && game.isDaily()) {
        game.notes().time = before.games.at(*last).notes().time;
        game.notes().isOfItsDay |= before.games.at(*last).notes().isOfItsDay;
    }
    const auto twin = std::ranges::find_if(games, [&game](const auto &each) {
        const Game &other = each.second;
        return other.origin() == game.origin() && other.moves() == game.moves() && other.movesMade() == game.movesMade()
               && other.notes() == game.notes();
    });
    const Stamp begun = twin == games.end() ? m_store->stamp() : twin->first;
    games.insert_or_assign(begun, std::move(game));
    work->as<Attempts>().last = begun;
    turnTo({work, begun});
}

void Timeline::visit(Game game)
{
    settle();
    const WorkPointer work = m_store->add(workOn(game.start()));
    if (!m_steps.empty() && current().isUntouched() && areNeighbours(current(), game))
        m_steps.pop_back();
    if (const std::optional<Stamp> begun = lastFrom(game.origin(), work->as<Attempts>())) {
        if (const Step step{work, *begun}; goesOn(step.game())) {
            step.game() = step.game().movedTo(game.pack(), game.index());
            step.game().notes().isOfItsDay |= game.notes().isOfItsDay;
            return turnTo(step);
        }
    }
    begin(std::move(game));
}

void Timeline::open(const WorkPointer &work)
{
    settle();
    turnTo({work, work->as<Attempts>().last});
}

void Timeline::prepend(Timeline earlier)
{
    std::erase_if(earlier.m_steps, [this](const Step &step) { return std::ranges::count(m_steps, step) > 0; });
    m_steps.insert(m_steps.begin(), earlier.m_steps.begin(), earlier.m_steps.end());
    m_current += earlier.m_steps.size();
}

void Timeline::forget(const WorkId &id, Game spare)
{
    settle();
    std::erase_if(m_steps, [&id](const Step &step) { return step.work->id == id; });
    if (m_steps.empty())
        visit(std::move(spare));
    m_current = m_steps.size() - 1;
}

void Timeline::keep()
{
    const Step &step = m_steps[m_current];
    step.work->as<Attempts>().last = step.begun;
    m_store->keep(step.work);
}

void Timeline::followPack()
{
    Game &game = current();
    m_pack = m_store->find(game.pack()->id);
    const ShelvedPack *shelved = m_pack ? &m_pack->as<ShelvedPack>() : nullptr;
    if (shelved && shelved->pack == game.pack())
        return;
    const bool isAlone = game.pack()->puzzles.size() == 1;
    if (const auto place =
            shelved ? shelved->pack->placeOf(game.start(), isAlone ? shelved->place : game.index()) : std::nullopt)
        game = game.movedTo(shelved->pack, *place);
    else if (!isAlone && !game.pack()->id.isEmpty())
        game = game.movedTo(packOf(game.start(), *game.pack()), 0);
}

bool Timeline::recordHelp(Help help, const WorkPointer &work)
{
    bool isNews = false;
    for (auto &attempt : work->as<Attempts>().games) {
        Help &noted = attempt.second.notes().help;
        isNews = isNews || noted < help;
        noted = std::max(noted, help);
    }
    if (isNews && work.get() == &this->work())
        keep();
    else if (isNews)
        m_store->keep(work);
    return isNews;
}

bool Timeline::recordHelp(Help help, std::span<const Puzzle> boards)
{
    bool isNews = false;
    for (const WorkPointer &work : worksOn(boards))
        isNews |= recordHelp(help, work);
    return isNews;
}

std::vector<WorkPointer> Timeline::worksOn(std::span<const Puzzle> boards) const
{
    std::vector<WorkPointer> works;
    for (const Puzzle &board : boards) {
        if (board.isSolved())
            continue;
        for (const Puzzle &guise : guisesOf(board)) {
            if (WorkPointer work = m_store->find(gameIdOf(guise)))
                works.push_back(std::move(work));
            for (const Step &step : m_steps) {
                if (step.game().position().posesSameAs(guise))
                    works.push_back(step.work);
            }
        }
    }
    return works;
}

bool Timeline::recordWin(bool hasSeenPlan)
{
    Game::Notes &notes = current().notes();
    const int presses = current().score();
    if (notes.result && notes.result->presses == presses)
        return false;
    std::optional<int> seen = notes.result ? notes.result->seen : hasSeenPlan ? std::optional(0) : std::nullopt;
    const auto see = [&seen](int length) { seen = std::min(length, seen.value_or(length)); };
    if (notes.result && notes.result->presses < presses)
        see(notes.result->presses);
    for (const WorkPointer &attempts : {m_steps[m_current].work, m_store->find(deletedPrefix + work().id)}) {
        if (!attempts)
            continue;
        for (const auto &attempt : attempts->as<Attempts>().games) {
            const Game::Notes &other = attempt.second.notes();
            if (&other == &notes)
                continue;
            if (other.help != Help::None)
                see(0);
            else if (other.result)
                see(std::min(other.result->presses, other.result->seen.value_or(other.result->presses)));
        }
    }
    notes.result = Result{presses, notes.time, notes.help, seen};
    return true;
}

void Timeline::recordTime(std::chrono::milliseconds time)
{
    for (auto &attempt : m_steps[m_current].work->as<Attempts>().games) {
        Game &game = attempt.second;
        if (&game == &current() || (game.isDaily() && game.origin() == current().origin()))
            game.notes().time = time;
    }
}

} // namespace fliptile
