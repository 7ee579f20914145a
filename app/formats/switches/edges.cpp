#include "formats/switches/edges.h"

#include "formats/switches/entries.h"
#include "geometry/arrangements.h"

namespace fliptile::reading {

namespace {

constexpr Text betweenPairs = " \t\n\f,;()[]";

struct NumberPair {
    Text start;
    std::array<int, 2> numbers{};
};

/// Both numbers stand on one line, so that a third on each, such as a weight, cannot pass for more pairs.
NumberPair takePair(Text &rest)
{
    NumberPair pair{rest = afterAny(rest, betweenPairs)};
    const std::optional<int> first = takeNumber(rest);
    const Text joint = leading(rest, [](char byte) { return contains(" \t,;-", byte); });
    rest.remove_prefix(joint.size());
    const std::optional<int> second = takeNumber(rest);
    const bool isNegative = joint.ends_with('-') && !joint.starts_with('-');
    if (!first || !second || isNegative || rest.starts_with('.'))
        refuseAt(pair.start, Formats::tr("%1 is not a pair of whole numbers").arg(excerpt(firstLine(pair.start))));
    pair.numbers = {*first, *second};
    return pair;
}

void skipRemarks(Text &rest, Notes *notes)
{
    while ((rest = afterAny(rest, betweenPairs)).starts_with('#') || rest.starts_with("//")) {
        const Text remark = trimmed(takeUntil(rest, '\n'));
        if (notes)
            leaveOut(remark, *notes);
    }
}

/// Several graphs may follow one another, but a pair too many must not pass for the start of the next. That is no risk
/// if the text counts or closes its graphs.
void checkEnd(Text rest, int lights, int edges, bool isVouchedFor)
{
    const auto startsWithNumber = [](Text text) { return !text.empty() && isDigit(text.front()); };
    Text next = afterAny(takeUntil(rest, '\n'), betweenPairs);
    const bool isOnItsLine = startsWithNumber(next);
    next = isOnItsLine ? next : afterAny(firstLine(rest), betweenPairs);
    if (!startsWithNumber(next) || (isVouchedFor && !isOnItsLine))
        return;
    const NumberPair pair = takePair(next);
    if (isOnItsLine || std::ranges::all_of(pair.numbers, [lights](int light) { return light >= 1 && light <= lights; }))
        refuseAt(pair.start,
                 Formats::tr("this pair is past the %1 that the graph has; before another graph, leave a blank line")
                     .arg(edges));
}

std::size_t findGraph(Text line)
{
    const Text rest = afterAny(line, betweenPairs);
    return !rest.empty() && isDigit(rest.front()) ? line.size() - rest.size() : Text::npos;
}

std::optional<Puzzle> takeGraph(Text &rest, Notes *notes, bool isVouchedFor)
{
    const NumberPair header = takePair(rest);
    const auto [lights, edges] = header.numbers;
    if (lights == 0 && edges == 0)
        return std::nullopt;
    if (lights == 0 || lights > mostLinkedPlaces)
        refuseAt(header.start, Formats::tr("a graph has from 1 to %1 lights").arg(mostLinkedPlaces));
    Links links(notes ? 0 : lights);
    for (int edge = 0; edge < edges; ++edge) {
        skipRemarks(rest, notes);
        if (rest.empty())
            refuseLine(header.start, Formats::tr("the pairs end after %1, and this line says %2").arg(edge).arg(edges));
        const NumberPair pair = takePair(rest);
        for (const int light : pair.numbers) {
            if (light < 1 || light > lights)
                refuseAt(pair.start,
                         Formats::tr("there is no light %1: they count from 1 to %2").arg(light).arg(lights));
        }
        for (int end = 0; end < 2 && !notes; ++end)
            links[pair.numbers[end] - 1].push_back(pair.numbers[1 - end] - 1);
    }
    if (notes) {
        checkEnd(rest, lights, edges, isVouchedFor);
        return Puzzle();
    }

    // Lights are joined or they are not, so a pair that comes twice counts once.
    for (int light = 0; light < lights; ++light) {
        std::vector<int> &joined = links[light];
        joined.push_back(light);
        std::ranges::sort(joined);
        joined.erase(std::unique(joined.begin(), joined.end()), joined.end());
    }
    Places places = spreadByLinks(links);
    return Puzzle{.board = Board({1, lights}),
                  .goal = Goal::On,
                  .rules = {.shape = Shape::links(), .links = std::move(links)},
                  .places = std::move(places)};
}

} // namespace

DeferredDocument readEdges(const QByteArray &tidy, Notes &notes, const std::stop_token &stop)
{
    const Text text = viewOf(tidy);
    const bool isVouchedFor = !countLineOf(text).empty() || trimmedEnd(text).ends_with("\n0 0");
    const auto take = [isVouchedFor](Text &rest, Notes *given) { return takeGraph(rest, given, isVouchedFor); };
    std::optional<DeferredDocument> document = readEntries(tidy, {findGraph, take}, notes, stop);
    if (!document)
        refuse(Formats::tr("no graph was found, which would start with its numbers of lights and of pairs"));
    return std::move(*document);
}

} // namespace fliptile::reading
