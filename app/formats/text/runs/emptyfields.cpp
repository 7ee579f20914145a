#include "formats/text/runs/steps.h"

namespace fliptile::reading {

namespace {

void fill(Records &records, Record &row, int margin, int columns, Grid::Value blank)
{
    std::vector<Grid::Value> line;
    Fields fields(records.textOf(row));
    for (line.resize(fields.emptyBefore, blank); !fields.atEnd();) {
        const Text field = fields.take();
        if (!field.empty() && !records.alphabet.has(symbolOf(field)))
            records.alphabet.refuseRow(field);
        line.push_back(field.empty() ? blank : records.alphabet.valueOf(symbolOf(field)));
    }
    line.resize(margin + columns, blank);
    row.firstCell = static_cast<std::uint32_t>(records.cells.size());
    records.cells.insert(records.cells.end(), line.begin() + margin, line.end());
    row.kind = Kind::Row;
    row.width = columns;
    row.emptyBefore = 0;
    row.emptyInside = row.emptyAfter = false;
}

} // namespace

std::size_t fillTable(Records &records, std::size_t start, Grid::Value blank)
{
    std::deque<Record> &list = records.list;
    const std::optional<Size> given = records.options.size;
    const char delimiter = list[start].delimiter;
    const auto belongs = [&](std::size_t at) {
        return (at == start || isAdjacent(records, at)) && list[at].delimiter == delimiter && !list[at].listed
               && (list[at].kind == Kind::Row || (list[at].kind == Kind::EmptyRow && !isMarkdownHead(records, at)));
    };
    // The whole table, and within it the box round the filled cells.
    Size whole;
    Cell corner{maxSide, maxSide};
    Size box;
    qint64 filled = 0;
    bool isRagged = false;
    bool hasHoles = false;
    for (; delimiter != ' ' && belongs(start + whole.rows); ++whole.rows) {
        if (const Record &row = list[start + whole.rows]; row.kind == Kind::Row) {
            const int fields = fieldsIn(records.textOf(row), records.alphabet);
            isRagged |= filled > 0 && fields != whole.columns;
            hasHoles |= row.emptyInside
                        || (filled > 0 && !isRagged
                            && (row.emptyBefore != corner.column || row.width != box.columns - corner.column));
            whole.columns = std::max(whole.columns, fields);
            corner = {std::min(corner.row, whole.rows), std::min<int>(corner.column, row.emptyBefore)};
            box = {whole.rows + 1, std::max(box.columns, fields - Fields(records.textOf(row)).emptyAfter)};
            filled += row.width;
        }
    }
    if (filled == 0 || filled == qint64{whole.rows} * whole.columns)
        return whole.rows;
    box = {box.rows - corner.row, box.columns - corner.column};
    const Text line = records.textOf(list[start]);
    const bool isAsGiven = given && given->columns == whole.columns && whole.rows % given->rows == 0;
    const bool isFramed = delimiter == '[' || delimiter == '|';
    // Rows that are merely of unequal length have lost cells.
    const bool isFilled = isAsGiven || hasHoles || (!isRagged && isFramed);
    // Only a header, a frame or a square outline tells the empty cells at the edges from margins.
    const bool isHeaded = start > 0 && isAdjacent(records, start) && list[start - 1].kind <= Kind::Numbers;
    const bool isClear = isFilled ? box == whole || isFramed || (whole.rows == whole.columns && box.rows != box.columns)
                                  : isRagged || blank != 0 || isHeaded;
    if (!isClear && !given && whole.rows <= maxSide) {
        const Size filledOnly{isFilled ? box.rows : static_cast<int>(filled / box.columns), box.columns};
        records.claims.notes.doubt(line, Formats::tr("the empty cells may be part of the board, or only lie round it"),
                                   {}, {{.size = whole}, {.size = filledOnly}});
    }
    if (!isFilled)
        return whole.rows;
    checkLimit(line, isAsGiven ? 1 : whole.rows, whole.columns);
    records.alphabet.isAmbiguous &= blank != 0;
    if (given != box)
        std::tie(corner, box) = std::pair(Cell(), whole);
    for (int row = corner.row; row < corner.row + box.rows; ++row)
        fill(records, list[start + row], corner.column, box.columns, blank);
    return whole.rows;
}

} // namespace fliptile::reading
