#include "formats/switches/machines.h"

#include "formats/switches/entries.h"
#include "formats/text/lines/words.h"
#include "geometry/arrangements.h"

namespace fliptile::reading {

namespace {

/// What spreadsheets, tables and chat programs put between a machine's groups.
constexpr Text betweenGroups = " \t,;:|\\\"'";

bool isInLights(char byte)
{
    return contains(".#01, \\", byte);
}

/// The lights in brackets that the text starts with. Empty if there are none.
Text lightsAt(Text text)
{
    const Text lights = leading(text.substr(1), isInLights);
    const bool hasLights = lights.find_first_of(".#01") != Text::npos;
    return hasLights && text.substr(1 + lights.size()).starts_with(']') ? lights : Text();
}

std::size_t findMachine(Text line)
{
    std::size_t start = line.find('[');
    while (start != Text::npos && lightsAt(line.substr(start)).empty())
        start = line.find('[', start + 1);
    return start;
}

/// Takes what stands between an opener and its closer off the start of the text.
Text takeGroup(Text &rest)
{
    const std::size_t end = rest.find_first_of("[](){}", 1);
    if (end == Text::npos || rest[end] != closerOf(rest.front()))
        refuseAt(rest, Formats::tr("this %1 is not closed").arg(excerpt(rest.substr(0, 1))));
    const Text inside = rest.substr(1, end - 1);
    rest.remove_prefix(end + 1);
    return inside;
}

std::vector<int> lightsOfSwitch(Text list, int lights)
{
    std::vector<int> changed;
    while (!(list = afterAny(list, " \t\n,;")).empty()) {
        const Text start = list;
        const std::optional<int> light = takeNumber(list);
        if (!light)
            refuseAt(list, Formats::tr("%1 is not the number of a light").arg(excerpt(firstLine(list))));
        if (*light >= lights)
            refuseAt(start, Formats::tr("there is no light %1: they count from 0 to %2")
                                .arg(stringOf(leading(start, isDigit).substr(0, 20)))
                                .arg(lights - 1));
        if (std::ranges::count(changed, *light) > 0)
            refuseAt(start, Formats::tr("this switch names light %1 twice").arg(*light));
        changed.push_back(*light);
    }
    return changed;
}

std::vector<Grid::Value> takeLights(Text &rest, bool isDotLit)
{
    const Text start = rest;
    std::string symbols(takeGroup(rest));
    std::erase(symbols, '\\');
    // Either every light is set off from the next or none is. Otherwise a space may stand for one.
    static const auto even = pattern(R"(^ *(?:([.#01])++|(?:[.#01](?:, ?| |$))++) *$)");
    const bool hasDigits = symbols.find_first_of("01") != std::string::npos;
    if (!stringOf(symbols).contains(even)
        || (hasDigits && (isDotLit || symbols.find_first_of(".#") != std::string::npos)))
        refuseAt(start, Formats::tr("a machine's lights are written as in [#..#] or [1001]"));
    std::vector<Grid::Value> wanted;
    for (const char symbol : symbols) {
        if (!contains(", ", symbol))
            wanted.push_back(symbol == '1' || symbol == (isDotLit ? '.' : '#') ? 1 : 0);
    }
    return wanted;
}

/// Where the machine's next group starts, or nothing. A long line may have been broken before its braces.
Text nextGroup(Text rest, bool hasBraces)
{
    rest = afterAny(rest, betweenGroups);
    if (rest.starts_with('\n') && !hasBraces && consistsOf(firstLine(rest.substr(1)), "(){}0123456789, \t"))
        rest = afterAny(rest.substr(1), " \t");
    return rest.starts_with('(') || rest.starts_with('{') ? rest : Text();
}

std::optional<Puzzle> takeMachine(Text &rest, Notes *notes, bool isDotLit)
{
    constexpr int mostInARow = mostLinkedPlaces / 2;
    const Text line = firstLine(rest);
    std::vector<Grid::Value> wanted = takeLights(rest, isDotLit);
    const int lights = static_cast<int>(wanted.size());
    Links switches;
    for (Text group;
         !(group = nextGroup(rest, group.starts_with('{'))).empty() && std::ssize(switches) <= mostInARow;) {
        rest = group;
        if (const Text inside = takeGroup(rest); group.front() == '(' && lights <= mostInARow)
            switches.push_back(lightsOfSwitch(inside, lights));
    }
    const int count = static_cast<int>(switches.size());
    if (std::max(lights, count) > mostInARow)
        refuseLine(line, Formats::tr("a machine is past the limit of %1 lights and %1 switches").arg(mostInARow));
    if (count == 0)
        refuseLine(line,
                   Formats::tr("this machine has no switches, which would follow its lights as in [#.] (0) (0,1)"));
    if (notes)
        return Puzzle();

    const Size size{2, std::max(lights, count)};
    wanted.resize(size.cellCount());
    Puzzle puzzle{
        Board(size), Goal(Board(size, std::move(wanted))), {.shape = Shape::links(), .links = Links(size.cellCount())}};
    std::ranges::move(switches, puzzle.rules.links.begin() + size.columns);
    const auto placesWhere = [size](auto holds) {
        std::vector<bool> places(size.cellCount());
        for (int place = 0; place < size.cellCount(); ++place)
            places[place] = holds(size.cellAt(place));
        return CellSet(size, std::move(places));
    };
    puzzle.rules.locked = placesWhere([&](Cell cell) { return cell.row == 0 && cell.column < lights; });
    puzzle.rules.switches = placesWhere([&](Cell cell) { return cell.row == 1 && cell.column < count; });
    puzzle.rules.holes = placesWhere([&](Cell cell) { return cell.column >= (cell.row == 0 ? lights : count); });
    puzzle.places = lightsAboveSwitches(lights, count);
    return puzzle;
}

} // namespace

bool holdsMachines(Text text, Notes &notes)
{
    // Rows in brackets are a board too, and may have a remark such as (3) or a shape such as (2,2) after them.
    if (!contains(text, '(') || !contains(text, ']'))
        return false;
    static const QString gap = R"([ \t,;:|\\"']*+)";
    static const QString group = R"(\([\d, ]*+\))";
    static const auto certain =
        pattern(R"(\[[^][\n]++\])" + gap + group + gap + group + R"(|\[[01]++\])" + gap + group + gap
                + R"(\{|\[[.#, \\]++\])" + gap + R"((?:\( *\d+[, ]+[\d\n]|)" + group + gap + R"((?:\( *\d|\{)))");
    if (stringOf(text).contains(certain))
        return true;

    // That leaves machines of one switch.
    int count = 0;
    bool hasDigits = false;
    for (std::size_t start = text.find('['); start != Text::npos; start = text.find('[', start + 1), ++count) {
        const Text lights = lightsAt(text.substr(start));
        Text rest = afterAny(text.substr(std::min(start + lights.size() + 2, text.size())), " ");
        if (lights.empty() || !consistsOf(lights, ".#01") || !rest.starts_with('('))
            return false;
        hasDigits |= isDigit(lights.front());
        rest = afterAny(rest, "( ");
        do {
            if (takeNumber(rest).value_or(maxSide) >= std::ssize(lights))
                return false;
        } while (!(rest = afterAny(rest, ", ")).starts_with(')'));
    }
    if (count > 1 || hasDigits) {
        notes.doubt(text.substr(text.find('[')),
                    Formats::tr("the number after each row may be a switch or a remark; for a board, delete the "
                                "numbers, and for machines, add {} to one"));
    }
    return count > 0;
}

DeferredDocument readMachines(const QByteArray &tidy, bool isDotLit, Notes &notes, const std::stop_token &stop)
{
    const auto take = [isDotLit](Text &rest, Notes *given) { return takeMachine(rest, given, isDotLit); };
    std::optional<DeferredDocument> document = readEntries(tidy, {findMachine, take}, notes, stop);
    if (!document)
        refuse(Formats::tr("a machine's lights are written as in [#..#] or [1001]"));
    return std::move(*document);
}

} // namespace fliptile::reading
