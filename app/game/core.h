#pragma once

#include "game/dealer.h"
#include "game/draft.h"
#include "game/hints.h"
#include "game/storage/autosave.h"

namespace fliptile {

/// The whole game but its window: the parts, wired together and opened where the player left off.
///
/// The members die in reverse order, so all is saved and the slot is free before the search threads are waited for.
struct Core {
    explicit Core(Environment given);

    /// Deals a puzzle from the last choices in New game, with a fresh seed.
    void dealAgain();
    /// Turns to today's puzzle.
    void playDaily();
    /// The next level or puzzle of the pack; after the last, and for any other game, a new deal.
    void playNextPuzzle();
    /// Opens the editor on its unfinished drawing, or else on the board in play.
    void openEditor();
    void editGameBoard();
    void catchUpWithOtherWindows();

    [[nodiscard]] QDate today() const { return environment.localTime().date(); }

    const Environment environment;
    SearchService searches;
    Profile profile;
    GameSlot slot;
    Session session;
    Hints hints;
    Dealer dealer;
    Draft draft;
    Autosave autosave;
};

} // namespace fliptile
