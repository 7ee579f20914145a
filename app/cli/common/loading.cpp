#include "cli/common/loading.h"

#include "cli/common/console.h"
#include "formats/common/gridspelling.h"
#include "formats/common/messages.h"
#include "formats/common/names.h"
#include "formats/io/readfile.h"
#include "formats/reader.h"

#include <QFile>

#include <algorithm>

namespace fliptile::cli {

namespace {

QString about(const QString &path, const QString &message)
{
    return (path == "-" ? QStringLiteral("standard input") : printable(path)) + ": " + printable(message);
}

template <typename Value, typename Result>
Value valueOrFail(Result result, const QString &path)
{
    if (const auto *error = std::get_if<ReadError>(&result))
        throw Failure{Status::BadInput, about(path, error->text())};
    return std::get<Value>(std::move(result));
}

QString shellWord(QString word)
{
    const bool isPlain = std::ranges::all_of(word, [](QChar mark) { return mark.isLetterOrNumber(); });
    return isPlain ? word : u'\'' + printable(word.replace(u'\'', QStringLiteral("'\\''"))) + u'\'';
}

/// The flags to add to those that were given.
QString flagsFor(const ReadOptions &settling, const ReadOptions &given = {})
{
    QStringList flags;
    if (settling.size && !given.size)
        flags << QStringLiteral("--size %1x%2").arg(settling.size->rows).arg(settling.size->columns);
    if (settling.blankLines && !given.blankLines)
        flags << (settling.blankLines == BlankLines::Split ? "--blank-lines split" : "--blank-lines join");
    if (settling.lit && !given.lit)
        flags << "--lit " + shellWord(*settling.lit);
    if (settling.hole && !given.hole)
        flags << "--hole " + shellWord(*settling.hole);
    if (settling.encoding && !given.encoding)
        flags << "--encoding " + *settling.encoding;
    if (settling.goal && !given.goal)
        flags << "--goal " + QString::fromUtf8(nameOf(settling.goal->kind(), goalNames));
    if (settling.rules.shape && !given.rules.shape)
        flags << "--shape " + QString::fromStdString(std::string(settling.rules.shape->name()));
    if (settling.rules.wrap && !given.rules.wrap)
        flags << "--wrap";
    return flags.join(u' ');
}

/// The line that follows a refusal, with its line end; empty if no flag would help.
QString remedyFor(const ReadError &error, const ReadOptions &given)
{
    if (error.needsEncoding) {
        return QStringLiteral("\nThe text is not %1. Name its encoding, as in --encoding windows-1252, windows-1251, "
                              "GBK or Shift_JIS.")
            .arg(given.encoding.value_or("UTF-8"));
    }
    QString lines;
    QStringList choices;
    for (const ReadOptions &remedy : error.remedies) {
        if (const std::optional<int> colors = remedy.rules.colors) {
            return lines
                   + QStringLiteral("\nIf the boards have %1, add --colors %2%3.")
                         .arg(colorsText(*colors), QString::number(*colors),
                              colors < mostColors ? "; if more, give their number" : "");
        }
        if (remedy.isEdgeList)
            lines = QStringLiteral("\nIf this is a graph, add --from edges.");
        else
            choices << flagsFor(remedy);
    }
    return choices.isEmpty() ? lines : lines + "\nTo say what is meant, add " + choices.join(" or ") + u'.';
}

void tellNotes(const QString &path, const QStringList &notes)
{
    for (const QString &note : notes)
        tell(about(path, "note: " + note));
}

Reading load(const QString &path, const QByteArray &bytes, const ReadOptions &options)
{
    ReadResult result = readBoards(bytes, options, {}, Holding::Deferred);
    if (const auto *ambiguity = std::get_if<Ambiguity>(&result)) {
        QString message = about(path, "this can be read in more than one way; add the flag for the one that you mean:");
        for (const Alternative &alternative : ambiguity->alternatives)
            message += "\n  " + alternative.description + ": " + flagsFor(alternative.settling, options);
        throw Failure{Status::BadInput, message};
    }
    if (const auto *error = std::get_if<ReadError>(&result))
        throw Failure{Status::BadInput, about(path, error->text()) + remedyFor(*error, options)};
    auto reading = std::get<Reading>(std::move(result));
    if (reading.needsEncoding)
        reading.notes << QStringLiteral("some words are not %1, and were left out; to read them, add --encoding NAME")
                             .arg(options.encoding.value_or("UTF-8"));
    tellNotes(path, reading.notes);
    return reading;
}

/// The one board of the file that --target names, with its holes and colours.
Puzzle loadTarget(const QString &path, const ReadOptions &options)
{
    const QByteArray bytes = bytesOf(path);
    ReadOptions own{.lit = options.lit,
                    .size = options.size,
                    .rules = {.colors = options.rules.colors},
                    .blankLines = options.blankLines,
                    .hole = options.hole,
                    .encoding = options.encoding};
    // The symbols that were named for the boards need not be the target's.
    const auto isRefused = [&bytes](const ReadOptions &tried) {
        return std::holds_alternative<ReadError>(readBoards(bytes, tried, {}, Holding::Deferred));
    };
    ReadOptions plain = own;
    plain.lit.reset();
    if (own.lit && isRefused(own) && !isRefused(plain))
        own = plain;
    if (own.hole && bytes.contains(holeMark) && !bytes.contains(own.hole->toUtf8()))
        own.hole = "_";
    const PuzzleList boards = load(path, bytes, own).deferred;
    if (boards.size() != 1)
        throw Failure{Status::BadInput,
                      about(path, QStringLiteral("a target is one board, and this file has %1").arg(boards.size()))};
    // A machine starts unlit, and what it shows is the lights to reach.
    Puzzle target = boards[0];
    if (target.goal.board() && target.rules.shape.isLinks() && target.board.isAll(0))
        target.board = *target.goal.board();
    return target;
}

/// Why a board cannot have this target; empty if it can.
QString misfitOf(const Puzzle &target, const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    if (target.board.size() != size)
        return QStringLiteral("the target is %1, and the board %2").arg(sizeText(target.board.size()), sizeText(size));
    if (target.rules.holes != puzzle.rules.holes)
        return differingHolesText(size, puzzle.rules.holes, target.rules.holes);
    if (!puzzle.rules.numbers.empty())
        return conflictText(Conflict::NotLightsOut, size, puzzle.rules);
    if (target.rules.switches != puzzle.rules.switches)
        return QStringLiteral("the target must have switches just where the board has them");
    if (const int most = std::ranges::max(target.board.values()); most >= puzzle.rules.colors)
        return QStringLiteral("the target holds %1, and the board has only %2 colours")
            .arg(most)
            .arg(puzzle.rules.colors);
    return {};
}

/// The target of --target, which is read as the boards were: in their colours, and with holes if they have any.
Goal goalFor(const PuzzleList &puzzles, const Arguments &arguments)
{
    const QString &path = arguments.targetFile.value();
    const Rules rules = puzzles[0].rules;
    ReadOptions options = arguments.options;
    options.rules.colors = rules.colors;
    if (!rules.holes.isEmpty() && !options.hole)
        options.hole = "_";
    const Puzzle target = loadTarget(path, options);
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        if (const QString misfit = misfitOf(target, puzzles[index]); !misfit.isEmpty()) {
            const QString board = puzzles.size() > 1 ? QStringLiteral("board %1: ").arg(index + 1) : QString();
            throw Failure{Status::BadInput, about(path, board + misfit)};
        }
    }
    return Goal(target.board);
}

/// A target takes the place of the boards' goal, so it settles any doubt about that.
ReadOptions boardOptions(const Arguments &arguments)
{
    ReadOptions options = arguments.options;
    options.goal = arguments.targetFile ? Goal(Goal::Off) : options.goal;
    return options;
}

PuzzleList withTarget(const PuzzleList &puzzles, const Arguments &arguments)
{
    if (!arguments.targetFile)
        return puzzles;
    return {puzzles.size(), [puzzles, goal = goalFor(puzzles, arguments)](std::size_t index) {
                Puzzle puzzle = puzzles[index];
                puzzle.goal = goal;
                return puzzle;
            }};
}

} // namespace

QByteArray bytesOf(const QString &path)
{
    if (path != "-")
        return valueOrFail<QByteArray>(readInput(path), path);
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Failure{Status::BadInput, about(path, input.errorString())};
    return valueOrFail<QByteArray>(readInput(input), path);
}

DeferredDocument loadDocument(const QString &path, const Arguments &arguments)
{
    Reading reading = load(path, bytesOf(path), boardOptions(arguments));
    Document &document = reading.document;
    const PuzzleList puzzles = document.history ? PuzzleList(document.puzzles) : reading.deferred;
    return {std::move(document.title), withTarget(puzzles, arguments), std::move(document.history)};
}

PuzzleList loadPuzzles(const QString &path, const Arguments &arguments)
{
    return withTarget(load(path, bytesOf(path), boardOptions(arguments)).deferred, arguments);
}

Recipe loadRecipe(const Arguments &arguments)
{
    const ReadOptions &options = arguments.options;
    Recipe recipe{.goal = options.goal.value_or(Goal::Off), .target = arguments.target};
    if (arguments.targetFile) {
        const Puzzle target = loadTarget(*arguments.targetFile, options);
        recipe.size = target.board.size();
        recipe.goal = Goal(target.board);
        recipe.rules = {.colors = target.rules.colors, .holes = target.rules.holes, .switches = target.rules.switches};
    } else {
        recipe.size = options.size.value();
    }
    recipe.rules = options.rules.appliedTo(recipe.rules);
    if (const std::optional<Conflict> conflict = findConflict(recipe))
        throw Failure{Status::BadInput, conflictText(*conflict, recipe.size, recipe.rules)};
    return recipe;
}

std::vector<Answer> loadAnswers(const QString &path, const QByteArray &bytes, const PuzzleList &puzzles,
                                const Arguments &arguments)
{
    auto result = readAnswers(bytes, puzzles, arguments.options.encoding);
    // A program wrote these lines, and its author may never have seen them.
    if (const auto *error = std::get_if<ReadError>(&result); error != nullptr && error->line > 0)
        throw Failure{Status::BadInput, about(path, error->text()) + "\nThe line is " + error->lineText + '.'};
    auto answers = valueOrFail<Answers>(std::move(result), path);
    tellNotes(path, answers.notes);
    return std::move(answers.list);
}

} // namespace fliptile::cli
