#include "ui/paint/denseboard.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace fliptile {

namespace {

/// The part of a cell that a line of pixels crosses. A pixel lies in the lesser of its row's and its column's.
enum class Zone : std::uint8_t { Gap, Rim, Middle };

struct Crossing {
    int cell = 0;
    Zone zone = Zone::Middle;

    friend bool operator==(Crossing, Crossing) = default;
};

std::vector<Crossing> crossings(int firstPixel, int pixels, qreal origin, qreal pitch, int cells)
{
    std::vector<Crossing> lines(pixels);
    const qreal gap = pitch >= 5 ? 1 : 0;
    const qreal rim = pitch >= 3 ? std::max(1.0, std::round((pitch - gap) / 4)) : 0;
    for (int pixel = 0; pixel < pixels; ++pixel) {
        const qreal offset = firstPixel + pixel + 0.5 - origin;
        const int cell = std::clamp(static_cast<int>(offset / pitch), 0, cells - 1);
        const qreal inside = offset - cell * pitch;
        const bool onRim = rim > 0 && (inside < rim || inside > pitch - gap - rim);
        lines[pixel] = {cell, gap > 0 && inside > pitch - gap ? Zone::Gap : onRim ? Zone::Rim : Zone::Middle};
    }
    return lines;
}

/// Colours by zone, then by value with one more for no light, then by how often the cell is marked.
using ColorTable = std::array<std::array<std::array<QRgb, mostColors>, mostColors + 1>, 3>;

ColorTable colorTable(const Theme &theme, int colors, bool hasRim)
{
    ColorTable table{};
    for (auto &zone : table)
        zone[mostColors].fill(theme.tray.rgb());
    std::fill_n(&table[static_cast<std::size_t>(Zone::Middle)][mostColors][1], mostColors - 1, theme.trayAccent.rgb());
    for (int value = 0; value < colors; ++value) {
        // With no room for a dot, a marked cell is tinted, and keeps enough of its own colour to be told apart.
        const QColor plain = theme.fillOf(value, colors);
        const QColor mark = hasRim ? theme.inkOn(value, colors) : mixed(plain, theme.trayAccent, 0.6F);
        table[static_cast<std::size_t>(Zone::Gap)][value].fill(mixed(theme.tray, theme.unlitEdge, 0.35F).rgb());
        table[static_cast<std::size_t>(Zone::Rim)][value].fill(plain.rgb());
        std::array<QRgb, mostColors> &middle = table[static_cast<std::size_t>(Zone::Middle)][value];
        middle.fill(theme.trayAccent.rgb());
        middle[0] = plain.rgb();
        middle[1] = mark.rgb();
    }
    return table;
}

} // namespace

QImage renderDense(const Scene &scene, const Theme &theme, const BoardPlacement &placement, const QRect &area)
{
    const Size size = scene.board.size();
    const auto rows = crossings(area.top(), area.height(), placement.origin.y(), placement.pitch, size.rows);
    const auto columns = crossings(area.left(), area.width(), placement.origin.x(), placement.pitch, size.columns);
    const ColorTable colors = colorTable(theme, scene.colors, placement.pitch >= 3);
    const Grid *marks = scene.plan                 ? &*scene.plan
                        : scene.witness            ? static_cast<const Grid *>(&*scene.witness)
                        : scene.annotation.weights ? &*scene.annotation.weights
                                                   : nullptr;
    const std::vector<Grid::Value> unmarked(size.columns);
    const CellSet lightless = scene.holes.united(scene.switches);
    Board withHoles = lightless.isEmpty() ? Board() : scene.board;
    for (int index = 0; index < withHoles.size().cellCount(); ++index) {
        if (lightless.contains(size.cellAt(index)))
            withHoles.values()[index] = mostColors;
    }
    const Board &board = lightless.isEmpty() ? scene.board : withHoles;

    QImage image(area.size(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto *pixel = reinterpret_cast<QRgb *>(image.scanLine(y));
        if (y > 0 && rows[y] == rows[y - 1]) {
            std::memcpy(pixel, image.constScanLine(y - 1), image.bytesPerLine());
            continue;
        }
        const int rowStart = size.indexOf({rows[y].cell, 0});
        const Grid::Value *values = &board.values()[rowStart];
        const Grid::Value *marked = marks ? &marks->values()[rowStart] : unmarked.data();
        for (const Crossing column : columns) {
            const auto zone = static_cast<std::size_t>(std::min(rows[y].zone, column.zone));
            *pixel++ = colors[zone][values[column.cell]][marked[column.cell]];
        }
    }
    return image;
}

} // namespace fliptile
