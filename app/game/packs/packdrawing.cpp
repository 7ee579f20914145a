#include "game/packs/packdrawing.h"

#include "game/packs/packedits.h"

namespace fliptile {

void PackDrawing::begin(const WorkId &packId, std::optional<int> index)
{
    const PackPointer pack = m_shelf.find(packId)->pack;
    m_shelf.turnTo(packId, index.value_or(m_shelf.find(packId)->place));
    if (index)
        return edit(packId, *index);
    if (m_draft.exists() && m_draft.isUnfinished() && this->pack() == m_shelf.find(packId)
        && !m_draft.forPack().value().source)
        return m_draft.reopen();
    Puzzle start = pack->puzzles.empty() ? Puzzle{Board(Recipe().size)} : pack->puzzles.back();
    start.board = Board(start.board.size());
    start.rules = start.rules.withoutSpecialCells();
    start.title.clear();
    m_draft.open(start, ForPack{packId});
}

void PackDrawing::edit(const WorkId &packId, int index)
{
    const Puzzle puzzle = m_shelf.find(packId)->pack->puzzles.at(index);
    for (const ListedWork &each : m_store.list({drawingPrefixFor(packId)})) {
        const WorkPointer work = m_store.find(each.id);
        const PackPointer source = work ? work->as<Drawing>().forPack.value_or(ForPack()).source : nullptr;
        if (source && source->puzzles[0].posesSameAs(puzzle)) {
            m_draft.resume(*work);
            return m_draft.reopen();
        }
    }
    m_draft.open(puzzle, ForPack{packId, packOf(puzzle), index});
}

const ShelvedPack *PackDrawing::pack() const
{
    const std::optional<ForPack> &forPack = m_draft.forPack();
    return forPack ? m_shelf.find(forPack->id) : nullptr;
}

std::optional<int> PackDrawing::place() const
{
    const std::optional<ForPack> &forPack = m_draft.forPack();
    return forPack && forPack->source && pack() ? pack()->pack->placeOf(forPack->source->puzzles[0], forPack->place)
                                                : std::nullopt;
}

bool PackDrawing::isInPack() const
{
    const ShelvedPack *shelved = pack();
    return shelved && std::ranges::count(shelved->pack->puzzles, m_draft.puzzle()) > 0;
}

void PackDrawing::replace()
{
    if (const std::optional<int> index = place()) {
        m_shelf.discard(pack()->pack->id, *index);
        put(packedits::replaced(*pack()->pack, *index, m_draft.puzzle()), *index);
    }
}

void PackDrawing::append()
{
    if (const ShelvedPack *shelved = pack())
        put(packedits::extended(*shelved->pack, {&m_draft.puzzle(), 1}),
            static_cast<int>(shelved->pack->puzzles.size()));
}

void PackDrawing::put(Pack next, int index)
{
    const WorkId id = next.id;
    m_shelf.change(id, std::move(next));
    m_shelf.turnTo(id, index);
    m_draft.markInPack(index);
}

} // namespace fliptile
