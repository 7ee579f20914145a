#include "solver/logic/setter.h"

#include "solver/logic/argument.h"
#include "solver/logic/clues.h"
#include "solver/logic/steps.h"

#include <algorithm>
#include <map>
#include <utility>

// A candidate starts from a plan, with its number on every light. It then loses one piece of information after another,
// for as long as steps of the allowed size still finish it. Of several candidates that came out hard enough, the best
// is kept.
//
// Every number in this file and the order of every draw decide which puzzle a seed gives, and so are frozen. Only a
// recipe with a technique also depends on which argument a step is given.

namespace fliptile::logic {

namespace {

using Kind = Need::Kind;

/// Shares of the cells, in percent.
constexpr int pressedShare = 40;
constexpr int lockedShare = 6;
constexpr int openingShare = 15; ///< decided by single clues before any harder step
constexpr int lateShare = 33;    ///< decided before the last of the hardest steps
/// Switches that are made while all the numbers stand are what keeps numbers on the board. The later ones replace
/// lights that tell nothing. Both are for each difficulty.
constexpr std::array earlySwitchShare{20, 25, 26};
constexpr std::array switchShare{28, 33, 35};

/// From so many places on, a puzzle has two steps of the hardest kind.
constexpr int placesForTwoSteps = 49;
/// The candidates that are compared have about so many places in all, for each difficulty.
constexpr std::array placesCompared{2000, 1200, 600};
constexpr int placesTried = 60'000;

struct Candidate {
    Plan plan;
    std::vector<int> counts; ///< the presses that reach each place
    std::vector<Kind> kinds;
    std::vector<bool> open;
    int idleLights = 0; ///< each of them could go, and the puzzle would be no harder
};

/// How the steps went.
struct Course {
    std::array<int, mostCluesInAStep + 1> halts{}; ///< by the number of clues
    int decidedBeforeHardest = 0;                  ///< before the last halt with the most clues allowed
    int techniqueSteps = 0;
};

class Setter
{
public:
    Setter(Size size, const Rules &rules, Difficulty difficulty, const LogicRecipe &recipe, Random &random)
        : m_size(size),
          m_rules(rules),
          m_recipe(recipe),
          m_random(random),
          m_mostClues(std::max(static_cast<int>(difficulty) + 1, recipe.technique ? cluesOf(*recipe.technique) : 1)),
          m_wiring(std::make_shared<const Wiring>(size, rules))
    {
        for (int place = 0; place < size.cellCount(); ++place) {
            if (rules.canPress(size, size.cellAt(place)))
                m_pressable.push_back(place);
            if (rules.hasLight(size.cellAt(place)))
                m_lights.push_back(place);
            m_links += static_cast<int>(m_wiring->changedBy[place].size());
        }
    }

    std::optional<Candidate> run(const std::stop_token &stop)
    {
        std::optional<Candidate> best;
        int bestMerit = 0;
        // Where more than five presses reach a light, there are far more sets of clues, and a candidate counts for
        // more.
        const int placesInOne = std::max(m_size.cellCount(), m_links * m_links / (25 * m_size.cellCount()));
        for (int places = 0; places < (best ? placesCompared[m_mostClues - 1] : placesTried) && !stop.stop_requested();
             places += placesInOne) {
            Candidate candidate = draw();
            if (!makeFinish(candidate))
                continue;
            weaken(candidate, stop);
            if (const std::optional<int> merit = meritOf(candidate); merit && (!best || *merit > bestMerit)) {
                best = std::move(candidate);
                bestMerit = *merit;
            }
        }
        return best;
    }

    [[nodiscard]] Puzzle puzzleOf(const Candidate &candidate) const
    {
        Puzzle puzzle{.board = Board(m_size), .rules = m_rules};
        Rules &rules = puzzle.rules;
        rules.numbers.clear();
        for (const int place : m_lights) {
            const Cell cell = m_size.cellAt(place);
            if (candidate.kinds[place] == Kind::Nothing)
                rules.switches = rules.switches.with(m_size, cell, true);
            else
                puzzle.board.set(cell, candidate.counts[place] % 2);
            if (candidate.kinds[place] == Kind::Number)
                rules.numbers[cell] = candidate.counts[place];
        }
        for (const int place : m_pressable)
            rules.locked = rules.locked.with(m_size, m_size.cellAt(place), !candidate.open[place]);
        return puzzle;
    }

private:
    [[nodiscard]] int cellsIn(int share) const { return (static_cast<int>(m_pressable.size()) * share + 50) / 100; }

    Plan drawPlan()
    {
        // A large shape gets fewer presses, so that about four reach a light and its number has one digit.
        const int share = std::min(pressedShare, 400 * static_cast<int>(m_lights.size()) / m_links);
        Plan plan(m_size);
        Deck cells(m_pressable);
        for (int left = cellsIn(share - 4 + m_random.below(9)); left > 0; --left)
            plan.values()[cells.deal(m_random)] = 1;
        return plan;
    }

    Candidate draw()
    {
        const int places = m_size.cellCount();
        Candidate candidate{m_recipe.plan ? *m_recipe.plan : drawPlan(), std::vector<int>(places),
                            std::vector(places, Kind::Nothing), std::vector<bool>(places)};
        for (const int place : m_pressable) {
            candidate.open[place] = true;
            for (const int light : m_wiring->changes[place])
                candidate.counts[light] += candidate.plan.values()[place];
        }
        for (const int place : m_lights) {
            const bool isNumber = m_recipe.usesNumbers && candidate.counts[place] <= highestNumber;
            candidate.kinds[place] = isNumber ? Kind::Number : Kind::Light;
        }
        for (int locks = m_recipe.usesLocks ? cellsIn(lockedShare) : 0; locks > 0; --locks)
            lockOne(candidate, cluesIn(candidate));
        return candidate;
    }

    /// Locks one of the cells that are open in `clues` and not pressed, if there is one.
    bool lockOne(Candidate &candidate, const Clues &clues)
    {
        std::vector<int> places = m_pressable;
        std::erase_if(places, [&](int place) { return !clues.isOpen(place) || candidate.plan.values()[place] != 0; });
        if (places.empty())
            return false;
        candidate.open[Deck(std::move(places)).deal(m_random)] = false;
        return true;
    }

    /// Adds locks where the steps get stuck.
    bool makeFinish(Candidate &candidate)
    {
        for (Clues clues = cluesIn(candidate); !courseOf(clues); clues = cluesIn(candidate)) {
            if (!m_recipe.usesLocks || !lockOne(candidate, clues))
                return false;
        }
        return true;
    }

    void weaken(Candidate &candidate, const std::stop_token &stop)
    {
        const auto finishes = [&](std::optional<int> weakened = {}) {
            Clues clues = cluesIn(candidate);
            return !stop.stop_requested() && courseOf(clues, weakened);
        };
        const auto worksAs = [&](int place, Kind kind) {
            const Kind before = std::exchange(candidate.kinds[place], kind);
            const bool works = finishes(place);
            candidate.kinds[place] = before;
            return works;
        };
        // A locked switch would be no part of the puzzle.
        int switches = 0;
        const auto hasRoomForSwitch = [&](int place, int share) {
            return m_recipe.usesSwitches && switches < cellsIn(share) && candidate.open[place];
        };
        const auto makeSwitch = [&](int place) {
            candidate.kinds[place] = Kind::Nothing;
            ++switches;
        };

        for (const int place : Deck(m_lights).dealAll(m_random)) {
            if (m_recipe.usesNumbers && hasRoomForSwitch(place, earlySwitchShare[m_mostClues - 1])
                && worksAs(place, Kind::Nothing))
                makeSwitch(place);
        }
        for (const int place : Deck(m_lights).dealAll(m_random)) {
            if (candidate.kinds[place] == Kind::Number && worksAs(place, Kind::Light))
                candidate.kinds[place] = Kind::Light;
        }
        for (const int place : Deck(m_pressable).dealAll(m_random)) {
            if (!candidate.open[place]) {
                candidate.open[place] = true;
                candidate.open[place] = finishes();
            }
        }
        for (const int place : Deck(m_lights).dealAll(m_random)) {
            if (candidate.kinds[place] != Kind::Light || !worksAs(place, Kind::Nothing))
                continue;
            if (hasRoomForSwitch(place, switchShare[m_mostClues - 1]))
                makeSwitch(place);
            else
                ++candidate.idleLights;
        }
    }

    [[nodiscard]] Clues cluesIn(const Candidate &candidate) const
    {
        std::vector<Need> needs(m_size.cellCount());
        for (const int place : m_lights) {
            const Kind kind = candidate.kinds[place];
            needs[place] = {kind, kind == Kind::Number ? candidate.counts[place] : candidate.counts[place] % 2};
        }
        return {m_wiring, std::move(needs), candidate.open};
    }

    Technique techniqueOf(const Finding &finding)
    {
        const auto [known, isNew] = m_techniques.try_emplace(finding.overlap);
        if (isNew)
            known->second = argumentFor(finding.overlap).technique;
        return known->second;
    }

    /// Nothing unless the steps finish, from an easy way in and with no other technique in the place of the recipe's.
    ///
    /// If they finished before one clue was weakened, they do again once its cells are decided, and it ends there.
    std::optional<Course> courseOf(Clues &clues, std::optional<int> weakened = {})
    {
        Course course;
        bool isAsBefore = false;
        const int cells = clues.openCount();
        const auto visit = [&](const Halt &halt) {
            const int decided = cells - halt.openCount;
            if (halt.clueCount > 1 && decided < cellsIn(openingShare))
                return false;
            isAsBefore = weakened && !m_recipe.technique && clues.isSettled(*weakened);
            if (isAsBefore)
                return false;
            ++course.halts[halt.clueCount];
            if (halt.clueCount == m_mostClues)
                course.decidedBeforeHardest = decided;
            if (!m_recipe.technique || halt.clueCount != cluesOf(*m_recipe.technique))
                return true;
            return std::ranges::all_of(halt.findings, [&](const Finding &finding) {
                const bool isWanted = techniqueOf(finding) == m_recipe.technique;
                course.techniqueSteps += isWanted ? 1 : 0;
                return isWanted || halt.clueCount == 1;
            });
        };
        return follow(clues, m_mostClues, visit) || isAsBefore ? std::optional(course) : std::nullopt;
    }

    /// The higher, the better the puzzle. Nothing if it is not what was asked for.
    std::optional<int> meritOf(const Candidate &candidate)
    {
        Clues clues = cluesIn(candidate);
        const int locks = static_cast<int>(m_pressable.size()) - clues.openCount();
        const std::optional<Course> course = courseOf(clues);
        std::array<int, 3> ofKind{};
        int lit = 0;
        for (const int place : m_lights) {
            ++ofKind[static_cast<int>(candidate.kinds[place])];
            lit += candidate.kinds[place] != Kind::Nothing ? candidate.counts[place] % 2 : 0;
        }
        const auto [switches, plainLights, numbers] = ofKind;
        if (!course || lit == 0 || (m_recipe.usesNumbers ? numbers : locks) == 0)
            return std::nullopt;

        const int hardest = course->halts[m_mostClues];
        const bool needsTwo = m_size.cellCount() >= placesForTwoSteps && !m_recipe.technique;
        if (hardest < (needsTwo ? 2 : 1) || (needsTwo && course->decidedBeforeHardest < cellsIn(lateShare)))
            return std::nullopt;
        if (m_recipe.technique && course->techniqueSteps < (cluesOf(*m_recipe.technique) == 1 ? 2 : 1))
            return std::nullopt;

        // Taken one at a time, the steps pass through positions that the halts do not.
        const auto isRival = [this](const Step &step) {
            return step.technique != m_recipe.technique && step.clues.size() > 1
                   && cluesOf(step.technique) == cluesOf(m_recipe.technique.value());
        };
        if (m_recipe.technique && std::ranges::any_of(walk(puzzleOf(candidate)).steps, isRival))
            return std::nullopt;

        // The hard steps are what a puzzle is remembered for, but only so many of them are a pleasure.
        const int places = m_size.cellCount();
        int merit =
            6 * std::min(course->techniqueSteps, 1 + places / 2 / m_mostClues / m_mostClues) - 4 * candidate.idleLights;
        merit -= m_mostClues > 1 ? (m_mostClues > 2 ? 4 : 10) * std::abs(course->halts[2] - 1 - places / 20) : 0;
        merit -= m_mostClues > 2 ? 10 * std::abs(course->halts[3] - 1 - places / 36) : 0;
        // It should look like Lights Out, show each kind of cell, and not be one long chase.
        merit -= std::abs(2 * lit - plainLights - numbers);
        merit += (locks > 0 ? 4 : 0) + (switches > 0 ? 4 : 0) + 2 * std::min(numbers, cellsIn(25));
        return merit;
    }

    Size m_size;
    const Rules &m_rules;
    const LogicRecipe &m_recipe;
    Random &m_random;
    int m_mostClues;
    std::shared_ptr<const Wiring> m_wiring;
    std::vector<int> m_pressable;
    std::vector<int> m_lights;
    int m_links = 1; ///< from a press to a light, and one more to divide by
    std::map<Overlap, Technique> m_techniques;
};

/// Whether it presses only what can be pressed, and each cell once at most.
bool fits(const Plan &plan, Size size, const Rules &rules)
{
    for (int place = 0; plan.size() == size && place < size.cellCount(); ++place) {
        if (plan.values()[place] > (rules.canPress(size, size.cellAt(place)) ? 1 : 0))
            return false;
    }
    return plan.size() == size;
}

} // namespace

std::optional<std::pair<Puzzle, Plan>> setPuzzle(Size size, const Rules &rules, Difficulty difficulty,
                                                 const LogicRecipe &recipe, Random &random, const std::stop_token &stop)
{
    if (recipe.plan && !fits(*recipe.plan, size, rules))
        return std::nullopt;
    Setter setter(size, rules, difficulty, recipe, random);
    const std::optional<Candidate> best = setter.run(stop);
    if (!best || stop.stop_requested())
        return std::nullopt;
    return std::pair(setter.puzzleOf(*best), best->plan);
}

} // namespace fliptile::logic
