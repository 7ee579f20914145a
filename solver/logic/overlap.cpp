#include "solver/logic/overlap.h"

#include "solver/puzzle/rules.h"

namespace fliptile::logic {

namespace {

/// Tries each count of presses in the shared regions. What a clue's own region must hold then follows.
class Ways
{
public:
    explicit Ways(const Overlap &overlap) : m_overlap(overlap)
    {
        for (int region = 1; region < regionCount; ++region)
            m_all |= overlap.sizes[region] > 0 ? 1U << region : 0;
    }

    Outcome run()
    {
        // No number tells a higher count from this one, and no light from the one below it.
        const auto most = [this](int region) { return std::min(m_overlap.sizes[region], highestNumber + 2); };
        for (int all = 0; all <= most(7); ++all) {
            for (int ab = 0; ab <= most(3); ++ab) {
                for (int ac = 0; ac <= most(5); ++ac) {
                    for (int bc = 0; bc <= most(6); ++bc) {
                        note({0, 0, 0, ab, 0, ac, bc, all});
                        if (m_isPossible && (m_mayPress & m_mayLeave) == m_all)
                            return {true};
                    }
                }
            }
        }
        return m_isPossible ? Outcome{true, m_all & ~m_mayLeave, m_all & ~m_mayPress} : Outcome{};
    }

private:
    void note(std::array<int, regionCount> counts)
    {
        const std::array shared{counts[3] + counts[5], counts[3] + counts[6], counts[5] + counts[6]};
        for (int clue = 0; clue < m_overlap.clueCount; ++clue) {
            const Need need = m_overlap.needs[clue];
            const int size = m_overlap.sizes[1 << clue];
            const int missing = need.presses - shared[clue] - counts[7];
            // Two or more cells of its own can meet a light with any of them pressed or left, as if one were pressed.
            const int own = need.isNumber() ? missing : size > 1 ? 1 : missing & 1;
            if (own < 0 || own > size)
                return;
            counts[1 << clue] = own;
        }
        m_isPossible = true;
        for (int region = 1; region < regionCount; ++region) {
            m_mayPress |= counts[region] > 0 ? 1U << region : 0;
            m_mayLeave |= counts[region] < m_overlap.sizes[region] ? 1U << region : 0;
        }
    }

    const Overlap &m_overlap;
    Regions m_all = 0;
    Regions m_mayPress = 0;
    Regions m_mayLeave = 0;
    bool m_isPossible = false;
};

} // namespace

Outcome outcomeOf(const Overlap &overlap)
{
    return Ways(overlap).run();
}

} // namespace fliptile::logic
