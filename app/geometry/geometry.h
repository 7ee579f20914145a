#pragma once

#include "solver/puzzle/puzzle.h"

#include <QList>
#include <QRectF>
#include <QString>

#include <memory>

namespace fliptile {

class CellLayout;

/// What a board's cells are drawn as.
enum class Tile : std::uint8_t {
    Square,
    Hexagon, ///< point up, with each row half a cell left of the one above
    Disc,    ///< at given places, or around a ring
};

/// Where a board's cells are drawn and what they are called, which is apart from what they change. Lengths are in cell
/// widths. It is cheap to copy.
class Geometry
{
public:
    /// Squares.
    explicit Geometry(Size size = {});
    /// The places, if they cover every cell. Otherwise a ring for one wrapped row or column of three or more,
    /// hexagons for that shape, and squares for the rest.
    Geometry(Size size, const Rules &rules, const Places &places = {});
    static Geometry of(const Puzzle &puzzle) { return {puzzle.board.size(), puzzle.rules, puzzle.places}; }
    /// For editing: it also shows the holes beyond the rim of a board of hexagons.
    [[nodiscard]] Geometry withEveryPlace() const;

    [[nodiscard]] Size size() const { return m_size; }
    [[nodiscard]] Tile tile() const { return m_tile; }
    /// Without them, no sentence may speak of a row, a column or a direction.
    [[nodiscard]] bool hasRows() const { return m_tile != Tile::Disc; }

    /// Whether the place is drawn, as a cell or as the dot of a hole.
    [[nodiscard]] bool shows(Cell cell) const;
    /// Around all that is shown.
    [[nodiscard]] QRectF bounds() const;
    /// Squares and hexagons go on past the board's edges.
    [[nodiscard]] QPointF centre(Cell cell) const;
    /// Clockwise. A disc's has many corners.
    [[nodiscard]] QList<QPointF> outline(Cell cell) const;
    /// Where a disc's number is written. Cells in rows have none.
    [[nodiscard]] std::optional<QPointF> tagOf(Cell cell) const;

    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;
    /// The places that are shown in the area, and perhaps some near it.
    [[nodiscard]] std::vector<Cell> cellsIn(const QRectF &area) const;
    /// Those that share a side with this one. Discs have no sides.
    [[nodiscard]] std::vector<Cell> touching(Cell cell) const;
    /// Where the cursor starts.
    [[nodiscard]] Cell firstCell() const;
    /// Where the cursor goes by so many steps, or as far as it can. Single steps reach every place that is shown.
    [[nodiscard]] Cell step(Cell from, int down, int right) const;

    /// Within a sentence: "row 2, column 4", "row 2, hexagon 3" or "light 4". Hexagons and discs are counted as they
    /// are seen, without the holes.
    [[nodiscard]] QString name(Cell cell) const;
    /// The same, to start a sentence or to stand alone.
    [[nodiscard]] QString title(Cell cell) const;
    /// For lists: "r2c4", "r2h3" or "4".
    [[nodiscard]] QString shortName(Cell cell) const;

private:
    Size m_size;
    Tile m_tile = Tile::Square;
    std::shared_ptr<const CellLayout> m_layout;
};

} // namespace fliptile
