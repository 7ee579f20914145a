#pragma once

#include "solver/logic/overlap.h"
#include "solver/puzzle/puzzle.h"

#include <functional>
#include <memory>
#include <stop_token>

/// The working parts of logic puzzles. Front ends need only steps.h. A place is a cell's index, row by row.
namespace fliptile::logic {

/// Which press changes which light, with two colours.
struct Wiring {
    Wiring(Size boardSize, const Rules &rules);

    Size size;
    std::vector<std::vector<int>> changes;   ///< for each place, the lights that its press changes
    std::vector<std::vector<int>> changedBy; ///< the reverse, each list row by row
};

/// One, two or three clues.
struct ClueSet {
    std::array<int, mostCluesInAStep> places{};
    int count = 0;
};

/// A set of clues that decides something, or that cannot be met.
struct Finding {
    ClueSet clues;
    Overlap overlap;
    Outcome outcome;
};

/// A puzzle as its solver sees it: what each clue still needs, and which cells are still open.
class Clues
{
public:
    /// Takes a need for each place, and whether it can be pressed.
    Clues(std::shared_ptr<const Wiring> wiring, std::vector<Need> needs, const std::vector<bool> &open);
    /// With nothing decided, whatever the numbers have counted. The puzzle has two colours and one target.
    explicit Clues(const Puzzle &puzzle);

    [[nodiscard]] const Wiring &wiring() const { return *m_wiring; }
    [[nodiscard]] int placeCount() const { return static_cast<int>(m_needs.size()); }
    [[nodiscard]] Need needAt(int place) const { return m_needs[place]; }
    [[nodiscard]] bool isOpen(int place) const { return m_open[place] != 0; }
    [[nodiscard]] int openCount() const { return m_openCount; }
    /// Whether no open cell reaches the place.
    [[nodiscard]] bool isSettled(int place) const { return m_openAround[place] == 0; }
    /// Whether the place is a clue that, taken alone, can no longer be met.
    [[nodiscard]] bool isBroken(int place) const { return !m_needs[place].canBeMetBy(m_openAround[place]); }
    /// Whether every cell is decided and every clue met.
    [[nodiscard]] bool isFinished() const;
    /// The open places of each region of a set, row by row.
    [[nodiscard]] std::array<std::vector<int>, regionCount> regionsOf(const ClueSet &set) const;

    /// Does nothing unless the place is open.
    void decide(int place, bool isPressed);
    /// Decides all that these sets do.
    void decideAll(const std::vector<Finding> &findings);

    /// The sets of so many clues, joined by open cells, that decide something or cannot be met. Sets that gave
    /// nothing are not looked at again until they change.
    [[nodiscard]] std::vector<Finding> find(int clueCount, const std::stop_token &stop = {});

private:
    struct Neighbour {
        int place = 0;
        int shared = 0; ///< open cells
    };
    /// For each clue, the others that share an open cell with it, row by row.
    struct Neighbours {
        std::vector<int> starts;
        std::vector<Neighbour> entries;

        [[nodiscard]] std::span<const Neighbour> of(int place) const
        {
            return std::span(entries).subspan(starts[place], starts[place + 1] - starts[place]);
        }
    };

    [[nodiscard]] bool isLive(int place) const { return m_needs[place].isClue() && m_openAround[place] > 0; }
    [[nodiscard]] bool hasChanged(int place, int clueCount) const { return m_changedAt[place] > m_seenAt[clueCount]; }
    /// A light with two cells of its own is met whatever the other clues do, and so adds nothing to them.
    [[nodiscard]] bool canMatter(int place, int mostShared) const
    {
        return m_needs[place].isNumber() || m_openAround[place] - mostShared < 2;
    }
    /// Numbers that each have more cells of their own than they need presses decide nothing together, unless one is 0.
    [[nodiscard]] bool canBeShort(int place, int mostShared) const
    {
        return !m_needs[place].isNumber() || m_openAround[place] - mostShared <= m_needs[place].presses;
    }
    [[nodiscard]] Neighbours neighbours() const;
    void examinePairs(std::vector<Finding> &findings, const std::stop_token &stop);
    void examineTriples(std::vector<Finding> &findings, const std::stop_token &stop);
    void examine(const ClueSet &set, std::vector<Finding> &findings);

    std::shared_ptr<const Wiring> m_wiring;
    std::vector<Need> m_needs;
    std::vector<std::uint8_t> m_open;
    std::vector<int> m_openAround; ///< for each place, the open cells that reach it
    int m_openCount = 0;
    int m_time = 1;                                   ///< counts the decisions
    std::vector<int> m_changedAt;                     ///< for each place
    std::array<int, mostCluesInAStep + 1> m_seenAt{}; ///< for each size of set
    std::vector<std::uint8_t> m_regions;              ///< all 0 between calls of examine()
};

/// A point at which no fewer clues decide anything.
struct Halt {
    int clueCount = 0;
    int openCount = 0;
    std::vector<Finding> findings;
};

/// Takes all the smallest steps at once, over and over, with up to so many clues in each, and shows `visit` each halt
/// until that returns false. Returns whether the puzzle is finished.
///
/// A step stays good as more cells are decided. So the order of the steps has no bearing on how far they get, and
/// whoever takes them one at a time needs at least as many of the largest size as there are halts of that size here.
bool follow(Clues &clues, int mostClues, const std::function<bool(const Halt &)> &visit,
            const std::stop_token &stop = {});

} // namespace fliptile::logic
