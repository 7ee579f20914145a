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

} // namespace

BareRows::BareRows(const Records &records, Layout &layout)
    : m_records(records),
      m_list(records.list),
      m_layout(layout),
      m_start(layout.at),
      m_cuts(m_list.size() + 1, Cut::None)
{
    const auto isParted = [this](std::size_t at) {
        return at == m_list.size() || m_list[at].parted || m_list[at].kind == Kind::Board
               || m_list[at - 1].kind == Kind::Board;
    };
    for (std::size_t begin = m_start, end = begin + 1; begin < m_list.size(); ++end) {
        if (isParted(end))
            cutAtBlankLines(std::exchange(begin, end), end);
    }
    // Where there are two readings, the option must give exactly the one that it was offered for.
    const std::optional<BlankLines> given = records.options.blankLines;
    const bool settlesDoubt = given && isInDoubt();
    for (std::size_t at = m_start + 1; given && at < m_list.size(); ++at) {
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
    for (std::size_t end = m_start + 1; end <= m_list.size(); ++end) {
        const auto rows = static_cast<qint64>(end - m_layout.at);
        if (m_cuts[end] < least && rows != height)
            continue;
        checkStop(m_records.stop);
        if (height && rows != height)
            refuseLine(m_records.textOf(m_list[end - 1]), Formats::tr("the board ends after %1, the header says %2")
                                                              .arg(rowsText(rows), QString::number(*height)));
        takeBlock(end);
    }
}

void BareRows::takeBlock(std::size_t end)
{
    const Record &first = m_list[m_layout.at];
    const auto height = static_cast<int>(end - m_layout.at);
    if (first.kind == Kind::Groups && height == 1)
        return takeGroups();
    const Text line = m_records.textOf(first);
    const Record &last = m_list[end - 1];
    // Pasting often drops or adds the indent of one line, and a label hides a line's.
    const auto isShifted = [this](const Record &row, const Record &other) {
        return !row.beside && !other.beside && !row.listed && row.delimiter != '\t'
               && leading(m_records.textOf(row), isSpace).size() != leading(m_records.textOf(other), isSpace).size();
    };
    std::array<int, 2> shifted{};
    for (qint64 number = 1; m_layout.at < end; ++number) {
        const Record &row = m_list[m_layout.at];
        if (isShifted(row, first) && m_records.alphabet.symbol(0) == noSymbol)
            refuseLine(m_records.textOf(row),
                       Formats::tr("the rows are not aligned; a space is no cell, so write unlit cells as dots"));
        if (row.kind != Kind::Board)
            checkRow(row, number, first);
        shifted = {shifted[0] + isShifted(row, first), shifted[1] + isShifted(row, last)};
        m_layout.addCells(m_records.cellsOf(row));
        m_layout.take(Part::Cells);
    }
    const Size size{first.rows * height, first.width};
    m_layout.addBoard(size, first.title);
    if (first.emptyInside && height == 1 && first.delimiter != '\t')
        m_records.alphabet.refuseRow(line);
    if (std::ranges::min(shifted) > 1)
        m_layout.notes.doubt(line, Formats::tr("the rows start in different columns, so the spaces may be holes"), {},
                             {{.size = size}, {.hole = " "}});
    if ((first.mayBeRuler || last.mayBeRuler) && size.rows != size.columns && m_start == 0)
        m_layout.notes.doubt(m_records.textOf(last.mayBeRuler ? last : first),
                             Formats::tr("these dashes may be a row; if they are a ruler, delete them"), {},
                             {{.size = size}});
}

/// A board whose line ends have turned into spaces.
void BareRows::takeGroups()
{
    const Record &record = m_list[m_layout.at];
    const Text line = m_records.textOf(record);
    Cells cells;
    cells.split(line, m_records.alphabet);
    if (cells.groupWidth == 0 || cells.emptyFields > 0 || Header(m_records, record).isBare())
        m_records.alphabet.refuseRow(line);
    checkLimit(line, cells.fieldCount, cells.groupWidth);
    m_layout.addBoard({cells.fieldCount, cells.groupWidth}, record.title);
    m_layout.addCells(cells.values);
    m_layout.take(Part::Cells);
}

std::vector<bool> BareRows::emptyFieldsOf(const Record &row) const
{
    std::vector<bool> empty;
    for (Fields fields(m_records.textOf(row)); !fields.atEnd();)
        empty.push_back(fields.take().empty());
    return empty;
}

/// An empty field is a missing cell, unless its whole column is empty.
void BareRows::checkRow(const Record &row, qint64 number, const Record &first)
{
    const Alphabet &alphabet = m_records.alphabet;
    const Text line = m_records.textOf(row);
    if (row.kind != Kind::Row)
        alphabet.refuseRow(line);
    if ((row.emptyInside || first.emptyInside) && emptyFieldsOf(row) != emptyFieldsOf(first))
        alphabet.refuseRow(row.emptyInside ? line : m_records.textOf(first));
    if (row.emptyBefore != first.emptyBefore)
        alphabet.refuseRow(m_records.textOf(row.emptyBefore > first.emptyBefore ? row : first));
    if (const Record &shorter = row.width < first.width ? row : first;
        row.width != first.width && shorter.emptyAfter && row.emptyAfter != first.emptyAfter)
        alphabet.refuseRow(m_records.textOf(shorter));
    checkRowWidth(line, number, row.width, first.width);
    checkLimit(line, number, row.width);
}

void BareRows::doubtSizes()
{
    static const auto sizeInTitle = pattern(R"(\b(\d+) ?[x×] ?(\d+)\b)");
    const bool someTall =
        std::ranges::any_of(m_layout.boards, [](const Layout::Entry &board) { return board.rows > 1; });
    const bool someWhole = std::ranges::any_of(m_list, [](const Record &record) { return record.kind == Kind::Board; });
    const bool isWorded =
        std::ranges::any_of(m_list, [](const Record &record) { return record.beside || record.named; });
    std::size_t at = m_start;
    int alike = 0;
    for (const Layout::Entry &board : m_layout.boards) {
        const Record &first = m_list[at];
        const Text line = m_records.textOf(first);
        const Size size = board.size();
        const bool isRows = first.kind == Kind::Row;
        at += isRows ? board.rows : 1;
        const auto doubt = [&](const QString &cause, std::optional<Size> other = {}) {
            std::vector<ReadOptions> remedies{{.size = other}, {.size = size}};
            remedies.erase(remedies.begin(), remedies.begin() + (other ? 0 : 1));
            m_layout.notes.doubt(line, cause, {}, remedies);
        };
        const Text title = board.title < 0 ? Text() : m_records.titles[board.title].tidy;
        if (const auto stated = title.empty() ? QRegularExpressionMatch() : sizeInTitle.match(stringOf(title));
            stated.hasMatch() && stated.captured(1).toDouble() * stated.captured(2).toDouble() != size.cellCount())
            doubt(Formats::tr("this board is not of the size in its title"));
        const auto belies = [](const std::vector<int> &stated, int side) {
            return !stated.empty() && std::ranges::count(stated, side) == 0;
        };
        if (belies(m_records.statedRows, size.rows) || belies(m_records.statedColumns, size.columns))
            doubt(Formats::tr("this board is not of the size that the text states"));
        if (isLabel(title) && first.packed && std::ssize(title) == board.columns && board.rows + 1 == board.columns)
            doubt(Formats::tr("the line above may be a damaged row, and no title"));
        // A last row may have come loose, or be an answer.
        const bool isLoose = someTall && at == m_list.size() && at > 1
                             && (board.columns <= 2 || std::abs(board.columns - m_list[at - 2].width) <= 1);
        if (isRows && board.title < 0 && (board.rows == 1 ? isLoose : someWhole) && !m_records.options.blankLines)
            m_layout.notes.doubt(
                line,
                Formats::tr("this is not like the other boards; give it a title if it is one, or else delete it"));
        if (isRows && board.rows == 1 && first.delimiter == ';' && contains(line, ','))
            doubt(Formats::tr("the commas may be decimal commas; if they part cells, write a row on each line"));
        if (board.rows == 1 && first.packed && std::ranges::count(line, '_') > 1
            && m_records.alphabet.holeMark() != noSymbol && line.find('_') > 2)
            doubt(Formats::tr("the underscores may be holes; if they part rows, write / for them"));
        if (isRows && board.rows > 1 && (first.emptyInside || (first.hasWideGap && m_list[at - 1].hasWideGap))) {
            Cells cells;
            cells.split(line, m_records.alphabet);
            if (cells.beforeGap > 0 && board.columns % cells.beforeGap == 0)
                doubt(Formats::tr("these may be boards side by side"), Size{board.rows, cells.beforeGap});
            else if (first.delimiter != '\t')
                doubt(Formats::tr("a column of cells may be missing in the gap"));
        }
        // Rows under one another are taken at their word, unless they stand in code or prose and make a thin or a usual
        // list.
        const bool isLone = board.rows == 1 && (isRows || first.beside);
        const std::optional<Size> folded = foldedSize(board.columns, !isLone || !(isWorded || first.listed));
        const bool isList = board.rows * 4 < board.columns || folded == Size{5, 5};
        if (folded && board.rows != board.columns && m_records.alphabet.size() == 2 && (isLone || isList)) {
            if (isLone || isWorded || contains(line, '\n'))
                doubt(Formats::tr("a row here may be a whole board"), folded);
            else
                m_layout.notes.add(line, Formats::tr("this is one board; if each row is a whole one, give the size %1"),
                                   sizeText(*folded));
        }
        // Lines such as "101 | 011" are boards side by side if spaces set the bar off, or if that makes them square.
        const bool continues = at < m_list.size() && m_list[at].kind == Kind::Board && m_list[at].width == first.width
                               && m_list[at].rows == first.rows && !m_list[at].parted
                               && m_list[at].blankLinesAbove == 0;
        alike = first.kind == Kind::Board && first.delimiter == '|' ? alike + 1 : 0;
        if (!continues && alike > 1 && alike <= maxSide
            && (contains(line, " | ") || (alike == first.width && alike != first.rows)))
            doubt(Formats::tr("these may be boards side by side"), Size{alike, first.width});
        alike = continues ? alike : 0;
    }
}

} // namespace fliptile::reading
