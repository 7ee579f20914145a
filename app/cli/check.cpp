#include "cli/commands.h"
#include "cli/common/loading.h"
#include "cli/common/searcher.h"
#include "cli/verdict.h"

namespace fliptile::cli {

Status runCheck(const Arguments &arguments)
{
    const PuzzleList puzzles = loadPuzzles(arguments.files.first(), arguments);
    const std::vector<Answer> answers =
        loadAnswers(arguments.files.last(), bytesOf(arguments.files.last()), puzzles, arguments);
    Searcher searcher(arguments, answers.size());
    bool faulted = false;
    bool unproven = false;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (searcher.isInterrupted()) {
            searcher.tellInterruptedAt(index);
            unproven = true;
            break;
        }
        const Puzzle puzzle = puzzles[index];
        const Answer &answer = answers[index];
        const Verdict verdict = verdictOn(answer, puzzle, arguments.acceptsTies, [&] {
            Solution solution = searcher.search(puzzle, index, answer);
            if (!solution.isProven())
                searcher.tellUnproven(index, solution.plan().value_or(*answer));
            return solution;
        });
        print(verdict.text.toUtf8() + '\n');
        faulted |= verdict.status == Status::NotOptimal;
        unproven |= verdict.status == Status::NoProof;
    }
    return faulted ? Status::NotOptimal : unproven ? Status::NoProof : Status::Answered;
}

} // namespace fliptile::cli
