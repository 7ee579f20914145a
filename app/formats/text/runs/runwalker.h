#pragma once

#include "formats/text/records.h"

namespace fliptile::reading {

/// A line of cells alone, or one too short to be more than a header.
inline bool isRowOrHeader(const Record &record)
{
    return !record.beside
           && (record.kind == Kind::Row
               || (record.kind == Kind::Numbers && record.end - record.begin <= Text("5 5").size()));
}

/// What the steps share that go through the records, a run at a time.
class RunWalker
{
public:
    explicit RunWalker(Records &records) : m_records(records), m_list(records.list), m_alphabet(records.alphabet) {}

    /// The step takes the run that starts at a record, and returns how many records it has dealt with.
    template <typename Step>
    void walk(const Step &step)
    {
        for (std::size_t at = 0; at < m_list.size(); at += std::max<std::size_t>(step(at), 1))
            checkStop(m_records.stop);
    }

protected:
    [[nodiscard]] bool isAdjacent(std::size_t at) const
    {
        return at < m_list.size() && m_list[at].blankLinesAbove == 0;
    }

    /// A Markdown table must have a head, so an empty one is no row.
    [[nodiscard]] bool isMarkdownHead(std::size_t at) const
    {
        return m_list[at].kind == Kind::EmptyRow && !m_list[at].framedAbove && isAdjacent(at + 1)
               && m_list[at + 1].framedAbove;
    }

    int fieldsIn(Text line)
    {
        m_cells.split(line, m_alphabet);
        const int filled = m_cells.fieldCount == 1 ? m_cells.width() : m_cells.fieldCount;
        const int margins = m_cells.fields.emptyBefore + m_cells.fields.emptyAfter;
        return filled + m_cells.emptyFields + margins
               + (filled == 0 && margins > 0 && m_cells.fields.delimiter != '|' ? 1 : 0);
    }

    Records &m_records;
    std::deque<Record> &m_list;
    const Alphabet &m_alphabet;
    Cells m_cells;
};

/// The steps, in their order. Each has a file of its own.
void takeRowLabels(Records &records);
void fillEmptyFields(Records &records);
void settleTextBeside(Records &records);
void takeColumnNames(Records &records);

} // namespace fliptile::reading
