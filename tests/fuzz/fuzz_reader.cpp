// Any bytes must give an error or valid puzzles, and those must account for all of the text and survive every form
// that accepts them.

#include "formats/common/messages.h"
#include "formats/common/overrides.h"
#include "formats/reader.h"
#include "formats/text/answers.h"
#include "formats/writer.h"
#include "tests/formats/accounting.h"
#include "tests/formats/samepuzzle.h"

#include <algorithm>
#include <functional>

namespace {

using namespace fliptile;

void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("broken: %s", promise);
}

/// The length picks the options, so that each input stays a file that the command line can read again.
ReadOptions optionsFor(std::size_t length)
{
    switch (length % 16) {
    case 8:
        return {.rules = {.shape = Shape::drawn("1001010"), .colors = mostColors}};
    case 9:
        return {.hole = QStringLiteral(" ")};
    case 10:
        return {.goal = Goal::Either, .rules = {.colors = 4}, .hole = QStringLiteral(".")};
    case 12:
        return {.rules = {.colors = 3}};
    case 13:
        return {.size = Size{2, 3}};
    case 14:
        return {.lit = QStringLiteral("0"), .rules = {.wrap = true}};
    case 15:
        return {.blankLines = BlankLines::Split};
    default:
        return {};
    }
}

void checkValid(const Reading &reading)
{
    const Document &document = reading.document;
    require(!document.puzzles.empty(), "a reading has a puzzle");
    for (const Puzzle &puzzle : document.puzzles) {
        require(!findConflict(puzzle.board.size(), puzzle.rules), "no conflict");
        require(std::ranges::max(puzzle.board.values()) < puzzle.rules.colors, "cells hold colours");
        require(puzzle.rules.holes.count() < puzzle.board.size().cellCount(), "a board has a cell");
        for (Board board : {puzzle.board, puzzle.targets().front().boardOf(puzzle.board.size())}) {
            const int sum = board.sum();
            puzzle.rules.holes.clear(board);
            require(board.sum() == sum && std::ranges::max(board.values()) < puzzle.rules.colors,
                    "holes hold 0, and targets hold colours");
        }
    }
    for (const Cell move : document.history.value_or(History()).moves)
        require(document.puzzles[0].rules.canPress(document.puzzles[0].board.size(), move), "moves can be made");
    const QByteArray fault = test::faultInAccount(reading);
    require(fault.isEmpty(), fault.constData());
    for (const QString &note : reading.notes)
        require(printable(note) == note, "notes are printable");
}

void checkRoundTrip(const Document &document, Form form)
{
    const auto written = writeBoards(document, form);
    const auto *bytes = std::get_if<QByteArray>(&written);
    if (bytes == nullptr)
        return;
    const ReadResult result = readBoards(*bytes);
    const auto *reading = std::get_if<Reading>(&result);
    const auto same = [form](const Puzzle &after, const Puzzle &before) {
        return form == Form::FlipId && !test::keepsItsNameInAFlipId(before.rules.shape)
                   ? test::playsTheSame(before, after)
                   : before.posesSameAs(after);
    };
    require(reading != nullptr
                && (form == Form::Fliptile
                        ? reading->document == document
                        : std::ranges::equal(reading->document.puzzles, atCurrentPosition(document).puzzles, same)),
            "what is written reads back");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t length)
{
    const QByteArray bytes =
        QByteArray::fromRawData(reinterpret_cast<const char *>(data), static_cast<qsizetype>(length));
    const ReadResult result = readBoards(bytes, optionsFor(length));
    if (const auto *reading = std::get_if<Reading>(&result)) {
        checkValid(*reading);
        for (const FormRow &row : forms())
            checkRoundTrip(reading->document, row.form);
    } else if (const auto *ambiguity = std::get_if<Ambiguity>(&result)) {
        require(ambiguity->alternatives.size() > 1, "an ambiguity has several readings");
        for (const Alternative &alternative : ambiguity->alternatives) {
            checkValid(alternative.reading);
            const ReadResult settled = readBoards(bytes, alternative.settling);
            const auto *chosen = std::get_if<Reading>(&settled);
            require(chosen != nullptr
                        && std::ranges::equal(chosen->document.puzzles, alternative.reading.document.puzzles,
                                              std::mem_fn(&Puzzle::posesSameAs)),
                    "the options choose their reading");
        }
    } else {
        const QString text = std::get<ReadError>(result).text();
        require(!text.isEmpty() && printable(text) == text, "errors are printable");
        for (const ReadOptions &remedy : std::get<ReadError>(result).remedies) {
            const ReadResult next = readBoards(bytes, reading::withRemedy(optionsFor(length), remedy));
            const auto *again = std::get_if<ReadError>(&next);
            require(again == nullptr || again->text() != text, "a remedy settles its refusal");
        }
        if (length % 4 == 0)
            readAnswers(bytes, PuzzleList({{.board = Board({2, 3})},
                                           {.board = Board({1, 2}),
                                            .rules = {.colors = 5, .holes = Holes({1, 2}, {true, false})}}}));
    }
    return 0;
}
