#include "cli/answering.h"

#include "cli/common/loading.h"
#include "cli/common/searcher.h"
#include "formats/common/gridspelling.h"

namespace fliptile::cli {

Status answerEachBoard(const Arguments &arguments, const Answerer &answer)
{
    const PuzzleList puzzles = loadPuzzles(arguments.files.first(), arguments);
    Searcher searcher(arguments, puzzles.size());
    Status status = Status::Answered;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const Puzzle puzzle = puzzles[index];
        const Solution solution = searcher.isInterrupted() ? Solution() : searcher.search(puzzle, index);
        if (!solution.plan() && !solution.witness()) {
            searcher.tellUnanswered(index);
            return Status::NoProof;
        }
        answer(puzzle, solution, puzzles.size() > 1 ? static_cast<int>(index + 1) : 0);
        if (solution.plan() && !solution.isProven()) {
            flushOutput();
            searcher.tellUnproven(index, *solution.plan());
            status = Status::NoProof;
        }
    }
    return status;
}

QByteArray jsonRows(const Grid &grid, const Holes &holes)
{
    std::string json;
    appendGrid(json, grid, {"[\"", 0, "\",\"", "\"]"}, holes);
    return QByteArray::fromStdString(json);
}

QByteArray jsonCell(Cell cell)
{
    return '[' + QByteArray::number(cell.row) + ',' + QByteArray::number(cell.column) + ']';
}

QByteArray jsonCells(const std::vector<Cell> &cells)
{
    QByteArrayList pairs;
    for (const Cell cell : cells)
        pairs << jsonCell(cell);
    return '[' + pairs.join(',') + ']';
}

QByteArray jsonMembers(const Puzzle &puzzle, const Solution &solution)
{
    const Size size = puzzle.board.size();
    const QByteArray start = "\"rows\":" + QByteArray::number(size.rows)
                             + ",\"columns\":" + QByteArray::number(size.columns)
                             + ",\"nullity\":" + QByteArray::number(nullityOf(size, puzzle.rules));
    if (const std::optional<Witness> &witness = solution.witness(); witness && witness->kind == Witness::Kind::Clues) {
        std::vector<Cell> clues;
        for (int place = 0; place < size.cellCount(); ++place) {
            if (witness->values()[place] != 0)
                clues.push_back(size.cellAt(place));
        }
        return start + ",\"solvable\":false,\"clues\":" + jsonCells(clues);
    }
    if (!solution.plan())
        return start + ",\"solvable\":false,\"witness\":" + jsonRows(solution.witness().value(), puzzle.rules.holes);
    return start + ",\"solvable\":true,\"presses\":" + QByteArray::number(solution.plan()->presses()) + ",\"proven\":"
           + (solution.isProven() ? "true" : "false") + ",\"plan\":" + jsonRows(*solution.plan(), puzzle.rules.holes);
}

} // namespace fliptile::cli
