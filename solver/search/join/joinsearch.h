#pragma once

#include "solver/search/join/join.h"
#include "solver/search/state/searchmethod.h"

namespace fliptile {

/// A join, within the memory that the solver allows itself: of the large ones in a process, one runs at a time.
class JoinSearch final : public SearchMethod
{
public:
    /// The quarry must have a quartering. A pass of more pairs is not begun.
    JoinSearch(const Quarry &quarry, double mostPairs);

    [[nodiscard]] Cost cost(Cost expected) const override;
    bool run() override;

private:
    using KeptJoin = std::shared_ptr<std::optional<Join>>;

    [[nodiscard]] bool isLarge() const;

    Quarry m_quarry;
    double m_mostPairs;
    KeptJoin m_join = std::make_shared<std::optional<Join>>();
    bool m_hasGivenUp = false;
    bool m_isWaiting = false; ///< for another large join
};

} // namespace fliptile
