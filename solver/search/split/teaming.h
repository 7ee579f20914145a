#pragma once

#include "solver/search/split/leeway.h"

namespace fliptile {

/// Once a few sums are held, the cells of a *team* move together: all by the same amount, or by its opposite.
struct TeamMember {
    int cell = 0;
    int team = 0; ///< one of its cells
    bool isOpposite = false;
};
using Arc = std::vector<TeamMember>;

/// Finds the sums that are worth holding among some cells: each time, the one that joins the most teams.
class Teaming
{
public:
    /// The signatures are those of all cells.
    Teaming(const Matrix &signatures, std::vector<int> cells);

    /// Holds one more sum, if that joins at least so many pairs of teams. Holding a team still counts as one.
    bool advance(int fewestJoins);
    /// The cells in the order in which they joined others, and then the rest.
    [[nodiscard]] Arc members() const;

private:
    /// The gap that the most pairs of teams have between them, and how many do.
    [[nodiscard]] std::pair<std::vector<Word>, int> commonestGap() const;
    /// Joins the teams that now move together, and drops those that no longer move.
    void regroup();

    std::vector<int> m_cells; ///< elsewhere in this class, a cell is its place in here
    Leeway m_leeway;
    std::vector<Arc> m_teams; ///< the largest first
    std::vector<int> m_joined;
    std::vector<bool> m_hasJoined;
    bool m_hasAdvanced = false;
};

} // namespace fliptile
