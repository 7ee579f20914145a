#include "solver/search/partsearch.h"

#include "solver/search/scan/scan.h"

#include <algorithm>
#include <array>

namespace fliptile {

PartSearch::Piece::Piece(const SpacePart &ownPart, PartSearch &owner)
    : part(ownPart),
      base(part.cutFrom(owner.m_whole)),
      state(owner.m_progress,
            [&ownPart, &owner](const Plan &better) {
                ownPart.pasteInto(owner.m_whole, better);
                owner.m_state.offer(owner.m_whole);
            }),
      search(owner.m_table, std::array{Quarry{{part.signatures, base}, state}})
{
    state.offer(base);
}

PartSearch::PartSearch(std::span<const MethodRow> table, const Quarry &quarry)
    : m_table(table), m_parts(quarry.parts), m_whole(quarry.space.base), m_state(quarry.state), m_progress(m_state, {})
{
}

Cost PartSearch::cost(Cost expected) const
{
    if (m_cutCount < m_parts.size())
        return expected;
    Cost all{std::ranges::min_element(m_open, {}, &Piece::due)->search.cost().nextRun, 0};
    for (const Piece &piece : m_open)
        all.proof += piece.search.cost().proof;
    return all;
}

bool PartSearch::run()
{
    if (m_cutCount < m_parts.size()) {
        cut();
        return m_cutCount == m_parts.size() && m_open.empty();
    }
    const auto piece = std::ranges::min_element(m_open, {}, &Piece::due);
    m_progress.startPart(m_pieceCount - static_cast<int>(m_open.size()), m_pieceCount);
    shareBest(*piece);
    piece->spent = piece->due();
    piece->search.step();
    if (piece->search.isSettled())
        m_open.erase(piece);
    return m_open.empty();
}

void PartSearch::cut()
{
    for (; m_cutCount < m_parts.size() && !m_state.stopped(); ++m_cutCount) {
        const SpacePart &part = m_parts[m_cutCount];
        const Plan base = part.cutFrom(m_whole);
        if (const PlanSpace space{part.signatures, base}; space.planCount().bits() <= instantBits)
            part.pasteInto(m_whole, space.planFor(bestChoice(space)));
        else
            m_open.emplace_back(part, *this);
    }
    m_pieceCount = static_cast<int>(m_open.size());
    m_state.offer(m_whole);
}

void PartSearch::shareBest(Piece &piece) const
{
    const Plan own = piece.part.cutFrom(m_state.best());
    if (own.presses() < piece.state.presses() && PlanSpace{piece.part.signatures, piece.base}.choiceOf(own))
        piece.state.offer(own);
}

} // namespace fliptile
