#include "formats/text/grammars/grammars.h"

#include "formats/text/grammars/barerows.h"
#include "formats/text/grammars/goals.h"
#include "formats/text/grammars/statedsizes.h"

namespace fliptile::reading {

namespace {

/// The data, what its first line could be, and the grammars. Each fills a layout, throws a Fault, or leaves
/// the data to the others.
class Grammars
{
public:
    explicit Grammars(const Records &records)
        : m_records(records),
          m_list(records.list),
          m_size(records.options.size),
          m_first(m_list.front()),
          m_line(records.textOf(m_first)),
          m_header(records, m_first),
          m_number(m_header.first.value_or(0))
    {
        const Record &second = m_list[m_list.size() > 1 ? 1 : 0];
        const auto isAsWide = [this](const Record &row) { return row.kind == Kind::Row && row.width == m_first.width; };
        m_isInGroups = m_first.kind == Kind::Groups && second.kind == Kind::Groups
                       && (m_size || (&second != &m_first && second.width == m_first.width));
        const bool isTwoNumbers = m_header.isBare() && m_first.kind != Kind::Row && !m_isInGroups;
        m_isUniform = std::ranges::all_of(m_list, isAsWide);
        m_linesUp =
            !isTwoNumbers
            && std::any_of(m_list.begin() + 1, m_list.begin() + std::min<qint64>(std::ssize(m_list), 3), isAsWide);
        // Where the margin shifts, what looks like a header is a row with an empty cell in it or below it.
        const bool shifts = m_first.kind == Kind::Row && second.kind == Kind::Row
                            && m_first.emptyBefore != second.emptyBefore
                            && Fields(records.textOf(m_first.emptyBefore > 0 ? second : m_first)).isTable();
        // No board has a side of 0. With more colours a header such as "2 2" is a row too, and contest text wins.
        isHeaded = m_header.second && !shifts && (m_first.kind != Kind::Row || (m_number > 0 && m_header.second > 0))
                   && (!m_isUniform || records.alphabet.size() > 2);
        isNumbered = m_header.isLoneNumber() && m_number > 0 && !m_isUniform && !shifts;
        // A number that stands apart, above about as much as it promises, is no row.
        const bool standsApart = m_list.size() > 1 && !m_linesUp
                                 && (second.parted || second.blankLinesAbove > 0 || second.kind == Kind::Board);
        const bool promises =
            isNumbered ? second.width == m_number || std::ssize(m_list) > m_number : m_first.width == 2;
        isBare =
            !(isHeaded || isNumbered) || !(m_first.kind == Kind::Numbers || isTwoNumbers || (standsApart && promises));
    }

    bool isHeaded = false;
    bool isNumbered = false;
    bool isBare = false;

    void contestText(Layout &layout) const
    {
        takeHeaded(layout, Heading::RowsAndColumns);
        if (m_isUniform && !m_size && !m_header.isBare()) {
            layout.notes.doubt(m_line, Formats::tr("this line may be a row, or a header with its cells"), {},
                               {{.size = Size{static_cast<int>(m_list.size()), m_first.width}}});
        }
    }

    void countOfHeadedBoards(Layout &layout) const
    {
        layout.takeHeader();
        if (isOneSquare())
            return;
        takeHeaded(layout, Heading::Either);
        if (std::ssize(layout.boards) != m_number) {
            refuseLine(m_line, Formats::tr("this line says %1, but the file has %2")
                                   .arg(boardsText(m_number), QString::number(layout.boards.size())));
        }
    }

    void squaresUnderSides(Layout &layout) const { takeHeaded(layout, Heading::Side); }

    /// Rows that run together are split evenly.
    void countOfBareBoards(Layout &layout) const
    {
        layout.takeHeader();
        if (isOneSquare())
            return;
        BareRows rows(layout);
        for (const BlankLines meaning : {BlankLines::Split, BlankLines::Join}) {
            if (rows.countBlocks(meaning) == m_number)
                return rows.take(meaning);
        }
        const qint64 height = std::ssize(m_list) - 1;
        const bool runTogether = rows.countBlocks(BlankLines::Split) == 1 && m_list[1].kind == Kind::Row;
        if (runTogether && height % m_number == 0 && (height > m_number || areEquallyWide()))
            return rows.take(BlankLines::Split, height / m_number);
        if (height <= maxSide || !runTogether)
            rows.take(BlankLines::Split);
        // The rows are sound, so the fault is the number's, however far another grammar got.
        layout.uses.assign(m_list.size(), Part::Cells);
        refuseLine(m_line,
                   runTogether
                       ? Formats::tr("%1 is neither the side nor the number of the boards: what follows is %2 of %3")
                             .arg(excerpt(m_line), rowsText(height), cellsText(m_list[1].width))
                       : Formats::tr("%1 is neither the side nor the number of the boards: what follows is %2")
                             .arg(excerpt(m_line), boardsText(rows.countBlocks(BlankLines::Split))));
    }

    void squaresUnderOneSide(Layout &layout) const
    {
        layout.takeHeader();
        if (m_list[1].width != m_number || (std::ssize(m_list) - 1) % m_number != 0 || !areEquallyWide())
            return;
        BareRows rows(layout);
        const bool isCount =
            rows.countBlocks(BlankLines::Split) > 1 && !m_size
            && (rows.countBlocks(BlankLines::Split) == m_number || rows.countBlocks(BlankLines::Join) == m_number);
        if (!isCount)
            rows.take(BlankLines::Split, m_number);
    }

    void sizesOnTwoLines(Layout &layout) const { takeHeaded(layout, Heading::TwoLines); }

    template <BlankLines meaning>
    void bareBoards(Layout &layout) const
    {
        if (m_size)
            return takeOfGivenSize(layout, *m_size);
        BareRows rows(layout);
        layout.blankLines = rows.isInDoubt() ? std::optional(meaning) : std::nullopt;
        rows.take(meaning);
        doubtSizes(layout);
    }

    /// Of the grammars that fail, the one that got furthest names the fault. But a first line with three cells or
    /// more is far more likely a row than a header, and so is one that lines up with the rows below.
    [[nodiscard]] bool prefersBareFault() const
    {
        return (m_first.kind == Kind::Row && m_first.width > 2) || m_isInGroups;
    }
    [[noreturn]] void refuseWith(Fault fault) const
    {
        // Rows with digits past the colours line up with one another too.
        const auto isAsWide = [this](const Record &row) { return row.width == m_first.width; };
        const bool isBlock = m_list.size() > 1 && std::ranges::all_of(m_list, isAsWide);
        const bool blamesFirstLine = fault.where == m_line.data();
        if (m_first.kind == Kind::Numbers && m_first.width > 2
            && (blamesFirstLine ? m_linesUp || isBlock || (m_list.size() == 1 && m_first.packed)
                                : isBlock && m_first.packed))
            m_records.alphabet.refuseRow(m_line);
        const auto isPair = [this](const Record &record) { return Header(m_records, record).isBare(); };
        const auto isNumbers = [](const Record &record) { return record.kind == Kind::Numbers; };
        if (std::ranges::all_of(m_list, isPair) && std::any_of(m_list.begin() + 1, m_list.end(), isNumbers)
            && m_number + 1 != std::ssize(m_list)) {
            fault.remedies.clear();
            fault.cause =
                Formats::tr("%1; if these pairs are the places of lit cells, write the board out as rows instead")
                    .arg(fault.cause);
        }
        throw Fault(fault);
    }

private:
    /// A number that is the side of the one square below it is no count.
    [[nodiscard]] bool isOneSquare() const
    {
        return std::ssize(m_list) == m_number + 1 && m_list[1].width == m_number && areEquallyWide()
               && std::none_of(m_list.begin() + 2, m_list.end(), [](const Record &row) { return row.parted; })
               && (!m_size || m_size->rows > 1);
    }

    [[nodiscard]] bool areEquallyWide() const
    {
        return std::all_of(m_list.begin() + 1, m_list.end(),
                           [this](const Record &row) { return row.kind == Kind::Row && row.width == m_list[1].width; });
    }

    const Records &m_records;
    const std::deque<Record> &m_list;
    std::optional<Size> m_size;
    const Record &m_first;
    Text m_line;
    Header m_header;
    qint64 m_number;
    bool m_isInGroups = false; ///< the first two lines are alike, as those of boards side by side are
    bool m_isUniform = false;  ///< all the data is rows of one width
    bool m_linesUp = false;    ///< the first line is as wide as one of the next two rows
};

} // namespace

std::vector<Layout> findLayouts(const Records &records)
{
    const ReadOptions &options = records.options;
    const Grammars grammars(records);
    std::vector<Layout> layouts;
    std::optional<Fault> fault;
    std::ptrdiff_t furthest = 0;
    const auto attempt = [&](void (Grammars::*read)(Layout &) const, bool namesFault = false) {
        Layout layout{records};
        try {
            (grammars.*read)(layout);
            if (layout.boards.empty())
                return;
            for (std::size_t index = 0; options.size && index < layout.boards.size(); ++index)
                checkGivenSize(index, layout.boards[index].size(), *options.size);
            // A reading counts only if some option could tell it from those before it.
            const std::optional<Size> size = layout.commonSize();
            const auto isAlike = [size](const Layout &other) {
                return !other.blankLines && (!size || !other.commonSize() || other.commonSize() == size);
            };
            if (std::ranges::none_of(layouts, isAlike))
                layouts.push_back(std::move(layout));
        } catch (const Fault &found) {
            const auto taken = std::ranges::count(layout.uses, Part::Cells);
            if (!fault || taken > furthest || namesFault)
                std::tie(fault, furthest) = std::pair(found, taken);
        }
    };
    // In order of precedence.
    if (grammars.isHeaded)
        attempt(&Grammars::contestText);
    if (grammars.isNumbered) {
        for (const auto read : {&Grammars::countOfHeadedBoards, &Grammars::squaresUnderSides,
                                &Grammars::countOfBareBoards, &Grammars::squaresUnderOneSide})
            attempt(read);
    }
    if (grammars.isNumbered && layouts.empty())
        attempt(&Grammars::sizesOnTwoLines);
    if (grammars.isBare && layouts.empty())
        attempt(&Grammars::bareBoards<BlankLines::Split>, grammars.prefersBareFault());
    if (!layouts.empty() && layouts.back().blankLines)
        attempt(&Grammars::bareBoards<BlankLines::Join>);
    if (layouts.empty())
        grammars.refuseWith(fault.value());
    for (Layout &layout : layouts)
        pairGoals(layout);
    return layouts;
}

} // namespace fliptile::reading
