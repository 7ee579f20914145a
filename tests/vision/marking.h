#pragma once

#include "solver/puzzle/board.h"
#include "tests/vision/drawnpicture.h"
#include "vision/findgrid.h"
#include "vision/readcells.h"

#include <QImage>
#include <QRectF>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

namespace fliptile::testing {

/// Work on the method uses the seeds below this, so that the figures from here on say how it does on new pictures.
inline constexpr int firstHeldOutSeed = 100'000;

inline bool isSlowRun()
{
    return qEnvironmentVariableIntValue("FLIPTILE_SLOW_TESTS") == 1;
}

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

/// How a reading of a drawn picture compares with the truth, place by place in the picture.
struct Faults {
    int wrong = 0;
    /// Of those, how many were not said to be doubtful.
    int unsuspected = 0;
};

/// Each colour is taken to be read as the value that most of its cells got, the commonest first.
inline Faults faultsOf(const DrawnPicture &drawn, const Placement &grid, const CellColors &read)
{
    constexpr int none = -1;
    std::vector<int> truth(grid.size.cellCount(), none);
    Faults faults;
    for (int place = 0; place < drawn.board.size().cellCount(); ++place) {
        const auto cell = grid.cellAt(drawn.placement.centreOf(drawn.board.size().cellAt(place)));
        if (drawn.holes[place])
            continue;
        if (cell && truth[grid.size.indexOf(*cell)] == none && grid.isHex == drawn.placement.isHex)
            truth[grid.size.indexOf(*cell)] = drawn.board.values()[place];
        else
            faults = {faults.wrong + 1, faults.unsuspected + 1};
    }
    const auto valueAt = [&](int place) { return read.holes[place] ? none : read.board.values()[place]; };
    std::map<std::pair<int, int>, int> counts;
    for (int place = 0; place < std::ssize(truth); ++place) {
        if (truth[place] != none && valueAt(place) != none)
            ++counts[{truth[place], valueAt(place)}];
    }
    std::map<int, int> readAs{{none, none}};
    while (!counts.empty()) {
        const auto best = std::ranges::max_element(counts, {}, [](const auto &each) { return each.second; })->first;
        readAs.insert(best);
        std::erase_if(counts, [&](const auto &each) {
            return each.first.first == best.first || each.first.second == best.second;
        });
    }
    for (int place = 0; place < std::ssize(truth); ++place) {
        if (!readAs.contains(truth[place]) || readAs[truth[place]] != valueAt(place)) {
            ++faults.wrong;
            faults.unsuspected += !std::ranges::binary_search(read.doubtful, grid.size.cellAt(place));
        }
    }
    return faults;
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
