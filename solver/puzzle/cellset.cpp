#include "solver/puzzle/cellset.h"

#include <algorithm>

namespace fliptile {

CellSet::CellSet(Size size, std::vector<bool> places)
{
    if (std::find(places.begin(), places.end(), true) != places.end()) {
        m_size = size;
        m_places = std::move(places);
    }
}

int CellSet::count() const
{
    return static_cast<int>(std::count(m_places.begin(), m_places.end(), true));
}

CellSet CellSet::with(Size size, Cell cell, bool isIn) const
{
    std::vector<bool> places = placesOn(size);
    places[size.indexOf(cell)] = isIn;
    return {size, std::move(places)};
}

CellSet CellSet::united(const CellSet &other) const
{
    if (isEmpty())
        return other;
    CellSet both = *this;
    for (std::size_t index = 0; index < other.m_places.size(); ++index)
        both.m_places[index] = m_places[index] || other.m_places[index];
    return both;
}

CellSet CellSet::fittedTo(Size size) const
{
    return isEmpty() ? CellSet() : CellSet(size, placesOn(size));
}

void CellSet::clear(Grid &grid) const
{
    for (int index = 0; index < m_size.cellCount(); ++index) {
        if (m_places[index])
            grid.set(m_size.cellAt(index), 0);
    }
}

std::vector<bool> CellSet::placesOn(Size size) const
{
    std::vector<bool> places(size.cellCount());
    for (int index = 0; index < size.cellCount(); ++index)
        places[index] = contains(size.cellAt(index));
    return places;
}

} // namespace fliptile
