#pragma once

#include "solver/puzzle/board.h"
#include "vision/findgrid.h"
#include "vision/readcells.h"

#include <QImage>
#include <QRectF>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

namespace fliptile::testing {

/// A board and its holes, written as "01_/110".
struct Cells {
    Board board;
    std::vector<bool> holes;

    explicit Cells(const QString &text)
    {
        const QStringList rows = text.split(u'/');
        board = Board({static_cast<int>(rows.size()), static_cast<int>(rows.front().size())});
        for (const QString symbols = rows.join(QString()); const QChar symbol : symbols) {
            board.values()[holes.size()] = static_cast<Grid::Value>(std::max(0, symbol.digitValue()));
            holes.push_back(symbol == u'_');
        }
    }
};

/// A reading, written in the same way.
inline QString textOf(const CellColors &read)
{
    QString text;
    for (int place = 0; place < read.board.size().cellCount(); ++place) {
        if (place > 0 && place % read.board.size().columns == 0)
            text += u'/';
        text += read.holes[place] ? QString(u'_') : QString::number(read.board.values()[place]);
    }
    return text;
}

inline Placement upright(const QRectF &area, Size size)
{
    return {{area.topLeft(), area.topRight(), area.bottomRight(), area.bottomLeft()}, size};
}

/// Whether a reading has the board's size, its holes and its groups of cells, however it numbers the groups.
inline bool groupsAlike(const CellColors &read, const Board &board, const std::vector<bool> &holes)
{
    if (read.board.size() != board.size() || read.holes != holes)
        return false;
    std::map<int, int> readAs;
    std::set<int> valuesRead;
    for (int place = 0; place < board.size().cellCount(); ++place) {
        if (holes[place])
            continue;
        const int value = read.board.values()[place];
        valuesRead.insert(value);
        if (readAs.emplace(board.values()[place], value).first->second != value)
            return false;
    }
    return readAs.size() == valuesRead.size();
}

/// Whether a reading calls the same cells unlit as the board does.
inline bool unlitAlike(const CellColors &read, const Board &board)
{
    const auto readValues = read.board.values();
    return std::equal(readValues.begin(), readValues.end(), board.values().begin(), board.values().end(),
                      [](int a, int b) { return (a == 0) == (b == 0); });
}

/// The reading of the likeliest grid with no correction, or one of no cells.
inline CellColors readUnaided(const QImage &image)
{
    const Grids grids = findGrids(image);
    return grids.candidates.empty() ? CellColors{} : readCells(image, grids.candidates.front());
}

} // namespace fliptile::testing
