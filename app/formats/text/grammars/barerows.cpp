#include "formats/text/grammars/barerows.h"

#include "formats/text/grammars/statedsizes.h"

#include <cmath>

namespace fliptile::reading {

namespace {

/// The likeliest board that a row could be the whole of, from 2×3 up. With `isSquare`, no other will do.
std::optional<Size> foldedSize(int cells, bool isSquare)
{
    int rows = static_cast<int>(std::sqrt(cells));
    while (cells % rows != 0)
        --rows;
    const Size size{rows, cells / rows};
    return rows > 1 && size.columns > 2 && (!isSquare || rows == size.columns) ? std::optional(size) : std::nullopt;
}

std::vector<bool> emptyFieldsOf(Text row)
{
    std::vector<bool> empty;
    for (Fields fields(row); !fields.atEnd();)
        empty.push_back(fields.take().empty());
    return empty;
}

/// An empty field is a missing cell, unless its whole column is empty.
void checkRow(const Records &records, const Record &row, qint64 number, const Record &first)
{
    const auto refuseOne = [&](bool isRow) { records.alphabet.refuseRow(records.textOf(isRow ? row : first)); };
    const Text line = records.textOf(row);
    if (row.kind != Kind::Row
        || ((row.emptyInside || first.emptyInside) && emptyFieldsOf(line) != emptyFieldsOf(records.textOf(first))))
        refuseOne(row.kind != Kind::Row || row.emptyInside);
    if (row.emptyBefore != first.emptyBefore)
        refuseOne(row.emptyBefore > first.emptyBefore);
    if (row.width != first.width && row.emptyAfter != first.emptyAfter && row.emptyAfter == (row.width < first.width))
        refuseOne(row.emptyAfter);
    checkRowWidth(line, number, row.width, first.width);
}

/// One line of groups is a board whose line ends have turned into spaces. More lines are boards side by side.
void takeGroups(Layout &layout, int height)
{
    const Text line = layout.nextText();
    const Cells cells(line, layout.records.alphabet);
    if (cells.groupWidth == 0 || cells.emptyFields > 0
        || (height == 1 && Header(layout.records, layout.next()).isBare()))
        layout.records.alphabet.refuseRow(line);
    checkLimit(line, height > 1 ? height : cells.fieldCount, cells.groupWidth);
    if (height > 1 && height == cells.fieldCount && !contains(trimmed(line), "  ") && !contains(trimmed(line), '\t'))
        refuseRowsOrBoards(line);
    if (height > 1)
        refuseLine(line, Formats::tr("these may be boards side by side"), {{.size = Size{height, cells.groupWidth}}});
    layout.addBoard({cells.fieldCount, cells.groupWidth}, layout.next().title);
    layout.takeCells();
}

void takeBlock(Layout &layout, int height)
{
    const Records &records = layout.records;
    const Record &first = layout.next();
    const Record &last = layout.next(height - 1);
    if (first.kind == Kind::Groups && last.kind == Kind::Groups)
        return takeGroups(layout, height);
    const Text line = layout.nextText();
    const Size size{first.rows * height, first.width};
    if ((first.mayBeRuler || last.mayBeRuler) && size.rows != size.columns
        && records.list.front().kind != Kind::Numbers)
        layout.notes.doubt(records.textOf(last.mayBeRuler ? last : first),
                           Formats::tr("these dashes may be a row; if they are a ruler, delete them"), {},
                           {{.size = size}});
    // Pasting often drops or adds the indent of one line, and a label hides a line's.
    const auto isShifted = [&records](const Record &row, const Record &other) {
        return !row.beside && !other.beside && !row.listed && row.delimiter != '\t'
               && leading(records.textOf(row), isSpace).size() != leading(records.textOf(other), isSpace).size();
    };
    std::array<int, 2> shifted{};
    for (int number = 1; number <= height; ++number) {
        const Record &row = layout.next();
        if (isShifted(row, first) && records.alphabet.symbol(0) == noSymbol)
            refuseLine(layout.nextText(),
                       Formats::tr("the rows are not aligned; a space is no cell, so write unlit cells as dots"));
        if (row.kind != Kind::Board)
            checkRow(records, row, number, first);
        checkLimit(layout.nextText(), qint64{number} * row.rows, row.width);
        shifted = {shifted[0] + isShifted(row, first), shifted[1] + isShifted(row, last)};
        layout.takeCells();
    }
    layout.addBoard(size, first.title);
    if (first.emptyInside && height == 1 && first.delimiter != '\t')
        records.alphabet.refuseRow(line);
    if (std::ranges::min(shifted) > 1)
        layout.notes.doubt(line, Formats::tr("the rows start in different columns, so the spaces may be holes"), {},
                           {{.size = size}, {.hole = " "}});
}

} // namespace

BareRows::BareRows(Layout &layout) : m_list(layout.records.list), m_layout(layout), m_cuts(m_list.size() + 1, Cut::None)
{
    const auto isParted = [this](std::size_t at) {
        return at == m_list.size() || m_list[at].parted || m_list[at].kind == Kind::Board
               || m_list[at - 1].kind == Kind::Board;
    };
    for (std::size_t begin = layout.at(), end = begin + 1; begin < m_list.size(); ++end) {
        if (isParted(end))
            cutAtBlankLines(std::exchange(begin, end), end);
    }
    // Where there are two readings, the option must give exactly the one that it was offered for.
    const std::optional<BlankLines> given = layout.records.options.blankLines;
    const bool settlesDoubt = given && isInDoubt();
    for (std::size_t at = layout.at() + 1; given && at < m_list.size(); ++at) {
        if (settlesDoubt ? m_cuts[at] == Cut::Doubtful : m_list[at].blankLinesAbove > 0 && !isParted(at))
            m_cuts[at] = given == BlankLines::Split ? Cut::Certain : Cut::None;
    }
}

/// Rows that are all double-spaced are one board, unless wider gaps part them into taller blocks. Blocks are surely
/// boards if they are all square, differ in width, or would be too tall together.
void BareRows::cutAtBlankLines(std::size_t begin, std::size_t end)
{
    m_cuts[end] = Cut::Certain;
    int narrowest = std::numeric_limits<int>::max();
    for (std::size_t at = begin + 1; at < end; ++at)
        narrowest = std::min<int>(narrowest, m_list[at].blankLinesAbove);
    const auto endsBlock = [&](std::size_t at) { return at == end || m_list[at].blankLinesAbove > narrowest; };
    bool areSquare = true;
    bool areAsWide = true;
    for (std::size_t top = begin, at = begin + 1; at <= end; ++at) {
        if (!endsBlock(at))
            continue;
        if (narrowest > 0 && at - top == 1)
            return;
        areSquare &= std::cmp_equal(at - top, m_list[top].width);
        areAsWide &= m_list[std::exchange(top, at)].width == m_list[begin].width;
    }
    for (std::size_t at = begin + 1; at < end; ++at) {
        if (endsBlock(at))
            m_cuts[at] = end - begin <= maxSide && areAsWide && !areSquare ? Cut::Doubtful : Cut::Certain;
    }
}

bool BareRows::isInDoubt() const
{
    return std::ranges::find(m_cuts, Cut::Doubtful) != m_cuts.end();
}

qint64 BareRows::countBlocks(BlankLines doubtful) const
{
    return std::ranges::count(m_cuts, Cut::Certain)
           + (doubtful == BlankLines::Split ? std::ranges::count(m_cuts, Cut::Doubtful) : 0);
}

void BareRows::take(BlankLines doubtful, std::optional<qint64> height)
{
    const Cut least = doubtful == BlankLines::Split ? Cut::Doubtful : Cut::Certain;
    for (int rows = 1; m_layout.has(); ++rows) {
        if (m_cuts[m_layout.at() + rows] < least && rows != height)
            continue;
        checkStop(m_layout.records.stop);
        if (height && rows != height)
            refuseLine(m_layout.records.textOf(m_layout.next(rows - 1)),
                       Formats::tr("the board ends after %1, the header says %2")
                           .arg(rowsText(rows), QString::number(*height)));
        takeBlock(m_layout, std::exchange(rows, 0));
    }
}

void doubtSizes(Layout &layout)
{
    static const auto sizeInTitle = pattern(R"(\b(\d+) ?[x×] ?(\d+)\b)");
    const Records &records = layout.records;
    const std::deque<Record> &list = records.list;
    const bool someTall = std::ranges::any_of(layout.boards, [](const Layout::Entry &board) { return board.rows > 1; });
    const bool someWhole = std::ranges::count(list, Kind::Board, &Record::kind) > 0;
    const bool isWorded = std::ranges::any_of(list, [](const Record &record) { return record.beside || record.named; });
    std::size_t at = 0;
    int alike = 0;
    for (const Layout::Entry &board : layout.boards) {
        const Record &first = list[at];
        const Text line = records.textOf(first);
        const Size size = board.size();
        const bool isRows = first.kind == Kind::Row;
        at += isRows ? board.rows : 1;
        const auto doubt = [&](const QString &cause, std::optional<Size> other = {}) {
            layout.notes.doubt(line, cause, {}, {{.size = other == size ? std::nullopt : other}, {.size = size}});
        };
        const Text title = board.title < 0 ? Text() : records.titles[board.title].tidy;
        if (const auto stated = title.empty() ? QRegularExpressionMatch() : sizeInTitle.match(stringOf(title));
            stated.hasMatch() && stated.captured(1).toDouble() * stated.captured(2).toDouble() != size.cellCount())
            doubt(Formats::tr("this board is not of the size in its title"));
        const auto belies = [](const std::vector<int> &stated, int side) {
            return !stated.empty() && std::ranges::count(stated, side) == 0;
        };
        if (belies(records.statedRows, size.rows) || belies(records.statedColumns, size.columns))
            doubt(Formats::tr("this board is not of the size that the text states"));
        if (isLabel(title) && first.packed && std::ssize(title) == board.columns && board.rows + 1 == board.columns)
            doubt(Formats::tr("the line above may be a damaged row, and no title"));
        // A last row may have come loose, or be an answer.
        const bool isLoose = someTall && at == list.size() && at > 1
                             && (board.columns <= 2 || std::abs(board.columns - list[at - 2].width) <= 1);
        if (isRows && board.title < 0 && (board.rows == 1 ? isLoose : someWhole) && !records.options.blankLines)
            layout.notes.doubt(
                line,
                Formats::tr("this is not like the other boards; give it a title if it is one, or else delete it"));
        if (isRows && board.rows == 1 && first.delimiter == ';' && contains(line, ','))
            doubt(Formats::tr("the commas may be decimal commas; if they part cells, write a row on each line"));
        if (board.rows == 1 && first.packed && std::ranges::count(line, '_') > 1
            && records.alphabet.holeMark() != noSymbol && line.find('_') > 2)
            doubt(Formats::tr("the underscores may be holes; if they part rows, write / for them"));
        if (isRows && board.rows > 1 && (first.emptyInside || (first.hasWideGap && list[at - 1].hasWideGap))) {
            if (const int width = Cells(line, records.alphabet).beforeGap; width > 0 && board.columns % width == 0)
                doubt(Formats::tr("these may be boards side by side"), Size{board.rows, width});
            else if (first.delimiter != '\t')
                doubt(Formats::tr("a column of cells may be missing in the gap"));
        }
        // Bare rows are taken at their word, but for the 25 digits in which the classic game is kept. Those in code or
        // prose are not, if they stand alone or make a thin or a usual list.
        const bool isLone = board.rows == 1 && (isRows || first.beside);
        const bool isInText = isWorded || (first.listed && (isRows || contains(line, '\n')));
        const std::optional<Size> folded = foldedSize(board.columns, !isLone || !isInText);
        const bool isClassic = folded == Size{5, 5};
        if (folded && board.rows != board.columns && records.alphabet.size() == 2
            && (isInText ? isLone || isClassic || board.rows * 4 < board.columns : isLone && isClassic && first.packed))
            doubt(Formats::tr("a row here may be a whole board"), folded);
        // Lines such as "101 | 011" are boards side by side if spaces set the bar off, or if that makes them square.
        const bool continues = at < list.size() && list[at].kind == Kind::Board && list[at].width == first.width
                               && list[at].rows == first.rows && !list[at].parted && list[at].blankLinesAbove == 0;
        alike = first.kind == Kind::Board && first.delimiter == '|' ? alike + 1 : 0;
        if (!continues && alike > 1 && alike <= maxSide
            && (contains(line, " | ") || (alike == first.width && alike != first.rows)))
            doubt(Formats::tr("these may be boards side by side"), Size{alike, first.width});
        alike = continues ? alike : 0;
    }
}

} // namespace fliptile::reading
