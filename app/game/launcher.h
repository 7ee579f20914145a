#pragma once

#include "game/advice/helprecorder.h"
#include "game/editor/draft.h"
#include "game/packs/shelf.h"
#include "game/progress/profile.h"
#include "game/session/dealer.h"

namespace fliptile {

/// Knows what each way of starting something means: which game comes into play, or which drawing onto the Solve page.
class Launcher
{
public:
    struct Parts {
        const Environment &environment;
        const Profile &profile;
        WorkStore &store;
        Session &session;
        Dealer &dealer;
        HelpRecorder &helpRecorder;
        Draft &draft;
        Shelf &shelf;
    };
    explicit Launcher(Parts parts) : m_parts(parts) {}

    [[nodiscard]] QDate today() const { return m_parts.environment.localTime().date(); }

    /// Deals a puzzle from the last choices in free play, with a fresh seed.
    void dealAgain();
    /// Deals a small logic puzzle that needs this technique.
    void practise(Technique technique);
    /// The classic puzzle comes into play at once, and the logic puzzle when the dealer has made it.
    void playDaily(FromDaily daily);
    /// The unfinished game that playDaily() would return to.
    [[nodiscard]] std::optional<Game> gameUnderWay(FromDaily daily, const Puzzle &puzzle) const;
    /// The next level or puzzle of the pack. Failing that it is a new deal: like a logic puzzle that was dealt, or else
    /// from the last choices.
    void playNextPuzzle();
    /// Where a file with one board goes.
    enum class Destination : std::uint8_t {
        PageOnShow, ///< into play, unless the Solve page is open
        Play,
    };
    /// Shelves a file's boards and plays them from where they were left, or puts its one board on the Solve page. The
    /// file's name stands in for a title that it lacks.
    void open(Reading reading, const PackFile &file, Destination destination);
    void playPack(const WorkId &id, int index);
    /// Puts a kept game into play, or a kept drawing on the Solve page.
    void reopen(const WorkId &id);

    /// Opens the Solve page on what it last had, or on an unlit board.
    void openDraft();
    /// The same, but on the board in play, unless a drawing is unfinished.
    void editBoard();
    /// Takes the board in play to the Solve page.
    void takeGameBoard();
    void playDraft(bool wasPlanShown);

private:
    void dealAfresh(Recipe recipe);

    Parts m_parts;
};

} // namespace fliptile
