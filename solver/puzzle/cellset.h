#pragma once

#include "solver/puzzle/board.h"

#include <vector>

namespace fliptile {

/// Some places of one board. With none, it equals CellSet{}, whatever the board's size.
class CellSet
{
public:
    CellSet() = default;
    /// Takes a flag for each place, row by row.
    CellSet(Size size, std::vector<bool> places);

    [[nodiscard]] bool isEmpty() const { return m_places.empty(); }
    [[nodiscard]] int count() const;
    [[nodiscard]] bool contains(Cell cell) const { return m_size.contains(cell) && m_places[m_size.indexOf(cell)]; }

    /// These places on a board of `size`, with one put in or taken out.
    [[nodiscard]] CellSet with(Size size, Cell cell, bool isIn) const;
    /// These and the other's, which are of the same board.
    [[nodiscard]] CellSet united(const CellSet &other) const;
    /// Those that lie on a board of this size, counted from the top left.
    [[nodiscard]] CellSet fittedTo(Size size) const;
    /// Sets the grid to 0 at each place.
    void clear(Grid &grid) const;

    friend auto operator<=>(const CellSet &, const CellSet &) = default; // NOLINT(modernize-use-nullptr)

private:
    [[nodiscard]] std::vector<bool> placesOn(Size size) const;

    Size m_size;
    std::vector<bool> m_places;
};

} // namespace fliptile
