#include "cli/commands.h"
#include "cli/common/loading.h"
#include "formats/common/messages.h"
#include "formats/io/readfile.h"

#include <QRandomGenerator>

namespace fliptile::cli {

namespace {

/// The seed itself for board 0, and then the outputs of SplitMix64 started at it. Published seeds depend on this.
std::uint64_t seedOfBoard(std::uint64_t seed, std::uint64_t index)
{
    if (index == 0)
        return seed;
    std::uint64_t mixed = seed + index * 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
}

Recipe recipeOf(const Arguments &arguments)
{
    Recipe recipe = loadRecipe(arguments);
    recipe.isHexagon = arguments.wantsHexagon;
    if (arguments.wantsLogic) {
        recipe.logic = LogicRecipe();
        if (const std::optional<Conflict> conflict = findConflict(recipe))
            throw Failure{Status::BadInput, conflictText(*conflict, recipe.size, recipe.rules)};
    }
    if (qint64{recipe.size.cellCount()} * arguments.boards > maxInputBytes) {
        throw Failure{Status::BadInput, QStringLiteral("%1 of %2 would pass the limit of %3 MiB for a file")
                                            .arg(boardsText(arguments.boards), sizeText(recipe.size))
                                            .arg(maxInputBytes >> 20)};
    }
    return recipe;
}

QString kindFailureText(KindFailure failure, TestBoardKind kind, const Recipe &recipe)
{
    const QString size = sizeText(recipe.size);
    const bool isTie = kind == TestBoardKind::Tie;
    switch (failure) {
    case KindFailure::Impossible:
        return QStringLiteral("With this goal and these rules, %1 %2 board %3.")
            .arg(isTie ? "no" : "every", size, isTie ? "has two plans with the fewest presses" : "can be solved");
    case KindFailure::OutOfReach:
        return QStringLiteral("A %1 board has too many plans for a tie to be proven. Try another size.").arg(size);
    case KindFailure::NotFound:
        return QStringLiteral("No %1 board %2 was found. Try another size or other rules.")
            .arg(size, isTie ? "with a tie" : "without a plan");
    case KindFailure::Cancelled:
        break;
    }
    return failureText({}, recipe);
}

Puzzle puzzleFrom(const Recipe &recipe, std::optional<TestBoardKind> kind, const std::stop_token &stop)
{
    if (stop.stop_requested())
        throw Failure{Status::NoProof, failureText({}, recipe)};
    if (kind) {
        std::variant<Puzzle, KindFailure> result = generateKind(*kind, recipe, stop);
        if (const auto *failure = std::get_if<KindFailure>(&result))
            throw Failure{Status::NoProof, kindFailureText(*failure, *kind, recipe)};
        return std::get<Puzzle>(std::move(result));
    }
    std::variant<Puzzle, GenerateFailure> result = generate(recipe, stop);
    if (const auto *failure = std::get_if<GenerateFailure>(&result))
        throw Failure{Status::NoProof, failureText(*failure, recipe)};
    return std::get<Puzzle>(std::move(result));
}

} // namespace

Status runGenerate(const Arguments &arguments)
{
    Recipe recipe = recipeOf(arguments);
    const bool plain = recipe.goal == Goal::Off && recipe.rules.isClassic() && !recipe.logic;
    const Form form = arguments.form.value_or(plain ? Form::ContestText : Form::Fliptile);
    const std::uint64_t seed = arguments.seed ? *arguments.seed : QRandomGenerator::system()->generate64();
    if (!arguments.seed)
        tell(QStringLiteral("seed %1").arg(seed));

    std::vector<Puzzle> puzzles;
    {
        Interrupt interrupt;
        ProgressLine progress;
        for (int index = 0; index < arguments.boards; ++index) {
            if (progress.isDue())
                progress.show(QStringLiteral("board %1 of %2").arg(index + 1).arg(arguments.boards));
            if (arguments.timeLimit)
                interrupt.setDeadline(Clock::now() + *arguments.timeLimit);
            recipe.seed = seedOfBoard(seed, index);
            puzzles.push_back(puzzleFrom(recipe, arguments.kind, interrupt.token()));
            // A form that cannot hold the first board is refused before the rest are made.
            if (index == 0 && arguments.boards > 1)
                written({.puzzles = PuzzleList::viewOf(puzzles)}, form);
        }
    }
    print(written({.puzzles = PuzzleList::viewOf(puzzles)}, form));
    return Status::Answered;
}

} // namespace fliptile::cli
