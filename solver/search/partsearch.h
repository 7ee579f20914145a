#pragma once

#include "solver/search/spacesearch.h"

namespace fliptile {

/// For quiet patterns that fall into parts: searches each part alone, by the methods of a table.
class PartSearch final : public SearchMethod
{
public:
    PartSearch(std::span<const MethodRow> table, const Quarry &quarry);

    [[nodiscard]] Cost cost(Cost expected) const override;
    bool run() override;

private:
    /// The search in one part, which keeps the whole plan up to date with its best.
    struct Piece {
        Piece(const SpacePart &ownPart, PartSearch &owner);

        const SpacePart &part;
        Plan base;
        SearchState state;
        SpaceSearch search;
        double spent = 0;

        /// The lowest goes next. So while one part has no proof in reach, no other has a long scan for nothing.
        [[nodiscard]] double due() const { return spent + search.cost().nextRun; }
    };

    /// Solves the small parts and opens a piece for each of the others.
    void cut();
    /// Lets the piece go on from the state's plan, where that is one of its own.
    void shareBest(Piece &piece) const;

    std::span<const MethodRow> m_table;
    std::span<const SpacePart> m_parts;
    Plan m_whole; ///< the best so far
    SearchState &m_state;
    SearchState m_progress; ///< counts the pieces as parts of one proof
    std::size_t m_cutCount = 0;
    std::list<Piece> m_open;
    int m_pieceCount = 0;
};

} // namespace fliptile
