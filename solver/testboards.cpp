#include "solver/testboards.h"

#include "solver/allplans.h"
#include "solver/analyze.h"
#include "solver/reduce/parts.h"
#include "solver/reduce/planspace.h"
#include "solver/reduce/systemcache.h"
#include "solver/support/random.h"

#include <algorithm>

// Every number in this file and the order of every draw decide which board a seed gives, and so are frozen.

namespace fliptile {

namespace {

using Result = std::variant<Puzzle, KindFailure>;

/// How often rules that come from the seed are drawn, while they allow no board of the kind.
constexpr int mostDrawsOfRules = 256;

/// A tie is proven where no independent part has more than 2^this plans, and on classic boards up to `provenSide`.
constexpr int classicBits = 42;
constexpr int packedBits = 32; ///< with two or three colours
constexpr int byteBits = 26;
constexpr int provenSide = 100;
/// Up to 2^this plans, all of a board's ties are listed, and attempts are cheap.
constexpr int listedBits = 12;
/// The attempts at a tie cover about so many cells in all, within the bounds below.
constexpr int cellsTried = 1 << 18;
constexpr int fewestAttempts = 32;
constexpr int mostAttempts = 512;
/// One in so many of them may go to finding a better tie than the first.
constexpr int choosyShare = 4;

Result unsolvableBoard(Puzzle puzzle, Size size, const Algebra &algebra, Random &random, const std::stop_token &stop)
{
    if (algebra.solvableOneIn == PlanCount())
        return KindFailure::Impossible;
    // At least every second board will do.
    const std::shared_ptr<const System> system = systemFor(size, puzzle.rules);
    puzzle.board = Board(size);
    while (!stop.stop_requested()) {
        for (Grid::Value &value : puzzle.board.values())
            value = static_cast<Grid::Value>(random.below(puzzle.rules.colors));
        puzzle.rules.lightless().clear(puzzle.board);
        bool isSolvable = false;
        puzzle.forEachDifference([&](const Board &board) { isSolvable |= system->firstPlan(board).has_value(); });
        if (!isSolvable)
            return puzzle;
    }
    return KindFailure::Cancelled;
}

/// Whether the first plan is the smaller with each row read from the right. That is the order of a loop over bit masks
/// whose lowest bit is the first column.
bool isSmallerFromTheRight(const Plan &a, const Plan &b)
{
    for (int row = 0; row < a.size().rows; ++row) {
        for (Cell cell{row, a.size().columns - 1}; cell.column >= 0; --cell.column) {
            if (a.at(cell) != b.at(cell))
                return a.at(cell) < b.at(cell);
        }
    }
    return false;
}

/// Two plans of one board differ by a *step*: presses that change nothing or, with Goal::Either, every cell alike. If
/// the plans are equally long, the step's presses are a multiple of the colours. So this draws such a step, splits it
/// between two plans, and asks the solver whether their board has a shorter one.
class TieMaker
{
public:
    TieMaker(Puzzle puzzle, Size size, const Algebra &algebra, Random &random, const std::stop_token &stop)
        : m_puzzle(std::move(puzzle)),
          m_size(size),
          m_colors(m_puzzle.rules.colors),
          m_algebra(algebra),
          m_random(random),
          m_stop(stop),
          m_targets(m_puzzle.goal.targets(size, m_puzzle.rules)),
          m_system(systemFor(size, m_puzzle.rules))
    {
        for (std::size_t color = 1; color < m_targets.size() && !m_shift; ++color)
            m_shift = m_system->firstPlan(m_targets[color].boardOf(size));
    }

    Result run()
    {
        if (!hasEvenStep())
            return KindFailure::Impossible;
        if (!isInReach())
            return KindFailure::OutOfReach;
        const bool lists = m_algebra.plans.bits() <= listedBits;
        const int attempts = std::clamp(cellsTried / m_size.cellCount(), fewestAttempts, mostAttempts);
        Result result = KindFailure::NotFound;
        for (int attempt = 0; attempt < attempts && !m_stop.stop_requested(); ++attempt) {
            if (attempt > attempts / choosyShare && std::holds_alternative<Puzzle>(result))
                break;
            const Plan plan = halfOf(drawEvenStep(), attempt % 2 == 1);
            const Puzzle puzzle = solvedBy(plan);
            if (!lists) {
                const std::optional<int> fewest = solve(puzzle, {}, m_stop).fewestPresses();
                if (fewest == plan.presses())
                    return puzzle;
                continue;
            }
            const std::vector<Plan> ties = allPlans(puzzle, {}, m_stop).plans;
            if (ties.size() < 2)
                continue;
            // The best board fails a loop over masks whether that keeps the first of its ties or the last.
            const auto ends = std::ranges::minmax_element(ties, isSmallerFromTheRight);
            if (ends.min != ties.begin() && ends.max != ties.begin())
                return puzzle;
            if (!std::holds_alternative<Puzzle>(result))
                result = puzzle;
        }
        return result;
    }

private:
    /// Every step is a combination of these: the quiet patterns, and the shift if there is one.
    [[nodiscard]] int generatorCount() const { return m_algebra.nullity + (m_shift ? 1 : 0); }
    [[nodiscard]] Plan generator(int index) const
    {
        return index < m_algebra.nullity ? m_algebra.quietPattern(index) : m_shift.value();
    }
    [[nodiscard]] bool isEven(const Plan &step) const { return !step.isAll(0) && step.presses() % m_colors == 0; }

    /// Among more steps than colours, two leave the same remainder, and their difference is even.
    [[nodiscard]] bool hasEvenStep() const
    {
        std::vector<Plan> steps{Plan(m_size)};
        for (std::size_t known = 0; known < steps.size(); ++known) {
            for (int index = 0; index < generatorCount(); ++index) {
                Plan step = steps[known].plus(generator(index), m_colors);
                if (std::ranges::count(steps, step) > 0)
                    continue;
                if (isEven(step) || std::ssize(steps) == m_colors)
                    return true;
                steps.push_back(std::move(step));
            }
        }
        return false;
    }

    [[nodiscard]] bool isInReach() const
    {
        if (m_puzzle.rules.isClassic())
            return m_algebra.plans.bits() <= classicBits || std::max(m_size.rows, m_size.columns) <= provenSide;
        const std::vector<SpacePart> parts = partsOf(*m_system->signatures([] { return false; }));
        int bits = parts.empty() ? m_algebra.plans.bits() : 0;
        for (const SpacePart &part : parts)
            bits = std::max(bits, PlanSpace{part.signatures, Plan()}.planCount().bits());
        return bits <= (m_system->modulus().isInBytes() ? byteBits : packedBits);
    }

    /// Adds generators until the sum is even, which keeps it small: a step that holds a smaller one seldom gives a tie.
    Plan drawEvenStep()
    {
        Plan step(m_size);
        while (!isEven(step) || m_random.below(3) == 0) {
            const Plan added = generator(m_random.below(generatorCount()));
            step = step.plus(added, m_colors, 1 + m_random.below(m_colors - 1));
        }
        return step;
    }

    /// A plan that is as long with the step as without. The step takes some cells round to 0, each of which loses as
    /// many presses as there are colours. Those where it is largest get there from the fewest presses.
    Plan halfOf(const Plan &step, bool withOtherPresses)
    {
        std::vector<int> cells = Deck(m_size.cellCount()).dealAll(m_random);
        std::ranges::stable_sort(cells, std::greater(), [&](int cell) { return step.values()[cell]; });
        Plan plan(m_size);
        int wraps = step.presses() / m_colors;
        constexpr int oneInSoMany = 4;
        for (const int cell : cells) {
            if (wraps-- > 0)
                plan.values()[cell] = static_cast<Grid::Value>(m_colors - step.values()[cell]);
            else if (withOtherPresses && step.values()[cell] == 0
                     && m_puzzle.rules.canPress(m_size, m_size.cellAt(cell)))
                plan.values()[cell] = m_random.below(oneInSoMany) == 0 ? 1 : 0;
        }
        return plan;
    }

    Puzzle solvedBy(const Plan &plan)
    {
        const Target &target = m_targets[m_random.below(static_cast<int>(m_targets.size()))];
        Puzzle puzzle = m_puzzle;
        puzzle.board = puzzle.rules.applied(target.boardOf(m_size), Plan(m_size).plus(plan, m_colors, -1));
        return puzzle;
    }

    Puzzle m_puzzle; ///< the goal and the rules, with no board
    Size m_size;
    int m_colors;
    const Algebra &m_algebra;
    Random &m_random;
    const std::stop_token &m_stop;
    std::vector<Target> m_targets;
    std::shared_ptr<const System> m_system;
    std::optional<Plan> m_shift; ///< with Goal::Either, a plan that changes every cell by the least that any can
};

} // namespace

std::variant<Puzzle, KindFailure> generateKind(TestBoardKind kind, const Recipe &recipe, const std::stop_token &stop)
{
    Random random(recipe.seed);
    for (int draw = 0; draw < mostDrawsOfRules; ++draw) {
        const Puzzle blank = drawGoalAndRules(recipe, random);
        const std::optional<Algebra> algebra = analyze(recipe.size, blank.rules, blank.goal, stop);
        if (!algebra)
            return KindFailure::Cancelled;
        Result result = kind == TestBoardKind::Tie ? TieMaker(blank, recipe.size, *algebra, random, stop).run()
                                                   : unsolvableBoard(blank, recipe.size, *algebra, random, stop);
        if (stop.stop_requested())
            return KindFailure::Cancelled;
        if (std::holds_alternative<Puzzle>(result) || blank.rules == recipe.rules)
            return result;
    }
    return KindFailure::NotFound;
}

} // namespace fliptile
