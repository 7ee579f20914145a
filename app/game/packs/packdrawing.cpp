#include "game/packs/packdrawing.h"

#include "game/packs/packedits.h"

namespace fliptile {

void PackDrawing::begin(const WorkId &packId, std::optional<int> index)
{
    const PackPointer pack = m_shelf.find(packId)->pack;
    m_shelf.turnTo(packId, index.value_or(m_shelf.find(packId)->place));
    const PackPointer source = index ? packOf(pack->puzzles.at(*index)) : nullptr;
    for (const ListedWork &each : m_store.list({drawingPrefixFor(packId)})) {
        const WorkPointer work = m_store.find(each.id);
        const std::optional<ForPack> forPack = work ? work->as<Drawing>().forPack : std::nullopt;
        if (forPack
            && (source && forPack->source ? source->puzzles[0].posesSameAs(forPack->source->puzzles[0])
                                          : source == forPack->source)) {
            m_draft.resume(*work);
            return m_draft.reopen();
        }
    }
    Puzzle start = source                  ? source->puzzles[0]
                   : pack->puzzles.empty() ? Puzzle{Board(Recipe().size)}
                                           : pack->puzzles.back();
    if (!source) {
        start.board = Board(start.board.size());
        start.title.clear();
    }
    m_draft.open(std::move(start), ForPack{packId, source, index.value_or(0)});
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
