#include "formats/reader.h"

#include "formats/common/gridspelling.h"
#include "formats/common/overrides.h"
#include "formats/exact/flipdrawing.h"
#include "formats/exact/flipid.h"
#include "formats/exact/flipsave.h"
#include "formats/exact/fliptilefile.h"
#include "formats/io/decode.h"
#include "formats/io/readfile.h"
#include "formats/switches/edges.h"
#include "formats/switches/machines.h"
#include "formats/text/findalphabet.h"
#include "formats/text/grammars/grammars.h"
#include "formats/text/holemarks.h"
#include "formats/text/lines/markup.h"
#include "formats/text/prose.h"
#include "formats/text/runs/runs.h"

namespace fliptile {

namespace {

using namespace reading;

/// What the symbols stand for. The boards come with the alphabet's values, whose 1 need not be the lit symbol.
struct Meaning {
    Symbols symbols;
    bool isInverted = false;
};

Symbol litSymbol(const QString &name)
{
    const Symbol symbol = symbolOf(trimmed(TidyText(name.toUtf8()).text()));
    if (symbol == noSymbol)
        refuse(Formats::tr("%1 cannot be the lit symbol: it is not one cell").arg(excerpt(name.toStdString())));
    return symbol;
}

Meaning meaningOf(const Alphabet &alphabet, const std::optional<QString> &name, std::span<const Grid::Value> cells)
{
    const auto holds = [cells](Grid::Value value) { return std::ranges::find(cells, value) != cells.end(); };
    const Symbol lit = name ? litSymbol(*name) : noSymbol;
    if (!name || alphabet.valueOf(lit) == 1)
        return {{alphabet.name(1), alphabet.name(0)}};
    if (alphabet.valueOf(lit) == 0)
        return {{alphabet.name(0), alphabet.name(1)}, true};
    // A file in one symbol has no pair, so the lit symbol may be one that it does not use.
    if (alphabet.has('1') || (holds(0) && holds(1)) || (isWord(lit) && !isUsualSymbol(lit)))
        refuse(Formats::tr("%1 cannot be the lit symbol: the cells are %2")
                   .arg(excerpt(name->toStdString()), alphabet.text()));
    return {{*name, alphabet.name(holds(1) ? 1 : 0)}, holds(1)};
}

/// The choices that a text leaves open, as yet without their readings: of a layout, or else of the lit symbol.
std::vector<Alternative> choicesIn(const Records &records, const std::vector<Layout> &layouts)
{
    const Alphabet &alphabet = records.alphabet;
    const ReadOptions &options = records.options;
    std::vector<Alternative> choices;
    const auto offer = [&](const QString &description) -> ReadOptions & {
        return choices.emplace_back(Alternative{{}, printable(description), options}).settling;
    };
    if (layouts.size() > 1) {
        for (const Layout &layout : layouts) {
            ReadOptions &settling = offer(boardsOfSizeText(std::ssize(layout.boards), layout.commonSize()));
            settling.size = layout.commonSize();
            settling.blankLines = settling.size ? options.blankLines : layout.blankLines;
        }
    } else if (alphabet.isAmbiguous && !options.lit && !records.legendLit) {
        offer(Formats::tr("%1 is lit").arg(alphabet.name(1))).lit = alphabet.name(1);
        if (alphabet.symbol(0) != noSymbol)
            offer(Formats::tr("%1 is lit").arg(alphabet.name(0))).lit = alphabet.name(0);
        else
            offer(Formats::tr("%1 is unlit").arg(alphabet.name(1))).lit = alphabet.has('o') ? "#" : "O";
        // Beside one digit, as in "_1_/111/_1_", an underscore may be a hole as well as an unlit cell.
        if (alphabet.symbol(0) == holeMark && isAmong(alphabet.symbol(1), "01") && !options.hole)
            offer(Formats::tr("_ is a hole")).hole = "_";
    }
    return choices;
}

/// Runs a stage, and gives a fault its line in the text as that is by then: the stage may have replaced it.
template <typename Stage>
ReadResult placingFaults(const TidyText &source, Stage stage)
{
    try {
        return stage();
    } catch (const Fault &fault) {
        return fault.placedIn(source.text());
    }
}

/// Reads a file once, under one set of options. What it offers has not been tried.
struct Pass {
    const ReadOptions &options;
    const std::stop_token &stop;
    Holding where;

    [[nodiscard]] ReadResult read(const QByteArray &bytes) const
    {
        if (options.size && findConflict(*options.size, {}))
            return ReadError{.cause = conflictText(Conflict::SizeOutOfRange, *options.size, {})};
        bool isDecoded = true;
        ReadResult result = placingFaults(TidyText({}), [&] {
            const Decoded decoded = decode(bytes, options.encoding);
            isDecoded = decoded.isWhole;
            return readText(decoded.text);
        });
        if (auto *reading = std::get_if<Reading>(&result))
            reading->needsEncoding = !isDecoded;
        if (auto *error = std::get_if<ReadError>(&result))
            error->needsEncoding = !isDecoded;
        checkStop(stop);
        return result;
    }

    [[nodiscard]] ReadResult readText(const QByteArray &decoded) const
    {
        // Titles in JSON must stay as they are, so it is tidied only if it does not parse as it stands.
        try {
            Notes notes;
            if (auto document = options.isEdgeList ? std::nullopt : readNative(viewOf(decoded), notes, stop))
                return finishStated(std::move(*document), notes, viewOf(decoded));
        } catch (const Fault &fault) {
            if (fault.where == nullptr)
                throw;
        }
        TidyText source(withoutMarkup(decoded));
        const Text text = source.text();
        return placingFaults(source, [&]() -> ReadResult {
            if (trimmed(text).empty())
                refuse(Formats::tr("the file is empty"));
            Notes notes;
            if (options.isEdgeList)
                return finishList(readEdges(source.bytes(), notes, stop), {{}, {}}, notes, text);
            std::optional<DeferredDocument> document = readNative(text, notes, stop);
            for (const auto readFlip : {readFlipSave, readFlipDrawing})
                document = document ? document : readFlip(text, notes);
            if (document || (document = readFlipIds(source, notes, stop)))
                return finishStated(std::move(*document), notes, text);
            if (holdsMachines(text, notes)) {
                const Symbols symbols = options.lit == "." ? Symbols{".", "#"} : Symbols{"#", "."};
                return finishList(readMachines(source.bytes(), symbols.lit == ".", notes, stop), symbols, notes, text);
            }
            source.replaceText(withPlainRows(source.bytes()));
            const Symbol hole = options.hole ? markHoles(source, options, stop) : noSymbol;
            return readRows(source, hole);
        });
    }

    /// Boards as people type them; see "The reader" in docs/architecture.md.
    [[nodiscard]] ReadResult readRows(TidyText source, Symbol hole) const
    {
        const Text text = source.text();
        const Symbol lit = options.lit ? litSymbol(*options.lit) : noSymbol;
        Records records(text, findAlphabet(text, {options.rules.colors.value_or(2), lit, hole}, stop), options, stop);
        settleRuns(records);
        setProseAside(records, source);
        std::vector<Layout> layouts = findLayouts(records);
        if (std::vector<Alternative> choices = choicesIn(records, layouts); !choices.empty())
            return Ambiguity{std::move(choices)};
        Layout &layout = layouts.front();
        layout.claimIn(records.claims);
        Claims::Summary summary = records.claims.close(options, layout.notes);
        const Meaning meaning =
            meaningOf(records.alphabet, options.lit ? options.lit : records.legendLit, layout.cells);
        return finish({titleOf(records.packTitle.written), std::move(layout).puzzles(source)}, meaning,
                      std::move(summary));
    }

    /// For a form that states its own sizes and symbols.
    [[nodiscard]] Reading finishStated(DeferredDocument document, const Notes &notes, Text text) const
    {
        return finish(std::move(document), meaningOf(Alphabet(), options.lit, {}),
                      {notes.placedIn(text, options), accountOf(text)});
    }

    /// For a list of switches, which is read in these symbols already.
    [[nodiscard]] Reading finishList(DeferredDocument document, const Symbols &symbols, const Notes &notes,
                                     Text text) const
    {
        if (options.lit.value_or(symbols.lit) != symbols.lit)
            refuse(Formats::tr("%1 cannot be the lit symbol: this list does not use it")
                       .arg(excerpt(options.lit->toStdString())));
        return finish(std::move(document), {symbols}, {notes.placedIn(text, options), accountOf(text)});
    }

    /// Applies the options to the puzzles as they are written.
    [[nodiscard]] Reading finish(DeferredDocument written, const Meaning &meaning, Claims::Summary summary) const
    {
        Reading reading{
            {std::move(written.title)}, meaning.symbols, std::move(summary.notes), std::move(summary.account)};
        Document &document = reading.document;
        if (written.history) {
            Document game{.puzzles = {written.puzzles[0]}, .history = written.history};
            if (overridden(game.puzzles[0].rules, options) == game.puzzles[0].rules) {
                document.history = game.history;
            } else {
                written.puzzles = PuzzleList(atCurrentPosition(game).puzzles);
                reading.notes << Formats::tr(
                    "the game's moves were made under other rules, so only its current position was kept");
            }
        }
        const auto make = [puzzles = written.puzzles, given = options,
                           isInverted = meaning.isInverted](std::size_t index) {
            Puzzle puzzle = puzzles[index];
            if (given.size)
                checkGivenSize(index, puzzle.board.size(), *given.size);
            if (isInverted)
                invert(puzzle);
            applyGoalAndRules(puzzle, given, index, puzzles.size());
            return puzzle;
        };
        // Making a puzzle finds any conflict.
        const bool keeps = where == Holding::InDocument || document.history;
        document.puzzles.reserve(keeps ? written.puzzles.size() : 0);
        for (std::size_t index = 0; index < (keeps || !written.puzzles.areAlike() ? written.puzzles.size() : 1);
             ++index) {
            checkStop(stop);
            if (Puzzle puzzle = make(index); keeps)
                document.puzzles.push_back(std::move(puzzle));
        }
        if (where == Holding::Deferred)
            reading.deferred = keeps ? PuzzleList(atCurrentPosition(document).puzzles)
                                     : PuzzleList(written.puzzles.size(), make).markedAlike(written.puzzles.areAlike());
        return reading;
    }
};

/// Gives each choice the reading that its options lead to. Of a text that has no two, the refusal says more.
ReadResult withReadings(const QByteArray &bytes, const std::vector<Alternative> &choices, const std::stop_token &stop,
                        Holding where)
{
    std::vector<Alternative> found;
    std::optional<ReadError> refusal;
    for (const Alternative &choice : choices) {
        ReadResult result = readBoards(bytes, choice.settling, stop, where);
        if (auto *reading = std::get_if<Reading>(&result)) {
            found.push_back({std::move(*reading), choice.description, choice.settling});
        } else if (auto *further = std::get_if<Ambiguity>(&result)) {
            for (Alternative &inner : further->alternatives) {
                inner.description = Formats::tr("%1, where %2").arg(choice.description, inner.description);
                found.push_back(std::move(inner));
            }
        } else if (!refusal) {
            refusal = std::get<ReadError>(result);
        }
    }
    if (refusal && found.size() == 1)
        refusal->remedies = {found.front().settling};
    return found.size() > 1 ? ReadResult(Ambiguity{std::move(found)}) : refusal.value();
}

} // namespace

ReadResult readBoards(const QByteArray &bytes, const ReadOptions &options, const std::stop_token &stop, Holding where)
try {
    if (bytes.size() > maxInputBytes)
        return tooLargeError();
    ReadResult result = Pass{options, stop, where}.read(bytes);
    if (auto *ambiguity = std::get_if<Ambiguity>(&result)) {
        result = withReadings(bytes, ambiguity->alternatives, stop, where);
    } else if (auto *error = std::get_if<ReadError>(&result)) {
        if (!options.isEdgeList)
            error->remedies.insert(error->remedies.begin(), {.isEdgeList = true});
        // A remedy must lead to a reading, or at least to the next question.
        std::erase_if(error->remedies, [&](const ReadOptions &remedy) {
            const ReadResult next = Pass{withRemedy(options, remedy), stop, Holding::Deferred}.read(bytes);
            const auto *again = std::get_if<ReadError>(&next);
            return again
                   && (remedy.isEdgeList || again->text() == error->text()
                       || (!again->isDoubt && again->remedies.empty()));
        });
    }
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
