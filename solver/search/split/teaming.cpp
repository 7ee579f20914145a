#include "solver/search/split/teaming.h"

#include <algorithm>
#include <array>
#include <map>

namespace fliptile {

namespace {

Matrix rowsOf(const Matrix &all, const std::vector<int> &rows)
{
    Matrix some(all.modulus(), 0, all.columns());
    for (const int row : rows)
        some.append(all[row]);
    return some;
}

} // namespace

Teaming::Teaming(const Matrix &signatures, std::vector<int> cells)
    : m_cells(std::move(cells)), m_leeway(rowsOf(signatures, m_cells)), m_hasJoined(m_cells.size())
{
    for (int cell = 0; cell < std::ssize(m_cells); ++cell)
        m_teams.push_back({{cell, cell}});
    regroup();
}

bool Teaming::advance(int fewestJoins)
{
    auto [sum, joins] = commonestGap();
    if (joins < fewestJoins)
        return false;
    while (!Leeway::isHeld(sum))
        m_leeway.narrow(sum);
    m_hasAdvanced = true;
    regroup();
    return true;
}

Arc Teaming::members() const
{
    Arc byCell;
    for (const int cell : m_cells)
        byCell.push_back({cell, cell});
    for (const Arc &team : m_teams) {
        for (const TeamMember member : team)
            byCell[member.cell] = {m_cells[member.cell], m_cells[member.team], member.isOpposite};
    }
    Arc members;
    for (const int cell : m_joined)
        members.push_back(byCell[cell]);
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell) {
        if (!m_hasJoined[cell])
            members.push_back(byCell[cell]);
    }
    return members;
}

std::pair<std::vector<Word>, int> Teaming::commonestGap() const
{
    // The first sum sets the pattern, so it gets a wide look. The later ones mostly add to the largest teams.
    const int mostPairs = m_hasAdvanced ? 1 << 11 : 1 << 17;
    constexpr int fewestAnchors = 4;
    const Modulus modulus = m_leeway.modulus();
    const int teams = static_cast<int>(m_teams.size());
    const int signs = modulus.value() == 2 ? 1 : 2;
    const int anchors = std::min(teams, std::max(fewestAnchors, mostPairs / std::max(teams, 1)));

    // Two gaps with one hash would only make for a poorer circle.
    struct Slot {
        std::uint16_t mark = 0;
        std::uint16_t count = 0;
    };
    std::vector<Slot> slots(std::bit_ceil(2U * anchors * (1 + teams * signs)));
    std::pair<std::vector<Word>, int> best;
    std::vector<Word> sum;
    const auto count = [&] {
        Word hash = hashOf(sum);
        if (signs == 2) {
            modulus.negate(sum);
            hash += hashOf(sum);
        }
        const auto mark = static_cast<std::uint16_t>(hash >> wordBits / 4);
        std::size_t slot = (hash >> wordBits / 2) & (slots.size() - 1);
        while (slots[slot].count != 0 && slots[slot].mark != mark)
            slot = (slot + 1) & (slots.size() - 1);
        slots[slot].mark = mark;
        if (++slots[slot].count > best.second)
            best = {sum, slots[slot].count};
    };
    for (int first = 0; first < anchors; ++first) {
        const int cell = m_teams[first].front().cell;
        sum = m_leeway.signatureOf(cell);
        count();
        for (int second = first + 1; second < teams; ++second) {
            for (int sign = 0; sign < signs; ++sign) {
                m_leeway.gap(sum, cell, m_teams[second].front().cell, sign == 1);
                count();
            }
        }
    }
    return best;
}

void Teaming::regroup()
{
    struct Place {
        std::size_t team = 0;
        bool isOpposite = false;
    };
    std::map<std::vector<Word>, Place> places;
    std::vector<Arc> teams;
    // Of each pair that joins, one cell goes before all the others, so that a row stays a row.
    std::array<std::vector<int>, 2> sides;
    for (Arc &team : m_teams) {
        const int cell = team.front().cell;
        const std::vector<Word> own = m_leeway.signatureOf(cell);
        if (Leeway::isHeld(own)) {
            sides[1].push_back(cell);
            continue;
        }
        std::vector<Word> opposite = own;
        m_leeway.modulus().negate(opposite);
        const bool isOpposite = opposite < own;
        const auto [place, isNew] = places.try_emplace(isOpposite ? opposite : own, Place{teams.size(), isOpposite});
        if (isNew) {
            teams.push_back(std::move(team));
            continue;
        }
        Arc &joined = teams[place->second.team];
        sides[0].push_back(joined.front().cell);
        sides[1].push_back(cell);
        for (const TeamMember member : team)
            joined.push_back(
                {member.cell, sides[0].back(), member.isOpposite != (isOpposite != place->second.isOpposite)});
    }
    std::ranges::stable_sort(teams, std::greater(), &Arc::size);
    m_teams = std::move(teams);
    for (const std::vector<int> &side : sides) {
        for (const int cell : side) {
            if (!m_hasJoined[cell])
                m_joined.push_back(cell);
            m_hasJoined[cell] = true;
        }
    }
}

} // namespace fliptile
