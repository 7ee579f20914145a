#include "ui/words/readings.h"

#include "formats/common/messages.h"
#include "ui/words/texts.h"

#include <algorithm>

namespace fliptile {

namespace {

ReadOptions withRemedy(ReadOptions options, const ReadOptions &remedy)
{
    const auto take = [](auto &option, const auto &given) { option = given ? given : option; };
    take(options.lit, remedy.lit);
    take(options.size, remedy.size);
    take(options.goal, remedy.goal);
    take(options.hole, remedy.hole);
    take(options.encoding, remedy.encoding);
    take(options.rules.shape, remedy.rules.shape);
    take(options.rules.wrap, remedy.rules.wrap);
    take(options.rules.colors, remedy.rules.colors);
    return options;
}

QString captionOf(const Reading &reading, const ReadOptions &options)
{
    const std::vector<Puzzle> &puzzles = reading.document.puzzles;
    const Puzzle &first = puzzles.front();
    const bool alike =
        std::ranges::all_of(puzzles, [&first](const Puzzle &each) { return each.board.size() == first.board.size(); });
    QStringList parts{boardsOfSizeText(std::ssize(puzzles), alike ? std::optional(first.board.size()) : std::nullopt)};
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

} // namespace

Readings Readings::of(const QByteArray &bytes, const ReadOptions &options, const std::stop_token &stop)
{
    Readings readings;
    readings.refusal = collect(readings.list, bytes, options, stop);
    if (!readings.refusal)
        return readings;
    // The player sees each of these before it opens, with any further doubt as a note.
    ReadOptions shown = options;
    shown.acceptsDoubts = true;
    for (const ReadOptions &remedy : readings.refusal->remedies) {
        // Colours that the player has set are not overruled. The reader's own guess may be too low at first.
        std::optional<ReadError> error = ReadError{.remedies = {remedy}};
        while (error && error->remedies.size() == 1 && !(remedy.rules.colors && options.rules.colors)) {
            const ReadOptions tried = withRemedy(shown, error->remedies.front());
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
