#include "ui/words/readings.h"

#include "formats/common/messages.h"
#include "formats/common/overrides.h"
#include "ui/words/texts.h"

#include <algorithm>
#include <cmath>

namespace fliptile {

namespace {

QString captionOf(const Reading &reading, const ReadOptions &options)
{
    const std::vector<Puzzle> &puzzles = reading.document.puzzles;
    const Puzzle &first = puzzles.front();
    const bool alike =
        std::ranges::all_of(puzzles, [&first](const Puzzle &each) { return each.board.size() == first.board.size(); });
    QStringList parts{boardsOfSizeText(std::ssize(puzzles), alike ? std::optional(first.board.size()) : std::nullopt)};
    if (options.isEdgeList)
        parts = {Readings::tr("a graph, with a pair for each link")};
    if (options.lit)
        parts << Readings::tr("%1 is lit").arg(printable(*options.lit));
    if (first.goal != Goal::Off)
        parts << (first.goal.board()       ? Readings::tr("with a target")
                  : first.goal == Goal::On ? Readings::tr("all on")
                                           : Readings::tr("all alike"));
    if (options.rules.shape || options.rules.wrap)
        parts << Texts::rules(first.rules);
    return Texts::joined(parts);
}

/// Adds the readings that the options give, but none that poses the same as one that is there.
std::optional<ReadError> collect(std::vector<Alternative> &list, const QByteArray &bytes, const ReadOptions &options,
                                 const std::stop_token &stop)
{
    ReadResult result = readBoards(bytes, options, stop);
    if (const auto *error = std::get_if<ReadError>(&result))
        return *error;
    if (auto *reading = std::get_if<Reading>(&result)) {
        const QString caption = captionOf(*reading, options);
        result = Ambiguity{{{std::move(*reading), caption, options}}};
    }
    const auto known = static_cast<std::ptrdiff_t>(list.size());
    for (Alternative &found : std::get<Ambiguity>(result).alternatives) {
        const auto isSame = [&found](const Alternative &other) {
            return std::ranges::equal(found.reading.document.puzzles, other.reading.document.puzzles,
                                      std::mem_fn(&Puzzle::posesSameAs));
        };
        if (std::none_of(list.begin(), list.begin() + known, isSame))
            list.push_back(std::move(found));
    }
    return std::nullopt;
}

/// Another size that people often mean by a text: each long row is a whole square, or the header is a row of colours.
std::optional<Size> otherSizeOf(const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    if (puzzle.rules.colors > 2)
        return size.columns <= 2 ? std::optional(Size{size.cellCount() / 2 + 1, 2}) : std::nullopt;
    const auto side = static_cast<int>(std::sqrt(size.columns));
    const bool isList = size.rows * 4 < size.columns || (side == 5 && size.rows != size.columns);
    return side > 2 && side * side == size.columns && isList ? std::optional(Size{side, side}) : std::nullopt;
}

} // namespace

Readings Readings::of(const QByteArray &bytes, const ReadOptions &options, const std::stop_token &stop)
{
    Readings readings;
    readings.refusal = collect(readings.list, bytes, options, stop);
    if (!readings.refusal) {
        const std::vector<Puzzle> &puzzles = readings.list.front().reading.document.puzzles;
        const std::optional<Size> other = puzzles.size() == 1 && !options.size ? otherSizeOf(puzzles[0]) : std::nullopt;
        if (other)
            collect(readings.list, bytes, reading::withRemedy(options, {.size = other}), stop);
        return readings;
    }
    // The player sees each of these before it opens, with any further doubt as a note.
    ReadOptions shown = options;
    shown.acceptsDoubts = true;
    for (const ReadOptions &remedy : readings.refusal->remedies) {
        // Colours that the player has set are not overruled. The reader's own guess may be too low at first.
        std::optional<ReadError> error = ReadError{.remedies = {remedy}};
        while (error && error->remedies.size() == 1 && !(remedy.rules.colors && options.rules.colors)) {
            const ReadOptions tried = reading::withRemedy(shown, error->remedies.front());
            error = collect(readings.list, bytes, tried, stop);
            if (!remedy.rules.colors
                || (error && !error->remedies.empty() && error->remedies.front().rules.colors <= tried.rules.colors))
                break;
        }
    }
    if (readings.refusal->isDoubt)
        collect(readings.list, bytes, shown, stop);
    return readings;
}

bool Readings::needsEncoding() const
{
    return refusal ? refusal->needsEncoding : list.front().reading.needsEncoding;
}

bool Readings::isPlain() const
{
    return !refusal && list.size() == 1 && list.front().reading.notes.isEmpty() && !needsEncoding();
}

} // namespace fliptile
