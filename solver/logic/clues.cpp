#include "solver/logic/clues.h"

#include <algorithm>
#include <utility>

namespace fliptile::logic {

namespace {

/// Past so many sets of three, as with whole rows and columns on a large board, none is tried.
constexpr std::size_t mostTriples = std::size_t{1} << 24;

std::vector<Need> needsOf(const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    const Board difference = puzzle.targets().front().takenFrom(puzzle.beforeCounting().board, 2);
    std::vector<Need> needs(size.cellCount());
    for (int place = 0; place < size.cellCount(); ++place) {
        if (puzzle.rules.hasLight(size.cellAt(place)))
            needs[place] = {Need::Kind::Light, difference.values()[place]};
    }
    // Nothing meets a number that disagrees with its light.
    for (const auto &[cell, number] : puzzle.rules.numbers)
        needs[size.indexOf(cell)] = {Need::Kind::Number, number % 2 == difference.at(cell) ? number : -1};
    return needs;
}

std::vector<bool> pressableIn(const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    std::vector<bool> open(size.cellCount());
    for (int place = 0; place < size.cellCount(); ++place)
        open[place] = puzzle.rules.canPress(size, size.cellAt(place));
    return open;
}

} // namespace

Wiring::Wiring(Size boardSize, const Rules &rules)
    : size(boardSize), changes(size.cellCount()), changedBy(size.cellCount())
{
    for (int press = 0; press < size.cellCount(); ++press) {
        const std::vector<Cell> reached = rules.reach(size, size.cellAt(press));
        for (const Cell cell : reached) {
            std::vector<int> &presses = changedBy[size.indexOf(cell)];
            // A second link to the same light undoes the first.
            if (presses.empty() || presses.back() != press) {
                presses.push_back(press);
                changes[press].push_back(size.indexOf(cell));
            } else {
                presses.pop_back();
                std::erase(changes[press], size.indexOf(cell));
            }
        }
    }
}

Clues::Clues(std::shared_ptr<const Wiring> wiring, std::vector<Need> needs, const std::vector<bool> &open)
    : m_wiring(std::move(wiring)),
      m_needs(std::move(needs)),
      m_open(open.begin(), open.end()),
      m_openAround(m_needs.size()),
      m_changedAt(m_needs.size(), m_time),
      m_regions(m_needs.size())
{
    for (int place = 0; place < placeCount(); ++place) {
        m_openCount += m_open[place];
        for (const int light : m_wiring->changes[place])
            m_openAround[light] += m_open[place];
    }
}

Clues::Clues(const Puzzle &puzzle)
    : Clues(std::make_shared<const Wiring>(puzzle.board.size(), puzzle.rules), needsOf(puzzle), pressableIn(puzzle))
{
}

bool Clues::isFinished() const
{
    return m_openCount == 0 && std::ranges::all_of(m_needs, [](Need need) { return need.canBeMetBy(0); });
}

std::array<std::vector<int>, regionCount> Clues::regionsOf(const ClueSet &set) const
{
    std::array<std::vector<int>, regionCount> regions;
    for (int clue = 0; clue < set.count; ++clue) {
        for (const int place : m_wiring->changedBy[set.places[clue]]) {
            int region = 0;
            for (int other = 0; other < set.count; ++other)
                region |= std::ranges::binary_search(m_wiring->changedBy[set.places[other]], place) ? 1 << other : 0;
            if (isOpen(place) && region >> clue == 1)
                regions[region].push_back(place);
        }
    }
    return regions;
}

void Clues::decide(int place, bool isPressed)
{
    if (!isOpen(place))
        return;
    m_open[place] = 0;
    --m_openCount;
    ++m_time;
    for (const int light : m_wiring->changes[place]) {
        --m_openAround[light];
        m_changedAt[light] = m_time;
        if (Need &need = m_needs[light]; isPressed)
            need.presses = need.isNumber() ? need.presses - 1 : need.presses ^ 1;
    }
}

void Clues::decideAll(const std::vector<Finding> &findings)
{
    for (const Finding &finding : findings) {
        const ClueSet &set = finding.clues;
        for (int clue = 0; clue < set.count; ++clue) {
            for (const int place : m_wiring->changedBy[set.places[clue]])
                m_regions[place] |= static_cast<std::uint8_t>(1U << clue);
        }
        for (int clue = 0; clue < set.count; ++clue) {
            for (const int place : m_wiring->changedBy[set.places[clue]]) {
                const Regions region = 1U << std::exchange(m_regions[place], 0);
                if (((finding.outcome.pressed | finding.outcome.left) & region) != 0)
                    decide(place, (finding.outcome.pressed & region) != 0);
            }
        }
    }
}

Clues::Neighbours Clues::neighbours() const
{
    Neighbours all{.starts = std::vector<int>(placeCount() + 1)};
    std::vector<int> shared(placeCount());
    for (int clue = 0; clue < placeCount(); ++clue) {
        for (const int press : isLive(clue) ? std::span(m_wiring->changedBy[clue]) : std::span<const int>()) {
            for (const int other : isOpen(press) ? std::span(m_wiring->changes[press]) : std::span<const int>()) {
                if (other != clue && isLive(other) && shared[other]++ == 0)
                    all.entries.push_back({other});
            }
        }
        all.starts[clue + 1] = static_cast<int>(all.entries.size());
        const auto own = std::span(all.entries).subspan(all.starts[clue]);
        for (Neighbour &neighbour : own)
            neighbour.shared = std::exchange(shared[neighbour.place], 0);
        std::ranges::sort(own, {}, &Neighbour::place);
    }
    return all;
}

void Clues::examine(const ClueSet &set, std::vector<Finding> &findings)
{
    const auto places = std::span(set.places).first(set.count);
    if (std::ranges::none_of(places, [&](int place) { return hasChanged(place, set.count); }))
        return;
    Overlap overlap{set.count};
    for (int clue = 0; clue < set.count; ++clue) {
        overlap.needs[clue] = m_needs[places[clue]];
        for (const int place : m_wiring->changedBy[places[clue]])
            m_regions[place] |= static_cast<std::uint8_t>(m_open[place] << clue);
    }
    for (const int clue : places) {
        for (const int place : m_wiring->changedBy[clue])
            ++overlap.sizes[std::exchange(m_regions[place], 0)];
    }
    overlap.sizes[0] = 0;
    if (const Outcome outcome = outcomeOf(overlap); outcome.decides() || !outcome.isPossible)
        findings.push_back({set, overlap, outcome});
}

void Clues::examinePairs(std::vector<Finding> &findings, const std::stop_token &stop)
{
    const Neighbours around = neighbours();
    for (int first = 0; first < placeCount() && !stop.stop_requested(); ++first) {
        for (const auto [second, shared] : around.of(first)) {
            if (first < second && canMatter(first, shared) && canMatter(second, shared))
                examine({{first, second}, 2}, findings);
        }
    }
}

void Clues::examineTriples(std::vector<Finding> &findings, const std::stop_token &stop)
{
    const Neighbours around = neighbours();
    std::size_t triples = 0;
    for (int middle = 0; middle < placeCount(); ++middle)
        triples += around.of(middle).size() * around.of(middle).size() / 2;

    std::vector<int> withFirst(placeCount());
    for (int first = 0; first < placeCount() && triples <= mostTriples && !stop.stop_requested(); ++first) {
        for (const auto [other, shared] : around.of(first))
            withFirst[other] = shared;
        for (const auto [middle, inFirstTwo] : around.of(first)) {
            for (const auto [last, inLastTwo] : around.of(middle)) {
                // Where all three touch, each could be the middle one. The first on the board is.
                const int inEnds = withFirst[last];
                if (first >= last || (inEnds > 0 && first < middle))
                    continue;
                const std::array shared{inFirstTwo + inEnds, inFirstTwo + inLastTwo, inLastTwo + inEnds};
                if (canMatter(first, shared[0]) && canMatter(middle, shared[1]) && canMatter(last, shared[2])
                    && (canBeShort(first, shared[0]) || canBeShort(middle, shared[1]) || canBeShort(last, shared[2])))
                    examine({{first, middle, last}, 3}, findings);
            }
        }
        for (const Neighbour other : around.of(first))
            withFirst[other.place] = 0;
    }
}

std::vector<Finding> Clues::find(int clueCount, const std::stop_token &stop)
{
    std::vector<Finding> findings;
    for (int place = 0; clueCount == 1 && place < placeCount(); ++place) {
        if (isLive(place) && canMatter(place, 0))
            examine({{place}, 1}, findings);
    }
    if (clueCount == 2)
        examinePairs(findings, stop);
    if (clueCount == 3)
        examineTriples(findings, stop);
    if (stop.stop_requested())
        return {};
    // The sets that were found stay to be found again, until a decision changes them.
    m_seenAt[clueCount] = m_time++;
    for (const Finding &finding : findings)
        m_changedAt[finding.clues.places[0]] = m_time;
    return findings;
}

bool follow(Clues &clues, int mostClues, const std::function<bool(const Halt &)> &visit, const std::stop_token &stop)
{
    for (int clueCount = 1; clueCount <= mostClues && clues.openCount() > 0;) {
        const Halt halt{clueCount, clues.openCount(), clues.find(clueCount, stop)};
        if (halt.findings.empty()) {
            ++clueCount;
            continue;
        }
        if (!std::ranges::all_of(halt.findings, [](const Finding &each) { return each.outcome.isPossible; })
            || !visit(halt))
            return false;
        clues.decideAll(halt.findings);
        clueCount = 1;
    }
    return clues.isFinished();
}

} // namespace fliptile::logic
