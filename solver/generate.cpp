#include "solver/generate.h"

#include "solver/drawnrules.h"
#include "solver/logic/setter.h"
#include "solver/reduce/systemcache.h"
#include "solver/search/sparse/informationsets.h"
#include "solver/solve.h"

#include <algorithm>
#include <numeric>

// Every number in this file and the order of every draw decide which puzzle a seed gives, and so are frozen. Of the
// solver it uses only facts that no better solver can change: the nullity, optimal plans, and which cells are
// independent.

namespace fliptile {

namespace {

using Reason = GenerateFailure::Reason;
using Result = std::variant<Deal, GenerateFailure>;

/// How hard to try for a par.
struct Effort {
    int classicBits = 0; ///< under the classic rules, pars are measured where there are at most 2^this plans
    int otherBits = 0;   ///< the same under other rules
    std::int64_t work = 0;
    int mostAttempts = 0;
};
constexpr Effort bandEffort{32, 24, 1 << 18, 256};
constexpr Effort exactEffort{42, 32, 1 << 24, 50'000};
/// An exact par is also measured on every classic board with no side longer than this.
constexpr int provenSide = 100;

class Generator
{
public:
    Generator(const Recipe &recipe, const std::stop_token &stop)
        : m_size(recipe.size), m_stop(stop), m_random(recipe.seed), m_puzzle(drawGoalAndRules(recipe, m_random))
    {
        const Rules &rules = m_puzzle.rules;
        for (int cell = 0; cell < m_size.cellCount(); ++cell) {
            if (rules.canPress(m_size, m_size.cellAt(cell)))
                m_pressable.push_back(cell);
        }
        const std::vector<Target> targets = m_puzzle.goal.targets(m_size, rules);
        m_target = targets[targets.size() > 1 ? m_random.below(static_cast<int>(targets.size())) : 0];
        m_system = systemFor(m_size, m_puzzle.rules);
        m_signatures = m_system->signatures([&] { return stop.stop_requested(); });
        if (recipe.goal == Goal::Either)
            m_inversion = m_system->firstPlan(targets[1].boardOf(m_size));
    }

    Result run(const std::variant<Difficulty, ExactPar> &target)
    {
        if (!m_signatures)
            return GenerateFailure{Reason::Cancelled};
        const std::optional<Plan> single = singlePress();
        if (!single)
            return GenerateFailure{Reason::NoPuzzle};
        const auto *exact = std::get_if<ExactPar>(&target);
        const Result result = exact ? withPar(exact->presses) : inBand(std::get<Difficulty>(target), *single);
        return m_stop.stop_requested() ? GenerateFailure{Reason::Cancelled} : result;
    }

private:
    Result inBand(Difficulty difficulty, const Plan &single)
    {
        const int scale = std::min(parCeiling(), (3 * mostPresses() * static_cast<int>(m_pressable.size()) + 4) / 5);
        const int level = static_cast<int>(difficulty);
        const int lowest = level == 0 ? std::max(1, scale / 5) : level * scale / 3 + 1;
        const int highest = std::max(lowest, (level + 1) * scale / 3);
        const int par = lowest + m_random.below(highest - lowest + 1);
        const int attempts = attemptsFor(bandEffort, false);
        const Deal dealt = dealOf(attempts > 0 ? climb(par, attempts) : toppedUp(Plan(m_size), par));
        return dealt.puzzle.isSolved() ? dealOf(single) : dealt;
    }

    Result withPar(int par)
    {
        if (const int ceiling = parCeiling(); par < 1 || par > ceiling)
            return GenerateFailure{Reason::ParImpossible, ceiling};
        const int attempts = attemptsFor(exactEffort, std::max(m_size.rows, m_size.columns) <= provenSide);
        if (attempts > 0) {
            if (const Plan plan = climb(par, attempts); plan.presses() == par)
                return dealOf(plan);
        } else if (const Plan plan = toppedUp(Plan(m_size), par); isSparseEnough(plan)) {
            return dealOf(plan);
        }
        return GenerateFailure{Reason::ParNotFound};
    }

    /// Tops a plan up to `par` presses and replaces it with its board's optimal plan, over and over, until nothing is
    /// lost. Returns the longest optimal plan that it met.
    Plan climb(int par, int attempts)
    {
        Plan plan(m_size);
        Plan longest = plan;
        for (int attempt = 0; attempt < attempts && longest.presses() < par; ++attempt) {
            Solution solution = solve(solvedBy(toppedUp(std::move(plan), par)), {}, m_stop);
            if (!solution.isProven() || m_stop.stop_requested())
                break;
            plan = std::move(solution).plan().value();
            if (plan.presses() > longest.presses())
                longest = plan;
        }
        return longest;
    }

    /// Whether disjoint information sets show that no plan is shorter: a shorter one would avoid one of them.
    bool isSparseEnough(const Plan &plan)
    {
        const int par = plan.presses();
        if (par > m_size.cellCount() / m_system->nullity())
            return false;
        std::vector<Plan> bases;
        solvedBy(plan).forEachDifference([&](const Board &difference) {
            if (std::optional<Plan> base = m_system->firstPlan(difference))
                bases.push_back(std::move(*base));
        });
        const std::uint64_t seed = m_random.next();
        return std::all_of(bases.begin(), bases.end(), [&](const Plan &base) {
            const PlanSpace space{*m_signatures, base};
            InformationSets sets(space, seed);
            for (int dealt = 0; dealt < par; ++dealt) {
                const auto choice = sets.next([&] { return m_stop.stop_requested(); });
                if (!choice || space.pressesUpTo(*choice, par) < par)
                    return false;
            }
            return true;
        });
    }

    /// How many boards may be solved in the search for a par; 0 where that would take too long.
    [[nodiscard]] int attemptsFor(const Effort &effort, bool everyClassicSize) const
    {
        constexpr int fewestAttempts = 2;
        const bool classic = m_puzzle.rules.isClassic();
        const int nullity = m_system->nullity();
        const int bits = m_system->planCount().bits();
        // With more than three colours, a scan of so many plans takes about as long as one of 2^this times as many.
        const int handicap = m_system->modulus().isInBytes() ? 6 : 0;
        if (!(classic && everyClassicSize) && bits + handicap > (classic ? effort.classicBits : effort.otherBits))
            return 0;
        const int searchBits =
            classic ? nullity / 2 + 1 : (handicap > 0 ? bits + handicap : nullity * mostPresses()) - 5;
        const std::int64_t work = m_size.cellCount() + (std::int64_t{1} << std::max(0, searchBits));
        return static_cast<int>(std::clamp<std::int64_t>(effort.work / work, fewestAttempts, effort.mostAttempts));
    }

    /// No par is above the average over a board's plans. They press a cell in steps of some divisor of the colours,
    /// from a least count below that step, and use each count equally often.
    [[nodiscard]] int parCeiling() const
    {
        const Modulus modulus = m_system->modulus();
        int halves = 0;
        for (const int cell : m_pressable) {
            const ConstRow signature = (*m_signatures)[cell];
            int step = std::gcd(modulus.value(), m_inversion ? m_inversion->values()[cell] : 0);
            for (int digit = modulus.leadingIndex(signature); digit < m_system->nullity() && step > 1; ++digit)
                step = std::gcd(step, modulus.at(signature, digit));
            halves += modulus.value() + step - 2;
        }
        return halves / 2;
    }

    /// A plan of one press whose board is not solved already. Without one, no board is a puzzle.
    [[nodiscard]] std::optional<Plan> singlePress() const
    {
        for (const int cell : m_pressable) {
            Plan plan(m_size);
            plan.values()[cell] = 1;
            if (!solvedBy(plan).isSolved())
                return plan;
        }
        return std::nullopt;
    }

    /// Adds random presses until the plan has `presses`.
    Plan toppedUp(Plan plan, int presses)
    {
        std::vector<int> room;
        room.reserve(static_cast<std::size_t>(m_size.cellCount()) * mostPresses());
        for (const int cell : m_pressable) {
            for (int times = plan.values()[cell]; times < mostPresses(); ++times)
                room.push_back(cell);
        }
        Deck deck(std::move(room));
        for (int missing = presses - plan.presses(); missing > 0 && deck.left() > 0; --missing)
            ++plan.values()[deck.deal(m_random)];
        return plan;
    }

    [[nodiscard]] Puzzle solvedBy(Plan plan) const
    {
        for (Grid::Value &times : plan.values())
            times = static_cast<Grid::Value>(m_system->modulus().negated(times));
        Puzzle puzzle = m_puzzle;
        puzzle.board = puzzle.rules.applied(m_target.boardOf(m_size), plan);
        return puzzle;
    }

    [[nodiscard]] Deal dealOf(const Plan &plan) const { return {solvedBy(plan), plan}; }

    /// The most presses that a plan gives one cell.
    [[nodiscard]] int mostPresses() const { return m_puzzle.rules.colors - 1; }

    Size m_size;
    const std::stop_token &m_stop;
    Random m_random;
    Puzzle m_puzzle; ///< the goal and the rules, with no board
    std::vector<int> m_pressable;
    Target m_target;
    std::shared_ptr<const System> m_system;
    const Matrix *m_signatures = nullptr;
    std::optional<Plan> m_inversion; ///< with Goal::Either, a plan that takes every cell a colour back, if there is one
};

Result dealLogic(const Recipe &recipe, const std::stop_token &stop)
{
    // Links, stencils or holes from the seed may leave no room for the difficulty, and are then drawn again.
    constexpr int mostDraws = 8;
    const auto *difficulty = std::get_if<Difficulty>(&recipe.target);
    Random random(recipe.seed);
    for (int draw = 0; difficulty && draw < mostDraws && !stop.stop_requested(); ++draw) {
        const Rules rules = drawGoalAndRules(recipe, random).rules;
        if (auto made = logic::setPuzzle(recipe.size, rules, *difficulty, recipe.logic.value(), random, stop))
            return Deal{std::move(made->first), std::move(made->second)};
        if (rules == recipe.rules)
            break;
    }
    return GenerateFailure{stop.stop_requested() ? Reason::Cancelled : Reason::NoLogic};
}

} // namespace

Puzzle drawGoalAndRules(const Recipe &recipe, Random &random)
{
    Puzzle puzzle{.goal = recipe.goal, .rules = recipe.rules};
    Rules &rules = puzzle.rules;
    if (recipe.drawsHoles)
        rules.holes = drawHoles(recipe.size, random);
    if (recipe.isHexagon)
        rules.holes = rules.holes.united(hexagonHoles(recipe.size));
    if (rules.shape.isPerCell() && rules.stencils.empty())
        rules.stencils = drawStencils(recipe.size, random);
    if (rules.shape.isLinks() && rules.links.empty())
        rules.links = drawLinks(recipe.size, rules.holes, random);
    if (recipe.goal == Goal::Match)
        puzzle.goal = Goal(drawTarget(recipe.size, rules, random));
    return puzzle;
}

Rules limitingRules(const Recipe &recipe)
{
    Rules rules = recipe.rules;
    if (recipe.drawsHoles || recipe.isHexagon)
        rules.holes = Holes({1, 1}, {true});
    return rules;
}

std::optional<Conflict> findConflict(const Recipe &recipe)
{
    if (recipe.logic && (recipe.rules.colors != 2 || recipe.goal != Goal::Off))
        return Conflict::NotLightsOut;
    const auto [shorter, longer] = std::minmax(recipe.size.rows, recipe.size.columns);
    if (recipe.logic && (shorter < LogicRecipe::shortestSide || longer > LogicRecipe::longestSide))
        return Conflict::NoLogicSize;
    return findConflict(recipe.size, limitingRules(recipe));
}

Recipe practiceRecipe(Technique technique, std::uint64_t seed)
{
    const int side = cluesOf(technique) == 1 ? 4 : 5;
    // Under the cross, two clues share two cells at most.
    const bool sharesMore = technique == Technique::OddOrEven || technique == Technique::ExactShare;
    return {.size = {side, side},
            .rules = {.shape = sharesMore ? Shape::named("block").value() : Shape()},
            .target = Difficulty::Easy,
            .seed = seed,
            .logic = LogicRecipe{.technique = technique}};
}

std::variant<Puzzle, GenerateFailure> generate(const Recipe &recipe, const std::stop_token &stop)
{
    Result result = deal(recipe, stop);
    if (auto *dealt = std::get_if<Deal>(&result))
        return std::move(dealt->puzzle);
    return std::get<GenerateFailure>(result);
}

std::variant<Deal, GenerateFailure> deal(const Recipe &recipe, const std::stop_token &stop)
{
    return recipe.logic ? dealLogic(recipe, stop) : Generator(recipe, stop).run(recipe.target);
}

} // namespace fliptile
