#include "cli/answering.h"
#include "cli/commands.h"
#include "cli/common/loading.h"
#include "cli/common/searcher.h"

namespace fliptile::cli {

namespace {

QByteArray reportOf(Report report, const Puzzle &puzzle, const Solution &solution)
{
    if (report == Report::Json)
        return '{' + jsonMembers(puzzle, solution) + "}\n";
    if (report == Report::Count)
        return solution.plan() ? QByteArray::number(solution.plan()->presses()) + '\n' : "Impossible\n";
    return solution.plan() ? planText(*solution.plan(), puzzle.rules.holes) : "IMPOSSIBLE\n";
}

void printListAsJson(const Puzzle &puzzle, const PlanList &list)
{
    print('{' + jsonMembers(puzzle, list.solution) + ",\"plans\":[");
    for (const Plan &plan : list.plans)
        print((&plan == list.plans.data() ? "" : ",") + jsonRows(plan, puzzle.rules.holes));
    print(list.end == PlanList::End::Complete ? R"(],"complete":true,"more":false})"
          : list.end == PlanList::End::Limit  ? R"(],"complete":false,"more":true})"
                                              : R"(],"complete":false,"more":null})");
    print("\n");
}

void printList(const Puzzle &puzzle, const PlanList &list)
{
    print(reportOf(Report::Plan, puzzle, list.solution));
    for (std::size_t index = 1; index < list.plans.size(); ++index)
        print('\n' + planText(list.plans[index], puzzle.rules.holes));
}

Status listEachBoard(const Arguments &arguments)
{
    const PuzzleList puzzles = loadPuzzles(arguments.files.first(), arguments);
    Searcher searcher(arguments, puzzles.size());
    Status status = Status::Answered;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const Puzzle puzzle = puzzles[index];
        const PlanList list = searcher.isInterrupted() ? PlanList() : searcher.searchAll(puzzle, index);
        if (!list.solution.plan() && !list.solution.witness()) {
            searcher.tellUnanswered(index);
            return Status::NoProof;
        }
        if (arguments.report == Report::Json) {
            printListAsJson(puzzle, list);
        } else {
            if (puzzles.size() > 1)
                print((index > 0 ? "\nBoard " : "Board ") + QByteArray::number(qulonglong{index} + 1) + '\n');
            printList(puzzle, list);
        }
        if (list.end == PlanList::End::Complete)
            continue;
        flushOutput();
        searcher.tellIncomplete(index, list);
        if (list.end != PlanList::End::Limit)
            status = Status::NoProof;
    }
    return status;
}

} // namespace

Status runSolve(const Arguments &arguments)
{
    if (arguments.listsAll)
        return listEachBoard(arguments);
    return answerEachBoard(arguments, [&](const Puzzle &puzzle, const Solution &solution, int) {
        print(reportOf(arguments.report, puzzle, solution));
    });
}

} // namespace fliptile::cli
