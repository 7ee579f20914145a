#include "game/progress/puzzlekey.h"

#include <QCryptographicHash>

namespace fliptile {

namespace {

QByteArray cellsOf(const Board &board, const Holes &holes)
{
    QByteArray cells(board.size().cellCount(), '_');
    for (int index = 0; index < cells.size(); ++index) {
        if (holes.isEmpty() || !holes.contains(board.size().cellAt(index)))
            cells[index] = static_cast<char>('0' + board.values()[index]);
    }
    return cells;
}

} // namespace

QString keyOf(const Puzzle &puzzle)
{
    // A new field of the rules stops the compiler here. It may add to the text only where it is not at its default.
    const auto &[shape, wrap, colors, stencils, links, holes, switches, locked, numbers] = puzzle.rules;
    const Board *target = puzzle.goal.board();
    QByteArrayList parts{
        QByteArray::number(puzzle.board.size().rows),
        QByteArray::number(puzzle.board.size().columns),
        QByteArray::number(colors),
        QByteArray::fromStdString(shape.kind() == Shape::Kind::Picture ? shape.picture() : std::string(shape.name())),
        wrap ? "wrap" : "flat",
        target ? cellsOf(*target, holes) : QByteArray::fromStdString(std::string(goalNames.at(puzzle.goal.kind()))),
        cellsOf(puzzle.board, holes)};
    for (const Stencil stencil : stencils)
        parts << QByteArray::number(stencil);
    for (const std::vector<int> &places : links) {
        parts << "/";
        for (const int place : places)
            parts << QByteArray::number(place);
    }
    const Size size = puzzle.board.size();
    for (int place = 0; puzzle.rules.hasSpecialCells() && place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        const auto number = numbers.find(cell);
        parts << QByteArray(switches.contains(cell) ? "switch" : "light") + (locked.contains(cell) ? "-locked" : "")
                     + (number != numbers.end() ? QByteArray::number(number->second) : QByteArray());
    }
    for (const Cell cell : puzzle.board.pressed)
        parts << "pressed" + QByteArray::number(size.indexOf(cell));
    for (int place = puzzle.hasPlaces() ? 0 : size.cellCount(); place < size.cellCount(); ++place) {
        if (const std::optional<Point> &point = puzzle.places[place]; point && !holes.contains(size.cellAt(place)))
            parts << "at" + QByteArray::number(point->x + 0.0) + ',' + QByteArray::number(point->y + 0.0);
    }
    return QString::fromLatin1(QCryptographicHash::hash(parts.join(' '), QCryptographicHash::Sha1).toHex());
}

} // namespace fliptile
