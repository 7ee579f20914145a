#include "formats/switches/machines.h"

#include "formats/switches/entries.h"
#include "geometry/arrangements.h"

namespace fliptile::reading {

namespace {

constexpr Text betweenGroups = " \t\n,;";

/// The lights in brackets that the text starts with, perhaps with spaces between them. Empty if there are none.
Text lightsAt(Text text)
{
    const Text lights = leading(text.substr(1), [](char byte) { return contains(".# ", byte); });
    return text.substr(1 + lights.size()).starts_with(']') && !trimmed(lights).empty() ? lights : Text();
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
    while (!(list = afterAny(list, betweenGroups)).empty()) {
        const Text start = list;
        const std::optional<int> light = takeNumber(list);
        if (!light)
            refuseAt(list, Formats::tr("%1 is not the number of a light").arg(excerpt(firstLine(list))));
        if (*light >= lights)
            refuseAt(start, Formats::tr("there is no light %1: they count from 0 to %2").arg(*light).arg(lights - 1));
        if (std::ranges::count(changed, *light) > 0)
            refuseAt(start, Formats::tr("this switch names light %1 twice").arg(*light));
        changed.push_back(*light);
    }
    return changed;
}

template <char Lit>
std::optional<Puzzle> takeMachine(Text &rest, Notes *notes)
{
    constexpr int mostInARow = mostLinkedPlaces / 2;
    const Text line = firstLine(rest);
    std::vector<Grid::Value> wanted;
    for (const char symbol : takeGroup(rest)) {
        if (symbol != ' ')
            wanted.push_back(symbol == Lit ? 1 : 0);
    }
    const int lights = static_cast<int>(wanted.size());
    Links switches;
    // A long line may have been broken, so the next one goes on with it if it starts with a group.
    for (Text next;
         (next = afterAny(rest, betweenGroups)).find_first_of("({") == 0 && std::ssize(switches) <= mostInARow;) {
        rest = next;
        if (const Text inside = takeGroup(rest); next.front() == '(' && lights <= mostInARow)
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
        std::vector<bool> places;
        for (int place = 0; place < size.cellCount(); ++place)
            places.push_back(holds(size.cellAt(place)));
        return CellSet(size, std::move(places));
    };
    puzzle.rules.locked = placesWhere([&](Cell cell) { return cell.row == 0 && cell.column < lights; });
    puzzle.rules.switches = placesWhere([&](Cell cell) { return cell.row == 1 && cell.column < count; });
    puzzle.rules.holes = placesWhere([&](Cell cell) { return cell.column >= (cell.row == 0 ? lights : count); });
    puzzle.places = lightsAboveSwitches(lights, count);
    return puzzle;
}

} // namespace

bool hasMachine(Text text)
{
    // Rows in brackets are a board too. Only a switch right after them makes the text a list.
    for (std::size_t end = text.find(']'); end != Text::npos; end = text.find(']', end + 1)) {
        const Text after = afterAny(text.substr(end + 1), " \t");
        const Text lights = trailing(text.substr(0, end), [](char byte) { return contains(".# ", byte); });
        if (after.starts_with('(') && afterAny(after.substr(1), " ").substr(0, 1).find_first_of("0123456789)") == 0
            && !trimmed(lights).empty() && text.substr(0, end - lights.size()).ends_with('['))
            return true;
    }
    return false;
}

DeferredDocument readMachines(const QByteArray &tidy, bool isDotLit, Notes &notes, const std::stop_token &stop)
{
    const EntryForm form{findMachine, isDotLit ? takeMachine<'.'> : takeMachine<'#'>};
    std::optional<DeferredDocument> document = readEntries(tidy, form, notes, stop);
    if (!document)
        refuse(Formats::tr("every machine stands under an output heading"));
    return std::move(*document);
}

} // namespace fliptile::reading
