#include "tests/solver/oracles.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace fliptile::test {

namespace {

std::vector<int> targets(const Goal &goal, int colors)
{
    std::vector<int> all(goal == Goal::Either ? colors : 1);
    std::iota(all.begin(), all.end(), goal == Goal::On ? colors - 1 : 0);
    return all;
}

void addTo(std::span<Grid::Value> target, std::span<const Grid::Value> source, int times, int colors)
{
    for (std::size_t index = 0; index < target.size(); ++index)
        target[index] = static_cast<Grid::Value>((target[index] + times * source[index]) % colors);
}

/// Plans that press about half of the cells in large blocks, which makes many of their rivals tie.
Plan blockPlan(Kind kind, Size size, Random &random)
{
    constexpr int mostOffCentre = 3;
    constexpr int tileSides = 4;
    const int rows = size.rows / 2 + 1 - random.below(mostOffCentre + 1);
    const int columns = kind == Kind::Band ? size.columns : size.columns - random.below(size.columns / 2 + 1);
    const int tile = 2 << random.below(tileSides);
    Plan plan(size);
    for (int index = 0; index < size.cellCount(); ++index) {
        const auto [row, column] = size.cellAt(index);
        plan.set({row, column},
                 kind == Kind::Tiling ? (row / tile + column / tile) % 2 : row < rows && column < columns);
    }
    return plan;
}

} // namespace

bool advance(Grid &grid, int colors)
{
    for (Grid::Value &value : grid.values()) {
        if (++value < colors)
            return true;
        value = 0;
    }
    return false;
}

std::map<std::vector<Grid::Value>, Plan> bruteForce(Size size, const Goal &goal, const Rules &rules)
{
    std::map<std::vector<Grid::Value>, Plan> best;
    for (const int target : targets(goal, rules.colors)) {
        Plan plan(size);
        do {
            Board board(size, static_cast<Grid::Value>(target));
            for (int cell = 0; cell < size.cellCount(); ++cell) {
                if (plan.values()[cell] != 0)
                    rules.press(board, size.cellAt(cell), -plan.values()[cell]);
            }
            Plan &kept = best.try_emplace({board.values().begin(), board.values().end()}, plan).first->second;
            if (plan.isBetterThan(kept))
                kept = plan;
        } while (advance(plan, rules.colors));
    }
    return best;
}

std::optional<Plan> byFirstRows(const Board &board)
{
    const Size size = board.size();
    std::vector<unsigned> lit(size.rows);
    for (int cell = 0; cell < size.cellCount(); ++cell)
        lit[cell / size.columns] |= unsigned{board.values()[cell]} << cell % size.columns;
    const unsigned full = (1U << size.columns) - 1;

    std::optional<Plan> best;
    std::vector<unsigned> presses(size.rows + 2); // with a row above the board and one below
    for (presses[1] = 0; presses[1] <= full; ++presses[1]) {
        for (int row = 1; row <= size.rows; ++row)
            presses[row + 1] =
                (lit[row - 1] ^ presses[row - 1] ^ presses[row] ^ presses[row] << 1 ^ presses[row] >> 1) & full;
        if (presses.back() != 0)
            continue;
        Plan plan(size);
        for (int cell = 0; cell < size.cellCount(); ++cell)
            plan.values()[cell] = presses[cell / size.columns + 1] >> cell % size.columns & 1;
        if (!best || plan.isBetterThan(*best))
            best = plan;
    }
    return best;
}

Elimination eliminate(const Board &board, const Rules &rules)
{
    const Size size = board.size();
    const int cells = size.cellCount();
    const int colors = rules.colors;
    std::vector<std::vector<Grid::Value>> rows(cells, std::vector<Grid::Value>(cells + 1));
    for (int press = 0; press < cells; ++press) {
        rows[press][cells] = board.values()[press];
        for (const Cell cell : rules.reach(size, size.cellAt(press)))
            rows[size.indexOf(cell)][press] = static_cast<Grid::Value>((rows[size.indexOf(cell)][press] + 1) % colors);
    }

    std::vector<int> pivots;
    std::vector<int> free;
    for (int column = 0; column < cells; ++column) {
        const auto top = rows.begin() + std::ssize(pivots);
        const auto found = std::find_if(top, rows.end(), [&](const auto &row) { return row[column] != 0; });
        (found == rows.end() ? free : pivots).push_back(column);
        if (found == rows.end())
            continue;
        std::iter_swap(top, found);
        if ((*top)[column] == 2)
            addTo(*top, *top, 1, colors);
        for (auto row = rows.begin(); row != rows.end(); ++row) {
            if (row != top && (*row)[column] != 0)
                addTo(*row, *top, colors - (*row)[column], colors);
        }
    }

    const auto cancelling = [&](int column) {
        Plan plan(size);
        for (std::size_t row = 0; row < pivots.size(); ++row)
            plan.set(size.cellAt(pivots[row]), (colors - rows[row][column]) % colors);
        return plan;
    };
    Elimination result;
    if (std::all_of(rows.begin() + std::ssize(pivots), rows.end(), [](const auto &row) { return row.back() == 0; }))
        result.plan = cancelling(cells);
    for (const int column : free) {
        result.quietPatterns.push_back(cancelling(column));
        result.quietPatterns.back().values()[column] = 1;
    }
    return result;
}

Plan walkAllPlans(const Elimination &elimination, int colors)
{
    Plan plan = elimination.plan.value();
    Plan best = plan;
    for (long step = 1;; ++step) {
        std::size_t pattern = 0;
        for (long rest = step; rest % colors == 0; rest /= colors)
            ++pattern;
        if (pattern == elimination.quietPatterns.size())
            return best;
        addTo(plan.values(), elimination.quietPatterns[pattern].values(), 1, colors);
        if (plan.isBetterThan(best))
            best = plan;
    }
}

bool isWitness(const Witness &witness, const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    const int colors = puzzle.rules.colors;
    if (witness.size() != size)
        return false;
    int boardSum = 0;
    for (int press = 0; press < size.cellCount(); ++press) {
        boardSum += witness.values()[press] * puzzle.board.values()[press];
        int change = 0;
        for (const Cell cell : puzzle.rules.reach(size, size.cellAt(press)))
            change += witness.at(cell);
        if (change % colors != 0)
            return false;
    }
    if (const Board *target = puzzle.goal.board())
        return std::inner_product(witness.values().begin(), witness.values().end(), target->values().begin(), -boardSum)
                   % colors
               != 0;
    const std::vector<int> goals = targets(puzzle.goal, colors);
    return std::none_of(goals.begin(), goals.end(),
                        [&](int target) { return (boardSum - target * witness.sum()) % colors == 0; });
}

std::vector<NamedRules> allRules()
{
    std::vector<NamedRules> all;
    for (const Shape shape : Shape::all()) {
        for (int colors = fewestColors; colors <= 3; ++colors) {
            for (const bool wrap : {false, true}) {
                const Rules rules{.shape = shape, .wrap = wrap, .colors = colors};
                const std::string name =
                    std::string(shape.name()) + (wrap ? ", wrap, " : ", ") + std::to_string(colors) + " colours";
                if (!findConflict({1, 1}, rules))
                    all.push_back({name, rules});
            }
        }
    }
    return all;
}

std::vector<Goal> namedGoals()
{
    return {Goal::Off, Goal::On, Goal::Either};
}

Rules withCellRules(Rules rules, Size size, Random &random)
{
    for (int cell = 0; rules.shape.isPerCell() && cell < size.cellCount(); ++cell)
        rules.stencils.push_back(static_cast<Stencil>(random.next() & stencilOnBoard(size, size.cellAt(cell))));
    for (int cell = 0; rules.shape.isLinks() && cell < size.cellCount(); ++cell) {
        std::vector<int> &places = rules.links.emplace_back(1 + random.below(4));
        std::ranges::generate(places, [&] { return random.below(size.cellCount()); });
        std::ranges::sort(places);
    }
    return rules;
}

/// Each cell changes itself and some later ones, but for the first few, which change only later ones.
Rules denseLinks(int colors, int bits, Random &random)
{
    constexpr int places = 32 * 32;
    const int free = static_cast<int>(bits / std::log2(colors));
    Rules rules{.shape = Shape::links(), .colors = colors, .links = Links(places)};
    for (int place = 0; place < places; ++place) {
        const int first = place < free ? free : place;
        rules.links[place].push_back(first);
        for (int link = 0; link < (place < free ? 40 : 6) && first + 1 < places; ++link)
            rules.links[place].push_back(first + 1 + random.below(std::min(places - first - 1, 64)));
    }
    return rules;
}

Puzzle listOfSwitches(const SwitchList &list, Random &random)
{
    const Size size{2, list.switches};
    Puzzle puzzle{
        Board(size), Goal::Off, {.shape = Shape::links(), .colors = list.colors, .links = Links(size.cellCount())}};
    for (int number = 0; number < list.switches; ++number) {
        std::vector<int> lights = Deck(list.lights).dealAll(random);
        lights.resize(list.lightsOfEach > 0 ? list.lightsOfEach : list.lights / 2 + random.below(2));
        puzzle.rules.links[list.switches + number] = std::move(lights);
    }
    std::fill_n(puzzle.board.values().begin(), list.presses == 0 ? list.lights : 0, 1);
    for (int press = 0; press < list.presses; ++press)
        puzzle.rules.press(puzzle.board, {1, random.below(list.switches)}, -1);
    return puzzle;
}

int fewestByBreadth(const Puzzle &list)
{
    std::vector<std::uint32_t> switches;
    std::uint32_t start = 0;
    std::uint32_t all = 0;
    for (int place = 0; place < list.board.size().cellCount(); ++place) {
        std::uint32_t lights = 0;
        for (const int light : list.rules.links[place])
            lights ^= 1U << light;
        if (lights != 0)
            switches.push_back(lights);
        start |= list.board.values()[place] != 0 ? 1U << place : 0;
        all |= start | lights;
    }
    std::vector<bool> isSeen(std::size_t{all} + 1);
    isSeen[start] = true;
    int presses = 0;
    for (std::vector<std::uint32_t> states{start}; !isSeen[0]; ++presses) {
        if (states.empty())
            return -1;
        for (const std::uint32_t state : std::exchange(states, {})) {
            for (const std::uint32_t lights : switches) {
                if (!isSeen[state ^ lights])
                    isSeen[states.emplace_back(state ^ lights)] = true;
            }
        }
    }
    return presses;
}

Board randomBoard(Size size, int colors, Random &random)
{
    Board board(size);
    for (Grid::Value &value : board.values())
        value = static_cast<Grid::Value>(random.below(colors));
    return board;
}

Plan randomPlan(Size size, int percent, Random &random)
{
    Plan plan(size);
    for (Grid::Value &value : plan.values())
        value = random.below(100) < percent ? 1 : 0;
    return plan;
}

Board scrambled(Size size, const Rules &rules, int presses, Random &random)
{
    Board board(size);
    while (presses-- > 0)
        rules.press(board, size.cellAt(random.below(size.cellCount())), -1);
    return board;
}

const char *nameOf(Kind kind)
{
    constexpr std::array<const char *, kindCount> names{"random", "all-lit", "mirrored", "symmetric", "nearly-solved",
                                                        "sparse", "striped", "band",     "rectangle", "tiling"};
    return names[static_cast<std::size_t>(kind)];
}

Board boardOfKind(Kind kind, Size size, const Rules &rules, Random &random)
{
    if (kind == Kind::AllLit)
        return Board(size, 1);
    if (kind == Kind::NearlySolved || kind == Kind::Sparse)
        return scrambled(size, rules, kind == Kind::Sparse ? size.cellCount() / 2 : 1 + random.below(40), random);
    if (kind == Kind::Band || kind == Kind::Rectangle || kind == Kind::Tiling)
        return rules.applied(Board(size), blockPlan(kind, size, random));

    const Board noise = randomBoard(size, rules.colors, random);
    Plan plan(size);
    for (int index = 0; index < size.cellCount(); ++index) {
        Cell source = size.cellAt(index);
        if (kind == Kind::Mirrored || kind == Kind::FullySymmetric)
            source.column = std::min(source.column, size.columns - 1 - source.column);
        if (kind == Kind::FullySymmetric)
            source.row = std::min(source.row, size.rows - 1 - source.row);
        if (kind == Kind::FullySymmetric && size.rows == size.columns && source.row > source.column)
            std::swap(source.row, source.column);
        plan.set(size.cellAt(index), kind == Kind::Striped ? source.row % 2 : noise.at(source));
    }
    return rules.applied(Board(size), plan);
}

std::stop_token cancelledToken()
{
    static std::stop_source source;
    source.request_stop();
    return source.get_token();
}

Board transposed(const Board &board)
{
    Board result({board.size().columns, board.size().rows});
    for (int index = 0; index < board.size().cellCount(); ++index) {
        const Cell cell = board.size().cellAt(index);
        result.set({cell.column, cell.row}, board.at(cell));
    }
    return result;
}

std::string nameOf(Size size)
{
    return std::to_string(size.rows) + "x" + std::to_string(size.columns);
}

} // namespace fliptile::test
