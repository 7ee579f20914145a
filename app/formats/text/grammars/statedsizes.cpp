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

namespace {

/// `isGiven` says that the size is the user's, and not a header's.
void checkRow(const Layout &layout, int number, Size size, bool isGiven)
{
    const Record &row = layout.next();
    const Text line = layout.nextText();
    const bool fits = row.rows * row.width == layout.lineWidth;
    bool isDamaged = row.kind == Kind::Numbers || (row.emptyInside && (row.delimiter != '\t' || !fits));
    if (fits && row.kind == Kind::Groups) {
        // Groups are the rows of a whole board, or cells that lack a space. In a table, a group is a wrong number.
        const Cells cells(line, layout.records.alphabet);
        isDamaged |= row.width == size.columns ? cells.fields.isTable() : cells.groupWidth != size.columns;
    }
    if (isDamaged)
        layout.records.alphabet.refuseRow(line);
    if (fits)
        return;
    if (layout.lineWidth == 1 && number > 1)
        refuseLine(line, Formats::tr("the line has %1, but those above it have one each").arg(cellsText(row.width)));
    refuseLine(line, (isGiven ? Formats::tr("row %1 has %2, the given size says %3")
                              : Formats::tr("row %1 has %2, the header says %3"))
                         .arg(QString::number(number), cellsText(row.width), QString::number(layout.lineWidth)));
}

/// With a given size, the header is the first line itself.
void takeBody(Layout &layout, const Record &header, Size size)
{
    const Records &records = layout.records;
    const Record &first = layout.next();
    const bool isGiven = &first == &header;
    if (first.kind == Kind::Board && Size{first.rows, first.width} != size) {
        refuseLine(layout.nextText(), Formats::tr("the board is %1, but %2 was expected")
                                          .arg(sizeText({first.rows, first.width}), sizeText(size)));
    }
    // The first line shows what each line holds.
    layout.lineWidth = size.columns;
    if (first.kind == Kind::Board || (first.kind != Kind::Numbers && first.width == size.cellCount()))
        layout.lineWidth = size.cellCount();
    else if (first.width == 1 && (!layout.has(1) || layout.next(1).width != size.columns))
        layout.lineWidth = 1;
    const auto startsBoard = [&](const Record &record) {
        return record.parted || record.kind == Kind::Board
               || (record.kind != Kind::Row && size.columns > 2 && Header(records, record).isBare());
    };
    layout.addBoard(size, header.title < 0 ? first.title : header.title);
    for (int line = 0, lines = size.cellCount() / layout.lineWidth; line < lines; ++line) {
        if (!layout.has() || (line > 0 && startsBoard(layout.next()))) {
            refuseLine(
                records.textOf(records.list[layout.at() - 1]),
                (isGiven ? Formats::tr("the board ends after %1, the given size says %2")
                         : Formats::tr("the board ends after %1, the header says %2"))
                    .arg(layout.lineWidth < size.columns ? cellsText(line) : rowsText(line), QString::number(lines)));
        }
        checkRow(layout, line + 1, size, isGiven);
        layout.takeCells();
    }
}

void takeCellsOnHeaderLine(Layout &layout, Size size, Text rest)
{
    const Cells cells(rest, layout.records.alphabet);
    if (!cells.isAllCells() || (cells.emptyFields > 0 && cells.fields.delimiter != '\t'))
        layout.records.alphabet.refuseRow(rest);
    if (cells.width() != size.cellCount()) {
        refuseLine(layout.nextText(),
                   Formats::tr("the line has %1 after its header, but %2 takes %3")
                       .arg(cellsText(cells.width()), sizeText(size), QString::number(size.cellCount())));
    }
    if (cells.isGrouped() && cells.groupWidth != size.columns)
        refuseLine(layout.nextText(),
                   Formats::tr("the cells are in groups that are not the rows of %1; a header gives rows first")
                       .arg(sizeText(size)));
    layout.addBoard(size, layout.next().title);
    layout.takeCells(cells.values);
    layout.lineWidth = 0;
}

/// Whether what follows has the size with its sides swapped.
bool isSwapped(const Layout &layout, Size size)
{
    const Record &first = layout.next();
    if (size.rows == size.columns || first.width != size.rows)
        return false;
    if (first.kind == Kind::Board)
        return first.rows == size.columns;
    int rows = 0;
    while (rows <= size.columns && layout.has(rows) && layout.next(rows).kind == Kind::Row
           && layout.next(rows).width == size.rows)
        ++rows;
    // A single row or column may be written either way: as a whole board, or as a cell on each line.
    return std::min(size.rows, size.columns) > 1
           && (rows == size.columns
               || (rows > size.columns && layout.records.options.size == Size{size.columns, size.rows}));
}

void takeBoard(Layout &layout, Heading heading)
{
    const Records &records = layout.records;
    const Record &record = layout.next();
    const Text line = layout.nextText();
    Header header(records, record);
    const bool isTwoNumbers = heading == Heading::RowsAndColumns || (heading == Heading::Either && header.second);
    if (!isTwoNumbers) {
        const Header below(records, layout.next(heading == Heading::TwoLines && layout.has(1) ? 1 : 0));
        header.second = header.isLoneNumber() && below.isLoneNumber() ? below.first : std::nullopt;
    }
    const bool hasNoRoom = header.first == 0 || header.second == 0;
    if (!header.second || (hasNoRoom && !header.rest.empty())) {
        if (record.kind == Kind::Numbers && header.second)
            records.alphabet.refuseRow(line);
        if (record.title >= 0 && !layout.boards.empty() && record.kind != Kind::Numbers) {
            refuseLine(line,
                       Formats::tr("the rows under %1 have no header; if they are an answer, head them \"Output\"")
                           .arg(excerpt(records.titles[record.title].heading)));
        }
        refuseLine(line, (isTwoNumbers ? Formats::tr("found %1, expected a header with the rows and columns of a board")
                                       : Formats::tr("found %1, expected the side of a board"))
                             .arg(excerpt(line)));
    }
    checkHeaderLimit(line, *header.first, *header.second);
    if (hasNoRoom)
        refuseLine(line, Formats::tr("the header %1 leaves no room for a cell").arg(excerpt(line)));
    const Size size{static_cast<int>(*header.first), static_cast<int>(*header.second)};
    if (!header.rest.empty())
        return takeCellsOnHeaderLine(layout, size, header.rest);
    if (heading == Heading::TwoLines && layout.has(1))
        layout.take(Part::Structure);
    layout.takeHeader();
    const Size found = isSwapped(layout, size) ? Size{size.columns, size.rows} : size;
    if (found != size && found != records.options.size) {
        refuseLine(line,
                   Formats::tr("the header says %1, but the board is %2: rows come first, then columns")
                       .arg(sizeText(size), sizeText(found)),
                   {{.size = found}});
    }
    takeBody(layout, record, found);
}

bool isLikeRow(const Layout &layout, std::size_t ahead)
{
    return layout.has(ahead) && layout.next(ahead).kind == Kind::Row && layout.next(ahead).width == layout.lineWidth;
}

bool takeEnd(Layout &layout)
{
    if (!layout.has())
        return true;
    const Header header(layout.records, layout.next());
    if (header.first != 0 || !(header.isLoneNumber() || (header.isBare() && header.second == 0))
        || (isLikeRow(layout, 0) && isLikeRow(layout, 1)))
        return false;
    if (layout.has(1))
        layout.notes.add(layout.nextText(),
                         Formats::tr("this line ends the boards, so the data after it was left out"));
    layout.take(Part::Structure);
    return true;
}

/// Lines that each hold a row of several boards, with a bar or a gap between them.
bool takeSideBySide(Layout &layout, Size size)
{
    const Record &first = layout.next();
    const int width = first.rows * first.width;
    const bool hasGaps = first.hasWideGap || first.emptyInside;
    const bool isInRows =
        first.kind == Kind::Groups || (first.kind == Kind::Board && !first.listed && first.width == size.columns);
    if (width <= size.columns || width % size.columns != 0 || !layout.has(size.rows - 1) || size.rows == 1
        || (!hasGaps && !isInRows))
        return false;
    const auto goesOn = [&](std::size_t at) {
        const std::deque<Record> &list = layout.records.list;
        return at > 0 && at < list.size() && !list[at].parted && list[at].kind == list[at - 1].kind
               && list[at].rows == list[at - 1].rows && list[at].width == list[at - 1].width;
    };
    for (int row = 1; row < size.rows; ++row) {
        if (!goesOn(layout.at() + row))
            return false;
    }
    // Each line could be a whole board too. It is, unless the lines are just enough and the boards stand well apart.
    if (const Text line = trimmed(layout.nextText()); !hasGaps && width == size.cellCount()) {
        const bool standApart = contains(line, " | ") || contains(line, "  ") || contains(line, '\t');
        if (goesOn(layout.at()) || goesOn(layout.at() + size.rows)
            || (first.kind == Kind::Board && (first.delimiter != '|' || !standApart)))
            return false;
        if (!standApart)
            refuseRowsOrBoards(line);
    }
    for (int left = 0; left < width; left += size.columns) {
        layout.addBoard(size, first.title);
        for (int row = 0; row < size.rows; ++row)
            layout.addCells(layout.records.cellsOf(layout.next(row)).subspan(left, size.columns));
    }
    layout.uses.resize(layout.at() + size.rows, Part::Cells);
    return true;
}

} // namespace

void refuseRowsOrBoards(Text line)
{
    refuseLine(line, Formats::tr("each line may be a board, or a row of several; put / between the rows of a board, or "
                                 "a wide gap between boards"));
}

void takeHeaded(Layout &layout, Heading heading)
{
    do {
        checkStop(layout.records.stop);
        // A line that fails as a header may be a row too many of the board above.
        const Text line = layout.nextText();
        const bool mayBeRow = isLikeRow(layout, 0) && !layout.next().parted;
        const Size above = mayBeRow ? layout.boards.back().size() : Size();
        const bool isWholeRow = layout.lineWidth == above.columns;
        try {
            takeBoard(layout, heading);
        } catch (const Fault &) {
            if (!mayBeRow)
                throw;
            refuseLine(line, isWholeRow
                                 ? Formats::tr("this row is one too many: the header says %1").arg(rowsText(above.rows))
                                 : Formats::tr("this line is one too many: the header says %1").arg(sizeText(above)));
        }
    } while (!takeEnd(layout));
}

void takeOfGivenSize(Layout &layout, Size size)
{
    while (layout.has()) {
        checkStop(layout.records.stop);
        const Record &first = layout.next();
        if (takeSideBySide(layout, size))
            continue;
        // An array may have a whole board in each row, and a row several boards.
        const int count = first.rows * first.width / size.cellCount();
        const bool isFlat = first.width % size.cellCount() == 0 || (first.width == 1 && first.rows == size.cellCount());
        if (!isFlat || (first.kind != Kind::Board && (first.kind != Kind::Row || count < 2 || size.rows == 1))) {
            takeBody(layout, first, size);
            continue;
        }
        for (int board = 0; board < count; ++board)
            layout.addBoard(size, first.title);
        layout.takeCells();
    }
}

} // namespace fliptile::reading
