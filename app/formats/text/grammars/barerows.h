#pragma once

#include "formats/text/grammars/layout.h"

namespace fliptile::reading {

/// Takes boards whose size only their rows show, from the layout's next record on.
class BareRows
{
public:
    explicit BareRows(Layout &layout);

    /// Whether some blank lines could end a board or mean nothing, and the user has not said which.
    [[nodiscard]] bool isInDoubt() const;
    [[nodiscard]] qint64 countBlocks(BlankLines doubtful) const;
    /// A board for each block; with a height, as many boards of that height as the block has room for. Refuses rows
    /// that do not line up.
    void take(BlankLines doubtful, std::optional<qint64> height = {});

private:
    /// What stands above a record.
    enum class Cut : std::uint8_t { None, Doubtful, Certain };

    void cutAtBlankLines(std::size_t begin, std::size_t end);

    const std::deque<Record> &m_list;
    Layout &m_layout;
    std::vector<Cut> m_cuts;
};

/// For a layout of bare rows alone: raises a doubt where its boards may well have another size.
void doubtSizes(Layout &layout);

} // namespace fliptile::reading
