#pragma once

#include "game/editor/draft.h"
#include "game/packs/shelf.h"

namespace fliptile {

/// Takes a pack's puzzles to the Solve page, and the drawings back to the pack.
class PackDrawing
{
public:
    PackDrawing(WorkStore &store, Shelf &shelf, Draft &draft) : m_store(store), m_shelf(shelf), m_draft(draft) {}

    /// Opens the Solve page on one of the pack's puzzles or, with none, on an unlit board like its last. It goes on
    /// with an unfinished edit of that puzzle, or with the new one that is still on the page.
    void begin(const WorkId &packId, std::optional<int> index);

    /// Null while the drawing is for no pack.
    [[nodiscard]] const ShelvedPack *pack() const;
    /// The place of the puzzle that the drawing began as, while that is still in the pack.
    [[nodiscard]] std::optional<int> place() const;
    /// Whether the pack already has the drawing, as it is.
    [[nodiscard]] bool isInPack() const;

    void replace();
    void append();

private:
    void edit(const WorkId &packId, int index);
    void put(Pack next, int index);

    WorkStore &m_store;
    Shelf &m_shelf;
    Draft &m_draft;
};

} // namespace fliptile
