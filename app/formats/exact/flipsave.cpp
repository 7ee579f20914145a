#include "formats/exact/flipsave.h"

#include "formats/exact/flipid.h"
#include "formats/text/lines/fields.h"

#include <map>

namespace fliptile::reading {

namespace {

/// A line "KEY:LENGTH:VALUE".
struct SaveLine {
    Text key;
    Text value;
};

bool looksLikeRecord(Text line)
{
    const Text key = leading(line, isUpper);
    return key.size() >= 2 && (key == line || trimmed(line.substr(key.size())).starts_with(':'));
}

SaveLine recordOf(Text line)
{
    Text rest = line;
    const Text key = trimmed(takeUntil(rest, ':'));
    const bool complete = contains(rest, ':');
    const std::optional<qint64> length = numberOf(takeUntil(rest, ':'));
    if (!complete || !length)
        refuseLine(line,
                   Formats::tr("found %1, expected KEY:LENGTH:VALUE; the save may be cut short").arg(excerpt(line)));
    if (std::cmp_not_equal(rest.size(), *length)) {
        refuseLine(line, Formats::tr("the value has length %1, but its line says %2; the save is damaged or cut short")
                             .arg(QString::number(rest.size()), QString::number(*length)));
    }
    return {key, rest};
}

Cell pressOf(Text move, const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    Text rest = move.substr(move.starts_with('M') ? 1 : move.size());
    const qint64 column = numberOf(takeUntil(rest, ',')).value_or(-1);
    const qint64 row = numberOf(rest).value_or(-1);
    if (row < 0 || column < 0 || row >= size.rows || column >= size.columns)
        refuseAt(move,
                 Formats::tr("found the move %1, expected a press on the %2 board").arg(excerpt(move), sizeText(size)));
    const Cell cell{static_cast<int>(row), static_cast<int>(column)};
    if (!puzzle.rules.canPress(size, cell))
        refuseAt(move, Formats::tr("move %1 is on %2, which cannot be pressed").arg(excerpt(move), cellText(cell)));
    return cell;
}

/// Flip's restart is a move that returns to the start, so only the presses between two restarts make one history.
History historyOf(const std::vector<SaveLine> &steps, std::size_t stepsTaken, const Puzzle &puzzle, Notes &notes)
{
    History history;
    bool pastRestart = false;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const SaveLine &step = steps[index];
        if (step.key == "RESTART") {
            notes.add(step.key, Formats::tr("the moves on the far side of this restart were left out"));
            if (index < stepsTaken)
                history = {};
            else
                pastRestart = true;
        } else if (step.key == "MOVE" && !step.value.starts_with('S')) {
            const Cell cell = pressOf(step.value, puzzle);
            if (!pastRestart)
                history.moves.push_back(cell);
            history.played += index < stepsTaken ? 1 : 0;
        }
    }
    return history;
}

} // namespace

std::optional<DeferredDocument> readFlipSave(Text text, Notes &notes)
{
    const std::size_t start = text.find("SAVEFILE:");
    if (start == Text::npos)
        return std::nullopt;
    if (!trimmed(text.substr(0, start)).empty())
        notes.add(text.substr(start), Formats::tr("the text around the saved game was left out"));

    std::map<Text, Text> values;
    std::vector<SaveLine> steps;
    Text lastLine;
    for (Text lines = text.substr(start); !lines.empty();) {
        const Text line = trimmed(takeUntil(lines, '\n'));
        if (!looksLikeRecord(line)) {
            if (!line.empty())
                notes.add(line, Formats::tr("the text around the saved game was left out"));
            continue;
        }
        const SaveLine record = recordOf(lastLine = line);
        if (record.key == "MOVE" || record.key == "SOLVE" || record.key == "RESTART")
            steps.push_back(record);
        else if (!values.emplace(record.key, record.value).second)
            refuseLine(line,
                       Formats::tr("the save has %1 twice; a file holds one saved game").arg(excerpt(record.key)));
    }
    const auto valueOf = [&](Text key) {
        const auto found = values.find(key);
        if (found == values.end())
            refuseLine(lastLine, Formats::tr("the save has no %1 line; it may be cut short").arg(stringOf(key)));
        return found->second;
    };
    if (const Text version = valueOf("VERSION"); version != "1")
        refuseLine(version, Formats::tr("the save has version %1, expected version 1").arg(excerpt(version)));
    if (const Text game = valueOf("GAME"); game != "Flip")
        refuseLine(game, Formats::tr("this is a save of the game %1, not of Flip").arg(excerpt(game)));

    const Text parameters = valueOf("CPARAMS");
    Puzzle puzzle = flipPuzzle(parameters, valueOf("DESC"));
    const Text states = valueOf("NSTATES");
    if (numberOf(states) != std::ssize(steps) + 1) {
        refuseLine(lastLine, Formats::tr("the save's NSTATES is %1, but its moves make %2; it is damaged or cut short")
                                 .arg(excerpt(states), QString::number(steps.size() + 1)));
    }
    const Text position = valueOf("STATEPOS");
    const qint64 stepsTaken = numberOf(position).value_or(0) - 1;
    if (stepsTaken < 0 || stepsTaken > std::ssize(steps))
        refuseLine(position,
                   Formats::tr("found STATEPOS %1, expected 1 to %2").arg(excerpt(position), stringOf(states)));
    History history = historyOf(steps, static_cast<std::size_t>(stepsTaken), puzzle, notes);
    return DeferredDocument{.puzzles = PuzzleList({std::move(puzzle)}), .history = std::move(history)};
}

} // namespace fliptile::reading
