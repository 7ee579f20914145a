#include "formats/text/grammars/statedsizes.h"

namespace fliptile::reading {

Header::Header(const Records &records, const Record &record)
{
    Fields fields(record.kind == Kind::Board ? Text() : records.textOf(record));
    first = numberOf(fields.take());
    m_hasOneField = fields.atEnd();
    second = first ? numberOf(fields.take()) : std::nullopt;
    rest = fields.rest();
}

void StatedSizes::takeHeaded(Heading heading)
{
    do {
        const Record &line = next();
        // A line that fails as a header may be a row too many of the board above.
        const bool isLikeRow = line.kind == Kind::Row && !line.parted && line.width == m_lastLineWidth;
        const Size above = isLikeRow ? m_layout.boards.back().size() : Size();
        try {
            takeBoard(heading);
        } catch (const Fault &) {
            if (!isLikeRow)
                throw;
            refuseLine(textOf(line),
                       line.width == above.columns
                           ? Formats::tr("this row is one too many: the header says %1").arg(rowsText(above.rows))
                           : Formats::tr("this line is one too many: the header says %1").arg(sizeText(above)));
        }
    } while (!takeEnd());
}

void StatedSizes::takeBoard(Heading heading)
{
    checkStop(m_records.stop);
    const Record &record = next();
    const Text line = textOf(record);
    Header header(m_records, record);
    const bool isTwoNumbers = heading == Heading::RowsAndColumns || (heading == Heading::Either && header.second);
    if (!isTwoNumbers) {
        const Header below(m_records, next(heading == Heading::TwoLines && has(1) ? 1 : 0));
        header.second = header.isLoneNumber() && below.isLoneNumber() ? below.first : std::nullopt;
    }
    const bool hasNoRoom = header.first == 0 || header.second == 0;
    if (!header.second || (hasNoRoom && !header.rest.empty())) {
        if (record.kind == Kind::Numbers && header.second)
            m_records.alphabet.refuseRow(line);
        if (record.title >= 0 && !m_layout.boards.empty() && record.kind != Kind::Numbers) {
            refuseLine(line,
                       Formats::tr("the rows under %1 have no header; if they are an answer, head them \"Output\"")
                           .arg(excerpt(m_records.titles[record.title].heading)));
        }
        refuseLine(line, (isTwoNumbers ? Formats::tr("found %1, expected a header with the rows and columns of a board")
                                       : Formats::tr("found %1, expected the side of a board"))
                             .arg(excerpt(line)));
    }
    checkHeaderLimit(line, *header.first, *header.second);
    if (hasNoRoom)
        refuseLine(line, Formats::tr("the header %1 leaves no room for a cell").arg(excerpt(line)));
    Size size{static_cast<int>(*header.first), static_cast<int>(*header.second)};
    if (!header.rest.empty())
        return takeCellsOnHeaderLine(record, size, header.rest);
    m_layout.take(Part::Structure);
    if (heading == Heading::TwoLines && has(0))
        m_layout.take(Part::Structure);
    if (!has(0))
        refuseLine(line, Formats::tr("no cells follow the header %1").arg(excerpt(line)));
    if (const Size swapped{size.columns, size.rows}; isSwapped(size)) {
        if (m_given != swapped) {
            refuseLine(line,
                       Formats::tr("the header says %1, but the board is %2: rows come first, then columns")
                           .arg(sizeText(size), sizeText(swapped)),
                       {{.size = swapped}});
        }
        size = swapped;
    }
    takeBody(record, size);
}

bool StatedSizes::takeEnd()
{
    if (!has(0))
        return true;
    const Record &end = next();
    if (const Header header(m_records, end);
        header.first != 0 || !(header.isLoneNumber() || (header.isBare() && header.second == 0)))
        return false;
    const bool likeRow = end.kind == Kind::Row && end.width == m_lastLineWidth;
    if (has(1) && likeRow && next(1).kind == Kind::Row && next(1).width == end.width)
        return false;
    if (has(1))
        m_layout.notes.add(textOf(end), Formats::tr("this line ends the boards, so the data after it was left out"));
    m_layout.take(Part::Structure);
    return true;
}

void StatedSizes::takeOfGivenSize()
{
    const Size size = m_given.value_or(Size());
    while (has(0)) {
        checkStop(m_records.stop);
        const Record &first = next();
        if (takeSideBySide(size))
            continue;
        // An array may have a whole board in each row, and a row several boards.
        const int count = first.rows * first.width / size.cellCount();
        const bool isFlat = first.width % size.cellCount() == 0 || (first.width == 1 && first.rows == size.cellCount());
        if (!isFlat || (first.kind != Kind::Board && (first.kind != Kind::Row || count < 2 || size.rows == 1))) {
            takeBody(first, size);
            continue;
        }
        for (int board = 0; board < count; ++board)
            m_layout.addBoard(size, first.title);
        m_layout.addCells(m_records.cellsOf(first));
        m_layout.take(Part::Cells);
    }
}

/// Lines that each hold a row of several boards, with a bar or a gap between them.
bool StatedSizes::takeSideBySide(Size size)
{
    const Record &first = next();
    const int width = first.rows * first.width;
    const bool hasGaps = first.hasWideGap || first.emptyInside;
    const bool isInRows =
        first.kind == Kind::Groups || (first.kind == Kind::Board && !first.listed && first.width == size.columns);
    if (width <= size.columns || width % size.columns != 0 || !has(size.rows - 1) || size.rows == 1
        || (!hasGaps && (!isInRows || width == size.cellCount())))
        return false;
    for (int row = 1; row < size.rows; ++row) {
        if (const Record &line = next(row);
            line.kind != first.kind || line.rows != first.rows || line.width != first.width || line.parted)
            return false;
    }
    for (int left = 0; left < width; left += size.columns) {
        m_layout.addBoard(size, first.title);
        for (int row = 0; row < size.rows; ++row)
            m_layout.addCells(m_records.cellsOf(next(row)).subspan(left, size.columns));
    }
    for (int row = 0; row < size.rows; ++row)
        m_layout.take(Part::Cells);
    return true;
}

void StatedSizes::takeCellsOnHeaderLine(const Record &header, Size size, Text rest)
{
    Cells cells;
    cells.split(rest, m_records.alphabet);
    if (!cells.isAllCells() || (cells.emptyFields > 0 && cells.fields.delimiter != '\t'))
        m_records.alphabet.refuseRow(rest);
    if (cells.width() != size.cellCount()) {
        refuseLine(textOf(header),
                   Formats::tr("the line has %1 after its header, but %2 takes %3")
                       .arg(cellsText(cells.width()), sizeText(size), QString::number(size.cellCount())));
    }
    if (cells.isGrouped() && cells.groupWidth != size.columns) {
        refuseLine(textOf(header),
                   Formats::tr("the cells are in groups that are not the rows of %1; a header gives rows first")
                       .arg(sizeText(size)));
    }
    m_layout.addBoard(size, header.title);
    m_layout.addCells(cells.values);
    m_layout.take(Part::Cells);
    m_lastLineWidth = 0;
}

/// With a given size, the header is the first line itself.
void StatedSizes::takeBody(const Record &header, Size size)
{
    const Record &first = next();
    const bool isGiven = &first == &header;
    if (first.kind == Kind::Board && Size{first.rows, first.width} != size) {
        refuseLine(textOf(first), Formats::tr("the board is %1, but %2 was expected")
                                      .arg(sizeText({first.rows, first.width}), sizeText(size)));
    }
    // The first line shows what each line holds.
    int lineWidth = size.columns;
    if (first.kind == Kind::Board || (first.kind != Kind::Numbers && first.width == size.cellCount()))
        lineWidth = size.cellCount();
    else if (first.width == 1 && (!has(1) || next(1).width != size.columns))
        lineWidth = 1;
    const int lines = size.cellCount() / lineWidth;
    m_layout.addBoard(size, header.title < 0 ? first.title : header.title);
    for (int line = 0; line < lines; ++line) {
        const auto startsBoard = [&](const Record &record) {
            return record.parted || record.kind == Kind::Board
                   || (record.kind != Kind::Row && size.columns > 2 && Header(m_records, record).isBare());
        };
        if (!has(0) || (line > 0 && startsBoard(next()))) {
            const QString found = lineWidth < size.columns ? cellsText(line) : rowsText(line);
            refuseLine(textOf(m_records.list[m_layout.at - 1]),
                       (isGiven ? Formats::tr("the board ends after %1, the given size says %2")
                                : Formats::tr("the board ends after %1, the header says %2"))
                           .arg(found, QString::number(lines)));
        }
        checkRow(next(), line + 1, lineWidth, size, isGiven);
        m_layout.addCells(m_records.cellsOf(next()));
        m_layout.take(Part::Cells);
    }
    m_lastLineWidth = lineWidth;
}

void StatedSizes::checkRow(const Record &row, int number, int width, Size size, bool isGiven) const
{
    const bool fits = row.rows * row.width == width;
    bool isDamaged = row.kind == Kind::Numbers || (row.emptyInside && (row.delimiter != '\t' || !fits));
    if (fits && row.kind == Kind::Groups) {
        // Groups are the rows of a whole board, or cells that lack a space. In a table, a group is a wrong number.
        Cells cells;
        cells.split(textOf(row), m_records.alphabet);
        isDamaged |= row.width == size.columns ? cells.fields.isTable() : cells.groupWidth != size.columns;
    }
    if (isDamaged)
        m_records.alphabet.refuseRow(textOf(row));
    if (fits)
        return;
    if (width == 1 && number > 1)
        refuseLine(textOf(row),
                   Formats::tr("the line has %1, but those above it have one each").arg(cellsText(row.width)));
    refuseLine(textOf(row), (isGiven ? Formats::tr("row %1 has %2, the given size says %3")
                                     : Formats::tr("row %1 has %2, the header says %3"))
                                .arg(QString::number(number), cellsText(row.width), QString::number(width)));
}

bool StatedSizes::isSwapped(Size size) const
{
    const Record &first = next();
    if (size.rows == size.columns || first.width != size.rows)
        return false;
    if (first.kind == Kind::Board)
        return first.rows == size.columns;
    int rows = 0;
    while (rows <= size.columns && has(rows) && next(rows).kind == Kind::Row && next(rows).width == size.rows)
        ++rows;
    // A single row or column may be written either way: as a whole board, or as a cell on each line.
    return std::min(size.rows, size.columns) > 1
           && (rows == size.columns || (rows > size.columns && m_given == Size{size.columns, size.rows}));
}

} // namespace fliptile::reading
