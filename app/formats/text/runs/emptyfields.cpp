#include "formats/text/runs/runwalker.h"

namespace fliptile::reading {

namespace {

class EmptyFields : public RunWalker
{
public:
    EmptyFields(Records &records, Grid::Value blank) : RunWalker(records), m_size(records.options.size), m_blank(blank)
    {
    }

    /// In a file with no symbol for unlit, the empty fields of a table are unlit cells. Those that only surround a full
    /// block of cells are a sheet's margins, unless a frame or the given size takes them in.
    std::size_t fillTable(std::size_t start)
    {
        const char delimiter = m_list[start].delimiter;
        const auto belongs = [&](std::size_t at) {
            return (at == start || isAdjacent(at)) && m_list[at].delimiter == delimiter && !m_list[at].listed
                   && (m_list[at].kind == Kind::Row || (m_list[at].kind == Kind::EmptyRow && !isMarkdownHead(at)));
        };
        // The whole table, and within it the box round the filled cells.
        Size whole;
        Cell corner{maxSide, maxSide};
        Size box;
        qint64 filled = 0;
        bool isRagged = false;
        bool hasHoles = false;
        for (; delimiter != ' ' && belongs(start + whole.rows); ++whole.rows) {
            if (const Record &row = m_list[start + whole.rows]; row.kind == Kind::Row) {
                const int fields = fieldsIn(m_records.textOf(row));
                isRagged |= filled > 0 && fields != whole.columns;
                hasHoles |= row.emptyInside
                            || (filled > 0 && !isRagged
                                && (row.emptyBefore != corner.column || row.width != box.columns - corner.column));
                whole.columns = std::max(whole.columns, fields);
                corner = {std::min(corner.row, whole.rows), std::min<int>(corner.column, row.emptyBefore)};
                box = {whole.rows + 1, std::max(box.columns, fields - m_cells.fields.emptyAfter)};
                filled += row.width;
            }
        }
        if (filled == 0 || filled == qint64{whole.rows} * whole.columns)
            return whole.rows;
        box = {box.rows - corner.row, box.columns - corner.column};
        const Text line = m_records.textOf(m_list[start]);
        const bool isAsGiven = m_size && m_size->columns == whole.columns && whole.rows % m_size->rows == 0;
        const bool isFramed = delimiter == '[' || delimiter == '|';
        // Rows that are merely of unequal length have lost cells.
        const bool isFilled = isAsGiven || hasHoles || (!isRagged && isFramed);
        // Only a header, a frame or a square outline tells the empty cells at the edges from margins.
        const bool isClear = isFilled
                                 ? box == whole || isFramed || (whole.rows == whole.columns && box.rows != box.columns)
                                 : isRagged || m_blank != 0 || (start > 0 && m_list[start - 1].kind <= Kind::Numbers);
        if (!isClear && !m_size && whole.rows <= maxSide) {
            const Size filledOnly{isFilled ? box.rows : static_cast<int>(filled / box.columns), box.columns};
            m_records.claims.notes.doubt(line,
                                         Formats::tr("the empty cells may be part of the board, or only lie round it"),
                                         {}, {{.size = whole}, {.size = filledOnly}});
        }
        if (!isFilled)
            return whole.rows;
        checkLimit(line, isAsGiven ? 1 : whole.rows, whole.columns);
        m_records.alphabet.isAmbiguous &= m_blank != 0;
        if (m_size != box)
            std::tie(corner, box) = std::pair(Cell(), whole);
        for (int row = corner.row; row < corner.row + box.rows; ++row)
            fill(m_list[start + row], corner.column, box.columns);
        return whole.rows;
    }

private:
    void fill(Record &row, int margin, int columns)
    {
        std::vector<Grid::Value> &cells = m_records.cells;
        row.firstCell = static_cast<std::uint32_t>(cells.size());
        Fields fields(m_records.textOf(row));
        cells.resize(cells.size() + std::max(fields.emptyBefore - margin, 0), m_blank);
        for (int column = fields.emptyBefore; !fields.atEnd(); ++column) {
            const Text field = fields.take();
            if (column < margin)
                continue;
            if (!field.empty() && !m_alphabet.has(symbolOf(field)))
                m_alphabet.refuseRow(field);
            cells.push_back(field.empty() ? m_blank : m_alphabet.valueOf(symbolOf(field)));
        }
        cells.resize(row.firstCell + columns, m_blank);
        row.kind = Kind::Row;
        row.width = columns;
        row.emptyBefore = 0;
        row.emptyInside = row.emptyAfter = false;
    }

    std::optional<Size> m_size;
    Grid::Value m_blank;
};

} // namespace

void fillEmptyFields(Records &records)
{
    const Grid::Value blank = records.options.hole && records.options.hole->trimmed().isEmpty() ? Alphabet::hole : 0;
    const auto hasUnlit = [&records](const Record &record) {
        const bool isCells =
            record.kind == Kind::Board
            || (record.kind == Kind::Row && (!record.beside || record.certain || record.delimiter != ' '));
        return isCells && std::ranges::count(records.cellsOf(record), 0) > 0;
    };
    if (blank == 0 && std::ranges::any_of(records.list, hasUnlit))
        return;
    EmptyFields fields(records, blank);
    fields.walk([&](std::size_t at) { return fields.fillTable(at); });
}

} // namespace fliptile::reading
