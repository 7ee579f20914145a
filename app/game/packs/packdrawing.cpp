#include "game/packs/packdrawing.h"

#include "game/packs/packedits.h"

namespace fliptile {

namespace {

/// "Goal for all" changes a puzzle without moving it.
std::optional<int> placeIn(const Pack &pack, const std::optional<ForPack> &forPack)
{
    if (!forPack || !forPack->source)
        return std::nullopt;
    const Puzzle &source = forPack->source->puzzles.front();
    if (const std::optional<int> place = pack.placeOf(source, forPack->place))
        return place;
    const bool stayed = forPack->place < std::ssize(pack.puzzles) && pack.puzzles[forPack->place].board == source.board;
    return stayed ? std::optional(forPack->place) : std::nullopt;
}

} // namespace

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
    const PackPointer pack = m_shelf.find(packId)->pack;
    for (const ListedWork &each : m_store.list({drawingPrefixFor(packId)})) {
        if (const WorkPointer work = m_store.find(each.id);
            work && placeIn(*pack, work->as<Drawing>().forPack) == index) {
            m_draft.resume(*work);
            return m_draft.reopen();
        }
    }
    m_draft.open(pack->puzzles.at(index), ForPack{packId, packOf(pack->puzzles.at(index)), index});
}

const ShelvedPack *PackDrawing::pack() const
{
    const std::optional<ForPack> &forPack = m_draft.forPack();
    return forPack ? m_shelf.find(forPack->id) : nullptr;
}

std::optional<int> PackDrawing::place() const
{
    return pack() ? placeIn(*pack()->pack, m_draft.forPack()) : std::nullopt;
}

bool PackDrawing::isInPack() const
{
    const ShelvedPack *shelved = pack();
    return shelved && std::ranges::count(shelved->pack->puzzles, m_draft.puzzle()) > 0;
}

void PackDrawing::replace()
{
    if (const std::optional<int> index = place())
        put(packedits::replaced(*pack()->pack, *index, m_draft.puzzle()), *index);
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
