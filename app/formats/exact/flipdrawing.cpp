#include "formats/exact/flipdrawing.h"

#include "formats/exact/flipmatrix.h"

namespace fliptile::reading {

std::optional<DeferredDocument> readFlipDrawing(Text text, Notes &notes)
{
    constexpr int pitch = 4;
    const Text start = text.substr(std::min(text.find("+---+"), text.size()));
    Text rest = start;
    std::vector<Text> lines;
    while (trimmed(firstLine(rest)).find_first_of("+|") == 0)
        lines.push_back(trimmed(takeUntil(rest, '\n')));
    // No press reaches above the top row, and the first reaches some neighbour. A box that someone drew has neither.
    if (lines.size() < pitch || !consistsOf(lines[1], "| ") || !consistsOf(lines[2], "|#. ")
        || !consistsOf(lines[3], "|#. ")
        || (consistsOf(lines[3], "| ")
            && consistsOf(lines[2].substr(std::min<std::size_t>(3, lines[2].size()), 1), " ")))
        return std::nullopt;
    const auto require = [](bool holds, Text line) {
        if (!holds)
            refuseLine(line,
                       Formats::tr("this copy of a board of Flip is damaged or cut short; copy its game ID instead"));
    };
    for (std::size_t index = 0; index < lines.size(); ++index)
        require(index % pitch == 0 ? lines[index] == lines[0] : lines[index].size() == lines[0].size(), lines[index]);
    require(lines.size() % pitch == 1 && lines[0].size() % pitch == 1 && !contains(rest, '|'), lines.back());
    checkLimit(lines[0], std::ssize(lines) / pitch, std::ssize(lines[0]) / pitch);
    const Size size{static_cast<int>(lines.size() / pitch), static_cast<int>(lines[0].size() / pitch)};
    Board board(size);
    Links matrix(size.cellCount());
    for (int index = 0; index < size.cellCount(); ++index) {
        const auto [row, column] = size.cellAt(index);
        const char own = lines[row * pitch + 2][column * pitch + 2];
        board.values()[index] = own == '#' ? 1 : 0;
        for (int place = 0; place < stencilBits; ++place) {
            const Text line = lines[row * pitch + 1 + place / 3];
            const char mark = line[column * pitch + 1 + place % 3];
            const Cell reached{row - 1 + place / 3, column - 1 + place % 3};
            require(contains("#.", own) && (mark == ' ' || (mark == own && size.contains(reached))), line);
            if (mark == own)
                matrix[index].push_back(size.indexOf(reached));
        }
    }
    const std::optional<Rules> rules = rulesOfMatrix(matrix, size);
    require(rules.has_value(), lines[0]);
    if (!trimmed(between(text.data(), start.data())).empty() || !trimmed(rest).empty())
        notes.add(start, Formats::tr("the text around the board was left out"));
    return DeferredDocument{.puzzles = PuzzleList({{.board = std::move(board), .rules = rules.value_or(Rules())}})};
}

} // namespace fliptile::reading
