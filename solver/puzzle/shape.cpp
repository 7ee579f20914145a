#include "solver/puzzle/shape.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace fliptile {

namespace {

constexpr int radius = Shape::mostSide / 2;

/// Marks a text for the translators, as QT_TRANSLATE_NOOP does where there is Qt.
constexpr const char *translatable(const char * /*context*/, const char *text)
{
    return text;
}

constexpr std::uint64_t bitOf(Offset offset)
{
    return std::uint64_t{1} << ((offset.down + radius) * Shape::mostSide + offset.right + radius);
}

/// 0 for what is no picture.
constexpr std::uint64_t cellsIn(std::string_view picture)
{
    const int length = static_cast<int>(std::min<std::size_t>(picture.size(), 1U << Shape::mostSide));
    const int columns = static_cast<int>(std::min<std::size_t>(picture.find('/'), length));
    const int rows = (length + 1) / (columns + 1);
    if (rows * (columns + 1) != length + 1 || rows * columns % 2 == 0 || std::max(rows, columns) > Shape::mostSide)
        return 0;
    std::uint64_t cells = 0;
    for (int index = 0; index < length; ++index) {
        const int column = index % (columns + 1);
        if (column < columns && picture[index] == '1')
            cells |= bitOf({index / (columns + 1) - rows / 2, column - columns / 2});
        else if (picture[index] != (column < columns ? '0' : '/'))
            return 0;
    }
    return cells;
}

constexpr std::uint64_t crossCells = cellsIn("010/111/010");
constexpr std::uint64_t hexCells = cellsIn("110/111/011");

} // namespace

struct Shape::Row {
    std::string_view name;
    Shape shape;
    const char *label;
    const char *phrase;
};

/// Only names are stored, so the rows may stand in any order.
const std::vector<Shape::Row> &Shape::table()
{
    const auto picture = [](std::string_view text) { return Shape(Kind::Picture, cellsIn(text)); };
    static const std::vector<Row> rows{
        {"cross", Shape(), translatable("Shape", "Cross"), translatable("Shape", "the cross")},
        {"diagonal", picture("101/010/101"), translatable("Shape", "Diagonals"),
         translatable("Shape", "the diagonal shape")},
        {"block", picture("111/111/111"), translatable("Shape", "Block"), translatable("Shape", "the block")},
        {"ring", picture("111/101/111"), translatable("Shape", "Ring"), translatable("Shape", "the ring")},
        {"hex", hex(), translatable("Shape", "Hexagons"), translatable("Shape", "hexagons")},
        {"knight", picture("01010/10001/00100/10001/01010"), translatable("Shape", "Knight's moves"),
         translatable("Shape", "the knight's moves")},
        {"lines",
         {Kind::Lines, 0},
         translatable("Shape", "Row and column"),
         translatable("Shape", "whole rows and columns")},
        {"per-cell", perCell(), translatable("Shape", "Per-cell shapes"), translatable("Shape", "per-cell shapes")},
        {"links", links(), translatable("Shape", "Links"), translatable("Shape", "links")},
    };
    return rows;
}

const Shape::Row &Shape::row() const
{
    static const Row unnamed{"", Shape(), translatable("Shape", "Drawn shape"), translatable("Shape", "a drawn shape")};
    const auto found = std::ranges::find(table(), *this, &Row::shape);
    return found == table().end() ? unnamed : *found;
}

Shape::Shape() : Shape(Kind::Picture, crossCells) {}

Shape Shape::hex()
{
    return {Kind::Picture, hexCells};
}

std::optional<Shape> Shape::named(std::string_view name)
{
    const auto found = std::ranges::find(table(), name, &Row::name);
    return found == table().end() ? std::nullopt : std::optional(found->shape);
}

std::optional<Shape> Shape::drawn(std::string_view picture)
{
    const std::uint64_t cells = cellsIn(picture);
    return cells == 0 ? std::nullopt : std::optional(Shape(Kind::Picture, cells));
}

std::optional<Shape> Shape::of(const std::vector<Offset> &offsets)
{
    std::uint64_t cells = 0;
    for (const Offset offset : offsets)
        cells |= bitOf(offset);
    return cells == 0 ? std::nullopt : std::optional(Shape(Kind::Picture, cells));
}

std::vector<Shape> Shape::all()
{
    std::vector<Shape> shapes;
    for (const Row &each : table())
        shapes.push_back(each.shape);
    return shapes;
}

std::string_view Shape::name() const
{
    return row().name;
}

const char *Shape::label() const
{
    return row().label;
}

const char *Shape::phrase() const
{
    return row().phrase;
}

std::vector<Offset> Shape::offsets() const
{
    std::vector<Offset> offsets;
    offsets.reserve(std::popcount(m_cells));
    for (std::uint64_t left = m_cells; left != 0; left &= left - 1) {
        const int place = std::countr_zero(left);
        offsets.push_back({place / mostSide - radius, place % mostSide - radius});
    }
    return offsets;
}

std::string Shape::picture() const
{
    Offset furthest;
    for (const Offset offset : offsets())
        furthest = {std::max(furthest.down, std::abs(offset.down)), std::max(furthest.right, std::abs(offset.right))};
    std::string text;
    for (int down = -furthest.down; down <= furthest.down; ++down) {
        for (int right = -furthest.right; right <= furthest.right; ++right)
            text += (m_cells & bitOf({down, right})) != 0 ? '1' : '0';
        text += '/';
    }
    text.pop_back();
    return text;
}

} // namespace fliptile
