#include "formats/reader.h"

#include "formats/common/gridspelling.h"
#include "formats/common/overrides.h"
#include "formats/exact/flipid.h"
#include "formats/exact/flipsave.h"
#include "formats/exact/fliptilefile.h"
#include "formats/io/decode.h"
#include "formats/io/readfile.h"
#include "formats/text/findalphabet.h"
#include "formats/text/grammars/grammars.h"
#include "formats/text/holemarks.h"
#include "formats/text/lines/markup.h"
#include "formats/text/lines/words.h"
#include "formats/text/prose.h"
#include "formats/text/runs/runs.h"

namespace fliptile {

namespace {

using namespace reading;

/// A symbol that the user has named, or could.
struct Lit {
    Symbol symbol = noSymbol;
    QString name;
};

Lit givenLit(const ReadOptions &options)
{
    if (!options.lit)
        return {};
    const TidyText source(options.lit->toUtf8());
    const Text spelling = trimmed(source.text());
    if (symbolOf(spelling) == noSymbol)
        refuse(Formats::tr("%1 cannot be the lit symbol: it is not one cell").arg(excerpt(options.lit->toStdString())));
    return {symbolOf(spelling), nameOfSymbol(spelling)};
}

/// What the symbols stand for. The boards come with the alphabet's values, whose 1 need not be the lit symbol.
struct Meaning {
    Symbols symbols;
    bool isInverted = false;
};

Meaning meaningOf(const Alphabet &alphabet, const Lit &lit, std::span<const Grid::Value> cells)
{
    const auto holds = [cells](Grid::Value value) { return std::ranges::find(cells, value) != cells.end(); };
    if (lit.symbol == noSymbol || alphabet.valueOf(lit.symbol) == 1)
        return {{alphabet.name(1), alphabet.name(0)}};
    if (alphabet.valueOf(lit.symbol) == 0)
        return {{alphabet.name(0), alphabet.name(1)}, true};
    // A file in one symbol has no pair, so the lit symbol may be one that it does not use.
    if (alphabet.has('1') || (holds(0) && holds(1)) || (isWord(lit.symbol) && !isUsualSymbol(lit.symbol))) {
        refuse(Formats::tr("%1 cannot be the lit symbol: the cells are %2")
                   .arg(excerpt(lit.name.toStdString()), alphabet.text()));
    }
    return {{lit.name, alphabet.name(holds(1) ? 1 : 0)}, holds(1)};
}

/// Finishes a form that states its own sizes and symbols.
Reading finishStated(DeferredDocument document, const Notes &notes, Text text, const ReadOptions &options)
{
    const Meaning meaning = meaningOf(Alphabet(), givenLit(options), {});
    Reading reading{{std::move(document.title)}, meaning.symbols, notes.placedIn(text), accountOf(text)};
    const auto asWritten = [stated = document.puzzles, size = options.size,
                            isInverted = meaning.isInverted](std::size_t index) {
        Puzzle puzzle = stated[index];
        if (size)
            checkGivenSize(index, puzzle.board.size(), *size);
        if (isInverted)
            invert(puzzle);
        return puzzle;
    };
    const std::size_t count = document.puzzles.size();
    if (!document.history) {
        reading.deferred = {count, [asWritten, count, options](std::size_t index) {
                                Puzzle puzzle = asWritten(index);
                                applyGoalAndRules(puzzle, options, index, count);
                                return puzzle;
                            }};
        return reading;
    }
    Document &game = reading.document;
    game.puzzles = {asWritten(0)};
    game.history = std::move(document.history);
    if (overridden(game.puzzles.front().rules, options) != game.puzzles.front().rules) {
        game = atCurrentPosition(std::move(game));
        reading.notes.append(
            Formats::tr("the game's moves were made under other rules, so only its current position was kept"));
    }
    applyGoalAndRules(game.puzzles.front(), options, 0, count);
    return reading;
}

/// The symbols that could be the lit one.
std::vector<Lit> litChoices(const Alphabet &alphabet, const Lit &given)
{
    if (given.symbol != noSymbol || !alphabet.isAmbiguous)
        return {given};
    const Lit absent = alphabet.has('o') ? Lit{'#', "#"} : Lit{'o', "O"};
    return {{alphabet.symbol(1), alphabet.name(1)},
            alphabet.symbol(0) == noSymbol ? absent : Lit{alphabet.symbol(0), alphabet.name(0)}};
}

Ledger::Balance balanceOf(const Layout &layout, Records &records)
{
    auto use = layout.uses.begin();
    for (const Record &record : records.list) {
        if (const Part part = *use++; part == Part::LeftOut)
            records.ledger.release(records.textOf(record));
        else
            records.ledger.claim(records.textOf(record), part);
    }
    for (const Title &title : records.titles)
        records.ledger.release(title.tidy);
    for (const Layout::Entry &board : layout.boards) {
        if (board.title >= 0)
            records.ledger.claim(records.titles[board.title].tidy, Part::Title);
    }
    return records.ledger.close(layout.notes);
}

/// What a text's puzzles are made from. The titles are views into the source.
struct Stock {
    TidyText source;
    std::vector<Title> titles;
    std::vector<Layout> layouts;
};

/// Takes the holes out of a board that has the alphabet's values.
Holes takeHoles(Board &board)
{
    if (std::ranges::find(board.values(), Alphabet::hole) == board.values().end())
        return {};
    std::vector<bool> places;
    for (const Grid::Value value : board.values())
        places.push_back(value == Alphabet::hole);
    Holes holes(board.size(), std::move(places));
    holes.clear(board);
    return holes;
}

/// Making a puzzle throws a Fault if the options conflict with it.
PuzzleList puzzlesOf(const std::shared_ptr<const Stock> &stock, const Layout &layout, bool isInverted,
                     const ReadOptions &options)
{
    const auto make = [stock, &layout, isInverted, options](std::size_t index) {
        const Layout::Entry &entry = layout.boards[index];
        const auto first = layout.cells.begin() + entry.firstCell;
        Puzzle puzzle{.board = Board(entry.size(), {first, first + entry.size().cellCount()}),
                      .title = entry.title < 0 ? std::string() : titleOf(stock->titles[entry.title].written)};
        puzzle.rules.holes = takeHoles(puzzle.board);
        applyGoalAndRules(puzzle, options, index, layout.boards.size());
        if (isInverted)
            invert(puzzle);
        return puzzle;
    };
    const bool areAlike = layout.commonSize() && std::ranges::count(layout.cells, Alphabet::hole) == 0;
    return PuzzleList(layout.boards.size(), make).markedAlike(areAlike);
}

/// A text's readings, and what they show of its symbols.
struct Rows {
    ReadResult result;
    Alphabet alphabet;
    bool hasThreeSymbols = false; ///< two colours and a hole, or a hole among more colours
    bool hasSureHole = false;
};

/// Boards as people type them; see "The reader" in docs/architecture.md. The readings' puzzles are deferred.
Rows readRowsOnce(TidyText source, const ReadOptions &options, HoleMark hole, bool followsOptions,
                  const std::stop_token &stop)
{
    const Lit given = givenLit(options);
    Records records =
        splitRecords(source.text(),
                     findAlphabet(source.text(), {options.rules.colors.value_or(2), given.symbol, hole.symbol},
                                  followsOptions, stop),
                     {.isCutBySize = options.size.has_value()}, stop);
    settleRuns(records, followsOptions ? options.size : std::nullopt, hole.isForBlanks ? Alphabet::hole : 0, stop);
    setProseAside(records, source, options.lit.has_value(), stop);
    const auto stock =
        std::make_shared<const Stock>(Stock{source, records.titles, findLayouts(records, options, stop)});

    const Alphabet &alphabet = records.alphabet;
    const std::vector<Lit> lits = litChoices(alphabet, given);
    const bool hasLayouts = stock->layouts.size() > 1;
    Ambiguity ambiguity;
    for (const Layout &layout : stock->layouts) {
        const Ledger::Balance balance = balanceOf(layout, records);
        for (const Lit &lit : lits) {
            const Meaning meaning = meaningOf(alphabet, lit, layout.cells);
            Alternative alternative{.reading = {{titleOf(records.packTitle.written)},
                                                meaning.symbols,
                                                balance.notes,
                                                balance.account,
                                                puzzlesOf(stock, layout, meaning.isInverted, options)},
                                    .settling = options};
            if (hasLayouts) {
                alternative.description = boardsOfSizeText(std::ssize(layout.boards), layout.commonSize());
                alternative.settling.size = layout.commonSize();
                alternative.settling.blankLines = layout.commonSize() ? options.blankLines : layout.blankLines;
            }
            if (lits.size() > 1) {
                const QString said =
                    printable(alphabet.has(lit.symbol) ? Formats::tr("%1 is lit").arg(lit.name)
                                                       : Formats::tr("%1 is unlit").arg(alphabet.name(1)));
                alternative.settling.lit = lit.name;
                alternative.description =
                    hasLayouts ? Formats::tr("%1, where %2").arg(alternative.description, said) : said;
            }
            ambiguity.alternatives.push_back(std::move(alternative));
        }
    }
    const auto holds = [&cells = stock->layouts.front().cells](Grid::Value value) {
        return std::ranges::find(cells, value) != cells.end();
    };
    const bool hasHoles = hole.symbol != noSymbol && holds(Alphabet::hole);
    Rows rows{
        {}, alphabet, hasHoles && (alphabet.size() > 2 || (holds(0) && holds(1))), hasHoles && hasSureHole(records)};
    if (ambiguity.alternatives.size() == 1)
        rows.result = std::move(ambiguity.alternatives.front().reading);
    else
        rows.result = std::move(ambiguity);
    return rows;
}

Rows readRows(const TidyText &source, const ReadOptions &options, HoleMark hole, const std::stop_token &stop)
try {
    return readRowsOnce(source, options, hole, false, stop);
} catch (const Fault &fault) {
    // Only now may the options change which symbols and lines are cells: naming one of two readings must not bring up
    // a third.
    try {
        if (options.lit || options.size)
            return readRowsOnce(source, options, hole, true, stop);
    } catch (const Fault &) {
        throw Fault(fault);
    }
    throw;
}

/// An underscore is a hole where it is a third symbol. Otherwise it is one of the two, or draws a ruler.
ReadResult readWithUnderscores(const TidyText &source, const ReadOptions &options, const std::stop_token &stop)
{
    std::optional<Rows> holed;
    std::optional<Fault> fault;
    try {
        holed = readRows(source, options, {holeMark}, stop);
        // Any three characters, as in the title "a_b", make an unusual pair with a hole.
        if (holed->hasThreeSymbols && holed->hasSureHole && !holed->alphabet.isAmbiguous)
            return std::move(holed->result);
    } catch (const Fault &found) {
        fault = found;
    }
    try {
        Rows plain = readRows(source, options, {}, stop);
        // Beside a digit alone, as in "_1_/111/_1_", it may be a hole as well as an unlit cell.
        auto *ambiguity = std::get_if<Ambiguity>(&plain.result);
        auto *third = holed && holed->alphabet.has('1') ? std::get_if<Reading>(&holed->result) : nullptr;
        if (ambiguity != nullptr && third != nullptr && plain.alphabet.has(holeMark) && plain.alphabet.isAmbiguous
            && !options.lit) {
            ambiguity->alternatives.push_back({std::move(*third), Formats::tr("_ is a hole"), options});
            ambiguity->alternatives.back().settling.hole = QString(QChar::fromLatin1(holeMark));
        }
        return std::move(plain.result);
    } catch (const Fault &found) {
        if (!holed || !holed->hasThreeSymbols)
            throw Fault(fault.value_or(found));
        return std::move(holed->result);
    }
}

/// Runs a stage on a text, and gives a fault its line there.
template <typename Stage>
ReadResult placingFaults(Text text, Stage stage)
{
    try {
        return stage();
    } catch (const Fault &fault) {
        return fault.placedIn(text);
    }
}

ReadResult readTyped(TidyText source, const ReadOptions &options, const std::stop_token &stop)
{
    const HoleMark hole = options.hole ? markHoles(source, options, stop) : HoleMark();
    return placingFaults(source.text(), [&] {
        const bool mayBeHoles =
            !options.hole && givenLit(options).symbol != holeMark && hasLooseUnderscore(source.text());
        return mayBeHoles ? readWithUnderscores(source, options, stop) : readRows(source, options, hole, stop).result;
    });
}

/// Makes each deferred puzzle once, which finds any conflict, and moves it to the document if that is asked for.
void makePuzzles(Reading &reading, Holding where, const std::stop_token &stop)
{
    if (where == Holding::InDocument)
        reading.document.puzzles.reserve(reading.deferred.size());
    const bool oneSpeaksForAll = where == Holding::Deferred && reading.deferred.areAlike();
    for (std::size_t index = 0; index < (oneSpeaksForAll ? 1 : reading.deferred.size()); ++index) {
        checkStop(stop);
        if (Puzzle puzzle = reading.deferred[index]; where == Holding::InDocument)
            reading.document.puzzles.push_back(std::move(puzzle));
    }
    if (where == Holding::InDocument) {
        reading.deferred = {};
    } else if (reading.document.history) {
        reading.deferred = PuzzleList(atCurrentPosition(reading.document).puzzles);
    } else if (reading.deferred.size() == 0) {
        reading.deferred = PuzzleList(std::exchange(reading.document.puzzles, {}));
    }
}

ReadResult readText(const QByteArray &decoded, const ReadOptions &options, const std::stop_token &stop)
{
    // Titles in JSON must stay as they are, so it is tidied only if it does not parse as it stands.
    try {
        Notes notes;
        if (std::optional<DeferredDocument> document = readNative(viewOf(decoded), notes, stop))
            return placingFaults({},
                                 [&] { return finishStated(std::move(*document), notes, viewOf(decoded), options); });
    } catch (const Fault &fault) {
        if (fault.where == nullptr)
            throw;
    }
    TidyText source(withPlainTables(decoded));
    const Text text = source.text();
    return placingFaults(text, [&]() -> ReadResult {
        if (trimmed(text).empty())
            refuse(Formats::tr("the file is empty"));
        Notes notes;
        std::optional<DeferredDocument> document = readNative(text, notes, stop);
        if (std::optional<Document> save = document ? std::nullopt : readFlipSave(text, notes))
            document = {std::move(save->title), PuzzleList(std::move(save->puzzles)), std::move(save->history)};
        if (!document)
            document = readFlipIds(source, notes, stop);
        if (document)
            return finishStated(std::move(*document), notes, text, options);
        return readTyped(source, options, stop);
    });
}

} // namespace

ReadResult readBoards(const QByteArray &bytes, const ReadOptions &options, const std::stop_token &stop, Holding where)
try {
    if (bytes.size() > maxInputBytes)
        return tooLargeError();
    if (options.size && findConflict(*options.size, {}))
        return ReadError{.cause = conflictText(Conflict::SizeOutOfRange, *options.size, {})};
    ReadResult result = placingFaults({}, [&] {
        ReadResult found = readText(decode(bytes), options, stop);
        if (auto *reading = std::get_if<Reading>(&found))
            makePuzzles(*reading, where, stop);
        if (auto *ambiguity = std::get_if<Ambiguity>(&found)) {
            for (Alternative &alternative : ambiguity->alternatives)
                makePuzzles(alternative.reading, where, stop);
        }
        return found;
    });
    checkStop(stop);
    return result;
} catch (const ReadError &stopped) {
    return stopped;
} catch (const std::bad_alloc &) {
    return outOfMemoryError();
}

ReadResult readBoardFile(const QString &path, const ReadOptions &options, const std::stop_token &stop)
{
    const InputResult input = readInput(path, stop);
    if (const auto *error = std::get_if<ReadError>(&input))
        return *error;
    return readBoards(std::get<QByteArray>(input), options, stop);
}

} // namespace fliptile
