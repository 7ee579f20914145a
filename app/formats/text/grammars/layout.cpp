#include "formats/text/grammars/layout.h"

namespace fliptile::reading {

namespace {

std::pair<Board, Holes> boardAt(const std::vector<Grid::Value> &cells, std::uint32_t first, Size size)
{
    Board board(size, {cells.begin() + first, cells.begin() + first + size.cellCount()});
    std::vector<bool> places;
    if (std::ranges::count(board.values(), Alphabet::hole) > 0)
        std::ranges::transform(board.values(), std::back_inserter(places),
                               [](Grid::Value value) { return value == Alphabet::hole; });
    Holes holes(size, std::move(places));
    holes.clear(board);
    return {std::move(board), std::move(holes)};
}

} // namespace

void Layout::addBoard(Size size, int title)
{
    const auto first = boards.empty() ? 0 : boards.back().firstCell + boards.back().size().cellCount();
    boards.push_back({first, static_cast<std::uint16_t>(size.rows), static_cast<std::uint16_t>(size.columns), title});
}

void Layout::takeHeader()
{
    if (!has(1))
        refuseLine(nextText(), Formats::tr("no cells follow the header %1").arg(excerpt(nextText())));
    take(Part::Structure);
}

void Layout::takeCells(std::span<const Grid::Value> values)
{
    addCells(values.empty() ? records.cellsOf(next()) : values);
    take(Part::Cells);
}

std::optional<Size> Layout::commonSize() const
{
    const Size size = boards.front().size();
    const auto hasSize = [size](const Entry &board) { return board.size() == size; };
    return std::ranges::all_of(boards, hasSize) ? std::optional(size) : std::nullopt;
}

void Layout::claimIn(Claims &claims) const
{
    for (std::size_t index = 0; const Record &record : records.list) {
        if (index < at())
            claims.claim(records.textOf(record), uses[index++]);
        else
            claims.release(records.textOf(record));
    }
    for (const Title &title : records.titles) {
        if (title.role == Role::Goal)
            claims.claim(title.tidy, Part::Structure);
    }
    for (const Entry &board : boards) {
        if (board.title >= 0)
            claims.claim(records.titles[board.title].tidy, Part::Title);
    }
}

PuzzleList Layout::puzzles(const TidyText &source) &&
{
    const bool areAlike = commonSize() && std::ranges::count(cells, Alphabet::hole) == 0;
    const std::size_t count = boards.size();
    // The titles are views into the source.
    const auto held =
        std::make_shared<const std::tuple<std::deque<Entry>, std::vector<Grid::Value>, std::vector<Title>, TidyText>>(
            std::move(boards), std::move(cells), records.titles, source);
    const auto make = [held, colors = records.alphabet.size()](std::size_t index) {
        const auto &[entries, values, titles, text] = *held;
        const Entry &entry = entries[index];
        Puzzle puzzle{.rules = {.colors = colors},
                      .title = entry.title < 0 ? std::string() : titleOf(titles[entry.title].written)};
        std::tie(puzzle.board, puzzle.rules.holes) = boardAt(values, entry.firstCell, entry.size());
        if (entry.firstOfTarget) {
            const auto [target, holes] = boardAt(values, *entry.firstOfTarget, entry.size());
            if (holes != puzzle.rules.holes)
                refuse(differingHolesText(entry.size(), puzzle.rules.holes, holes));
            puzzle.goal = Goal(target);
        }
        return puzzle;
    };
    return PuzzleList(count, make).markedAlike(areAlike);
}

} // namespace fliptile::reading
