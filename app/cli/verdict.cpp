#include "cli/verdict.h"

#include "cli/common/searcher.h"
#include "formats/common/messages.h"
#include "geometry/geometry.h"

namespace fliptile::cli {

namespace {

/// A first plan or a witness. That is known at once, unless the board has numbers: then it may have neither.
Solution firstLookAt(const Puzzle &puzzle)
{
    std::stop_source found;
    const SolveOptions options{.threads = 1,
                               .timeLimit = std::chrono::seconds(puzzle.rules.numbers.empty() ? 0 : 10),
                               .onBetterPlan = [&found](const Plan &) { found.request_stop(); }};
    return solve(puzzle, options, found.get_token());
}

/// The first press that cannot be made, or else the first number or cell that is not met.
QString faultOf(const Puzzle &puzzle, const Plan &plan)
{
    const Size size = plan.size();
    const Geometry geometry = Geometry::of(puzzle);
    for (int index = 0; index < size.cellCount(); ++index) {
        if (const Cell cell = size.cellAt(index); plan.at(cell) != 0 && !puzzle.rules.canPress(size, cell)) {
            return QStringLiteral("the plan presses %1, which %2")
                .arg(geometry.name(cell), puzzle.rules.holes.contains(cell)    ? "is a hole"
                                          : puzzle.rules.locked.contains(cell) ? "is locked"
                                                                               : "has no links and cannot be pressed");
        }
    }
    const Puzzle after{puzzle.rules.applied(puzzle.board, plan), puzzle.goal, puzzle.rules};
    for (const auto &[cell, left] : after.numbersLeft()) {
        if (const int number = puzzle.rules.numbers.at(cell); left != 0)
            return QStringLiteral("the number %1 in %2 gets %3")
                .arg(QString::number(number), geometry.name(cell), pressesText(number - left));
    }
    const Target target = after.nearestTarget();
    const Board misses = target.takenFrom(after.board, after.rules.colors);
    const Cell first = misses.firstNonZero().value();
    QString text = (geometry.tile() == Tile::Square ? "the cell in " : "") + geometry.name(first);
    if (puzzle.rules.colors == 2 || (puzzle.rules.colors == 3 && puzzle.goal == Goal::Off))
        text += target.at(first) == 0 ? " stays lit" : " stays unlit";
    else
        text += QStringLiteral(" ends as %1, not %2").arg(after.board.at(first)).arg(target.at(first));
    if (const int others = misses.countNonZero() - 1; others > 0)
        text += QStringLiteral(", with %1 more").arg(others);
    return text;
}

Verdict judgeInvalid(const Puzzle &puzzle, const Plan &plan)
{
    const QString text = "wrong - " + faultOf(puzzle, plan);
    return {Status::NotOptimal, firstLookAt(puzzle).witness() ? text + "; no plan solves this board" : text};
}

Verdict judgeValid(const Geometry &geometry, const Plan &plan, const Solution &solution, bool acceptsTies)
{
    const Plan &best = solution.plan() ? *solution.plan() : plan;
    const QString presses = pressesText(plan.presses());
    if (const int extra = plan.presses() - best.presses(); extra > 0) {
        return {Status::NotOptimal, QStringLiteral("longer - %1, %2%3 too many")
                                        .arg(presses, solution.isProven() ? "" : "at least ", QString::number(extra))};
    }
    if (!solution.isProven())
        return {Status::NoProof, "unproven - valid with " + presses + ", but the search did not finish"};
    if (best == plan)
        return {Status::Answered, "optimal - " + presses};
    const auto cells = plan.values();
    const auto differs = std::mismatch(cells.begin(), cells.end(), best.values().begin()).first - cells.begin();
    return {acceptsTies ? Status::Answered : Status::NotOptimal,
            QStringLiteral("tie - %1, but the smallest such plan first differs in %2")
                .arg(presses, geometry.name(plan.size().cellAt(static_cast<int>(differs))))};
}

} // namespace

Verdict verdictOn(const Answer &answer, const Puzzle &puzzle, bool acceptsTies, const std::function<Solution()> &search)
{
    if (!answer) {
        const Solution first = firstLookAt(puzzle);
        if (!first.plan() && !first.witness())
            return {Status::NoProof, "unproven - no plan was found, but the search did not finish"};
        return first.plan() ? Verdict{Status::NotOptimal, "wrong - the board can be solved"}
                            : Verdict{Status::Answered, "optimal - no plan solves this board"};
    }
    return puzzle.isSolvedBy(*answer) ? judgeValid(Geometry::of(puzzle), *answer, search(), acceptsTies)
                                      : judgeInvalid(puzzle, *answer);
}

} // namespace fliptile::cli
