#include "formats/reader.h"

#include "formats/common/gridspelling.h"
#include "formats/common/overrides.h"
#include "formats/exact/flipdrawing.h"
#include "formats/exact/flipid.h"
#include "formats/exact/flipsave.h"
#include "formats/exact/fliptilefile.h"
#include "formats/io/decode.h"
#include "formats/io/readfile.h"
#include "formats/text/findalphabet.h"
#include "formats/text/grammars/grammars.h"
#include "formats/text/holemarks.h"
#include "formats/text/lines/markup.h"
#include "formats/text/prose.h"
#include "formats/text/runs/runs.h"

namespace fliptile {

namespace {

using namespace reading;

constexpr Text undecoded = "\ufffd";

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
    Reading reading{{std::move(document.title)}, meaning.symbols, notes.placedIn(text, options), accountOf(text)};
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
std::vector<Lit> litChoices(const Records &records, const Lit &given)
{
    const Alphabet &alphabet = records.alphabet;
    const auto litAt = [&alphabet](unsigned value) {
        return Lit{alphabet.symbol(static_cast<int>(value)), alphabet.name(static_cast<int>(value))};
    };
    if (given.symbol != noSymbol || records.legendLit || !alphabet.isAmbiguous)
        return {records.legendLit && given.symbol == noSymbol ? litAt(*records.legendLit) : given};
    const Lit absent = alphabet.has('o') ? Lit{'#', "#"} : Lit{'o', "O"};
    return {litAt(1), alphabet.symbol(0) == noSymbol ? absent : litAt(0)};
}

Claims::Summary summaryOf(const Layout &layout, Records &records)
{
    auto use = layout.uses.begin();
    for (const Record &record : records.list) {
        if (const Part part = *use++; part == Part::LeftOut)
            records.claims.release(records.textOf(record));
        else
            records.claims.claim(records.textOf(record), part);
    }
    for (const Title &title : records.titles) {
        if (!title.tidy.empty() && title.role == Role::Goal)
            records.claims.claim(title.tidy, Part::Structure);
        else if (!title.tidy.empty())
            records.claims.release(title.tidy);
    }
    for (const Layout::Entry &board : layout.boards) {
        if (board.title >= 0 && !records.titles[board.title].tidy.empty())
            records.claims.claim(records.titles[board.title].tidy, Part::Title);
    }
    return records.claims.close(records.options, layout.notes);
}

/// What a text's puzzles are made from. The titles are views into the source.
struct Stock {
    TidyText source;
    std::vector<Title> titles;
    std::vector<Layout> layouts;
};

/// The board that starts at this cell of the layout, and its holes, which have the value `hole` there.
std::pair<Board, Holes> boardAt(const Layout &layout, std::uint32_t first, Size size, Grid::Value hole)
{
    Board board(size, {layout.cells.begin() + first, layout.cells.begin() + first + size.cellCount()});
    std::vector<bool> places;
    if (std::ranges::count(board.values(), hole) > 0)
        std::ranges::transform(board.values(), std::back_inserter(places),
                               [hole](Grid::Value value) { return value == hole; });
    Holes holes(size, std::move(places));
    holes.clear(board);
    return {std::move(board), std::move(holes)};
}

/// Making a puzzle throws a Fault if the options conflict with it.
PuzzleList puzzlesOf(const std::shared_ptr<const Stock> &stock, const Layout &layout, bool isInverted,
                     const ReadOptions &options, Grid::Value hole = Alphabet::hole)
{
    const auto make = [stock, &layout, isInverted, options, hole](std::size_t index) {
        const Layout::Entry &entry = layout.boards[index];
        Puzzle puzzle{.title = entry.title < 0 ? std::string() : titleOf(stock->titles[entry.title].written)};
        std::tie(puzzle.board, puzzle.rules.holes) = boardAt(layout, entry.firstCell, entry.size(), hole);
        if (entry.firstOfTarget) {
            const auto [target, holes] = boardAt(layout, *entry.firstOfTarget, entry.size(), hole);
            if (holes != puzzle.rules.holes)
                refuse(differingHolesText(entry.size(), puzzle.rules.holes, holes));
            puzzle.goal = Goal(target);
        }
        applyGoalAndRules(puzzle, options, index, layout.boards.size());
        if (isInverted)
            invert(puzzle);
        return puzzle;
    };
    const bool areAlike = layout.commonSize() && std::ranges::count(layout.cells, hole) == 0;
    return PuzzleList(layout.boards.size(), make).markedAlike(areAlike);
}

/// Bytes that could not be decoded are harmless only where they cannot be cells.
void refuseUndecodedCells(const Records &records)
{
    const bool lacksSymbol = records.alphabet.symbol(0) == noSymbol || records.alphabet.symbol(1) == noSymbol;
    for (const Record &record : records.list) {
        if (const Text line = records.lineOf(record); contains(lacksSymbol ? records.text : line, undecoded))
            refuseLine(line, Formats::tr("some of the cells could not be decoded"));
    }
}

/// Boards as people type them; see "The reader" in docs/architecture.md. The readings' puzzles are deferred.
ReadResult readRows(TidyText source, const ReadOptions &options, Symbol hole, const std::stop_token &stop)
{
    const Lit given = givenLit(options);
    Records records(source.text(),
                    findAlphabet(source.text(), {options.rules.colors.value_or(2), given.symbol, hole}, stop), options,
                    stop);
    settleRuns(records);
    setProseAside(records, source);
    if (contains(records.text, undecoded))
        refuseUndecodedCells(records);
    const auto stock = std::make_shared<const Stock>(Stock{source, records.titles, findLayouts(records)});

    const Alphabet &alphabet = records.alphabet;
    const std::vector<Lit> lits = litChoices(records, given);
    const bool hasLayouts = stock->layouts.size() > 1;
    std::vector<Alternative> alternatives;
    for (const Layout &layout : stock->layouts) {
        const Claims::Summary summary = summaryOf(layout, records);
        const auto offer = [&](const Symbols &symbols, PuzzleList puzzles, const QString &said) -> ReadOptions & {
            Alternative &alternative = alternatives.emplace_back(Alternative{
                {{titleOf(records.packTitle.written)}, symbols, summary.notes, summary.account, std::move(puzzles)},
                said,
                options});
            if (hasLayouts) {
                const QString boards = boardsOfSizeText(std::ssize(layout.boards), layout.commonSize());
                alternative.description = lits.size() > 1 ? Formats::tr("%1, where %2").arg(boards, said) : boards;
                alternative.settling.size = layout.commonSize();
                alternative.settling.blankLines = layout.commonSize() ? options.blankLines : layout.blankLines;
            }
            return alternative.settling;
        };
        for (const Lit &lit : lits) {
            const Meaning meaning = meaningOf(alphabet, lit, layout.cells);
            const QString said = alphabet.has(lit.symbol) ? Formats::tr("%1 is lit").arg(lit.name)
                                                          : Formats::tr("%1 is unlit").arg(alphabet.name(1));
            offer(meaning.symbols, puzzlesOf(stock, layout, meaning.isInverted, options), printable(said)).lit =
                lits.size() > 1 ? lit.name : options.lit;
        }
        // Beside one digit, as in "_1_/111/_1_", an underscore may be a hole as well as an unlit cell.
        if (lits.size() > 1 && alphabet.symbol(0) == holeMark && isAmong(alphabet.symbol(1), "01") && !options.hole)
            offer({}, puzzlesOf(stock, layout, alphabet.has('0'), options, 0), Formats::tr("_ is a hole")).hole = "_";
    }
    return alternatives.size() == 1 ? ReadResult(std::move(alternatives.front().reading))
                                    : Ambiguity{std::move(alternatives)};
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
    static const auto switches = pattern(R"(\[[.#]+\] *\(\d)");
    if ((contains(source.text(), "] (") || contains(source.text(), "](")) && stringOf(source.text()).contains(switches))
        refuse(Formats::tr(
            "this is a list of switches, which cannot be read yet; write it as a .fliptile file with links"));
    source.replaceText(withPlainRows(source.bytes()));
    const Symbol hole = options.hole ? markHoles(source, options, stop) : noSymbol;
    return placingFaults(source.text(), [&] { return readRows(source, options, hole, stop); });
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
    TidyText source(withoutMarkup(decoded));
    const Text text = source.text();
    return placingFaults(text, [&]() -> ReadResult {
        if (trimmed(text).empty())
            refuse(Formats::tr("the file is empty"));
        Notes notes;
        std::optional<DeferredDocument> document = readNative(text, notes, stop);
        for (const auto read : {readFlipSave, readFlipDrawing}) {
            if (std::optional<Document> game = document ? std::nullopt : read(text, notes))
                document = {std::move(game->title), PuzzleList(std::move(game->puzzles)), std::move(game->history)};
        }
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
    bool isDecoded = true;
    ReadResult result = placingFaults({}, [&] {
        const Decoded decoded = decode(bytes, options.encoding);
        isDecoded = decoded.isWhole;
        ReadResult found = readText(decoded.text, options, stop);
        const auto finish = [&](Reading &reading) {
            makePuzzles(reading, where, stop);
            reading.needsEncoding = !isDecoded;
        };
        if (auto *reading = std::get_if<Reading>(&found))
            finish(*reading);
        if (auto *ambiguity = std::get_if<Ambiguity>(&found)) {
            for (Alternative &alternative : ambiguity->alternatives)
                finish(alternative.reading);
        }
        return found;
    });
    if (auto *error = std::get_if<ReadError>(&result))
        error->needsEncoding = !isDecoded;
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
