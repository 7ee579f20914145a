#include "solver/logic/argument.h"

#include <bit>
#include <limits>
#include <optional>

// An argument is a few inferences, each of which tells how many presses some regions hold. The last either decides
// its regions or, after a supposition, finds a clue that cannot be met. This searches all such arguments, the shorter
// and plainer forms first, so no technique has code of its own: its name is read off the argument afterwards.

namespace fliptile::logic {

namespace {

using Kind = Inference::Kind;

constexpr int mostSentences = 4; ///< one for each inference, and two for a sum

/// Which arguments one pass of the search tries.
struct Form {
    int inferences = 0;
    bool opensWithSum = false;
    bool supposes = false;
};
constexpr Form forms[] = {
    {1}, {2}, {3}, {1, true}, {3, false, true}, {2, true}, {4}, {3, true}, {4, false, true},
};

/// What has been shown or supposed.
struct Fact {
    Regions cells = 0;
    Counts counts;
};

class Arguer
{
public:
    explicit Arguer(const Overlap &overlap) : m_overlap(overlap) {}

    std::optional<Argument> run()
    {
        const Outcome outcome = outcomeOf(m_overlap);
        for (const Form form : forms) {
            m_form = form;
            for (int region = 1; form.supposes && region < regionCount; ++region) {
                if (((outcome.pressed | outcome.left) >> region & 1) != 0)
                    suppose(region, (outcome.left >> region & 1) != 0);
            }
            if (!form.supposes) {
                singleOut(0);
                form.opensWithSum ? openWithSums() : extend();
            }
            if (m_best)
                break;
        }
        return m_best;
    }

private:
    /// Takes one cell of this region, unless it is 0, as a region of its own.
    void singleOut(int region)
    {
        m_supposedIn = region;
        m_sizes = m_overlap.sizes;
        ++m_sizes[0];
        --m_sizes[region];
        m_cellsOf = {};
        for (int each = 0; each < regionCount; ++each) {
            for (int clue = 0; clue < m_overlap.clueCount && m_sizes[each] > 0; ++clue)
                m_cellsOf[clue] |= ((each == 0 ? region : each) >> clue & 1U) << each;
        }
    }

    [[nodiscard]] int sizeOf(Regions cells) const
    {
        int size = 0;
        for (; cells != 0; cells &= cells - 1)
            size += m_sizes[std::countr_zero(cells)];
        return size;
    }

    [[nodiscard]] bool decides(Regions cells, Counts counts) const
    {
        return counts.most == 0 || counts.least == sizeOf(cells);
    }

    [[nodiscard]] Counts knownOf(Regions cells) const
    {
        Counts known{0, sizeOf(cells)};
        for (const Fact &fact : m_facts)
            known = fact.cells == cells ? fact.counts : known;
        return known;
    }

    /// What decides its cells holds for each of them. Any other fact holds only for all its cells together.
    [[nodiscard]] Fact partWithin(Fact fact, Regions cells) const
    {
        if (!decides(fact.cells, fact.counts))
            return fact;
        const int presses = fact.counts.most == 0 ? 0 : sizeOf(fact.cells & cells);
        return {fact.cells & cells, {presses, presses}};
    }

    void suppose(int region, bool isPressed)
    {
        singleOut(region);
        m_facts.push_back({1, isPressed ? Counts{1, 1} : Counts{0, 0}});
        extend();
        m_facts.pop_back();
    }

    void openWithSums()
    {
        for (const unsigned clues : {7U, 3U, 5U, 6U}) {
            Inference sum{Kind::Sum, clues};
            int needed = 0;
            for (unsigned left = clues; left != 0; left &= left - 1) {
                sum.cells ^= m_cellsOf[std::countr_zero(left)];
                needed += m_overlap.needs[std::countr_zero(left)].presses;
            }
            sum.counts = Counts::alike(needed, 0, sizeOf(sum.cells));
            if (sum.cells != 0)
                goOnFrom(sum);
        }
    }

    /// Tries each clue with each choice of the facts that lie within it.
    void extend()
    {
        unsigned used = 0;
        for (const Inference &inference : m_chain)
            used |= inference.clues;
        for (int clue = 0; clue < m_overlap.clueCount; ++clue) {
            // No fewer clues decide anything, so there must be room left for each.
            const int unused = m_overlap.clueCount - std::popcount(used | 1U << clue);
            if (std::ssize(m_chain) + unused >= m_form.inferences
                || (!m_chain.empty() && m_chain.back().clues == 1U << clue))
                continue;
            for (unsigned chosen = 0; chosen < 1U << m_facts.size(); ++chosen) {
                Inference start{.clues = 1U << clue};
                bool fits = true;
                for (unsigned left = chosen; left != 0; left &= left - 1) {
                    const Fact fact = partWithin(m_facts[std::countr_zero(left)], m_cellsOf[clue]);
                    fits = fits && fact.cells != 0 && (fact.cells & (start.given | ~m_cellsOf[clue])) == 0;
                    start.given |= fact.cells;
                    start.givenCounts = start.givenCounts.plus(fact.counts);
                }
                if (fits)
                    inferFrom(start);
            }
        }
    }

    void inferFrom(Inference inference)
    {
        const Regions rest = m_cellsOf[inference.clue()] & ~inference.given;
        if (m_form.supposes && std::ssize(m_chain) + 1 == m_form.inferences) {
            inference.others = sizeOf(rest);
            for (const Inference &each : completions(inference)) {
                if (each.counts.isEmpty())
                    consider(each);
            }
            return;
        }
        for (Regions cells = rest; cells != 0; cells = (cells - 1) & rest) {
            inference.cells = cells;
            inference.others = sizeOf(rest & ~cells);
            for (const Inference &each : completions(inference)) {
                if (!each.counts.isEmpty())
                    goOnFrom(each);
            }
        }
    }

    /// The inference with each kind and result that tells something new.
    [[nodiscard]] std::vector<Inference> completions(const Inference &inference) const
    {
        const Need need = m_overlap.needs[inference.clue()];
        const Counts known = knownOf(inference.cells);
        const Counts elsewhere = inference.givenCounts.plus({0, inference.others});
        std::vector<Inference> found;
        const auto add = [&](Kind kind, Counts counts) {
            if (counts == known)
                return;
            found.push_back(inference);
            found.back().kind = kind;
            found.back().counts = counts;
        };
        if (!need.isNumber()) {
            const Counts alike = Counts::alike(need.presses + elsewhere.least, known.least, known.most);
            if (elsewhere.hasParity())
                add(Kind::Light, known.within(alike));
            return found;
        }
        const Counts asked = elsewhere.takenFrom(need.presses);
        const Counts both = known.within(asked);
        const Counts atMost = known.within({0, asked.most});
        const Counts atLeast = known.within({asked.least, known.most});
        const auto isAll = [both](Counts half) { return half == both || half.isEmpty(); };
        // Where the clue has no other cells, half of what it says would only puzzle the reader.
        if (inference.others > 0 || isAll(atMost))
            add(Kind::AtMost, atMost);
        if (inference.others > 0 || isAll(atLeast))
            add(Kind::AtLeast, atLeast);
        if (!isAll(atMost) && !isAll(atLeast))
            add(Kind::Exactly, both);
        return found;
    }

    void goOnFrom(const Inference &inference)
    {
        if (std::ssize(m_chain) + 1 == m_form.inferences) {
            if (decides(inference.cells, inference.counts))
                consider(inference);
            return;
        }
        m_chain.push_back(inference);
        m_facts.push_back({inference.cells, inference.counts});
        extend();
        m_facts.pop_back();
        m_chain.pop_back();
    }

    /// How much a reader has to keep in mind.
    [[nodiscard]] int burdenOf(const Inference &inference) const
    {
        const bool isExactly = inference.kind == Kind::Exactly;
        // What is decided straight from "0 or 2" is clearer in two goes: first which of the two, and then the rest.
        const bool leaps = isExactly && !inference.givenCounts.isSingle() && inference.counts.isSingle();
        const bool isVague = !inference.counts.hasParity() && !inference.counts.isEmpty();
        const bool countsOthers = inference.others > 0 && inference.kind != Kind::AtMost;
        return (leaps ? 8 : 0) + (isVague ? 4 : 0) + (countsOthers ? 2 : 0) + (inference.others > 0 ? 1 : 0)
               + (inference.others > 0 && isExactly ? 8 : 0) + (inference.given != 0 ? 1 : 0);
    }

    void consider(const Inference &last)
    {
        int burden = burdenOf(last);
        for (const Inference &inference : m_chain)
            burden += burdenOf(inference);
        if (burden >= m_leastBurden)
            return;
        m_leastBurden = burden;
        Argument argument{.supposedIn = m_supposedIn, .inferences = m_chain};
        argument.inferences.push_back(last);
        argument.technique = techniqueOf(argument.inferences);
        if (m_form.supposes) {
            (m_facts.front().counts.most == 0 ? argument.pressed : argument.left) = 1;
        } else {
            finishClue(argument.inferences);
            for (const Inference &inference : argument.inferences) {
                if (decides(inference.cells, inference.counts))
                    (inference.counts.most == 0 ? argument.left : argument.pressed) |= inference.cells;
            }
        }
        m_best = std::move(argument);
    }

    /// Adds what then follows for the other cells of the last clue, if they are decided too and there is room.
    void finishClue(std::vector<Inference> &inferences) const
    {
        const Inference last = inferences.back();
        if (last.others == 0 || std::ssize(inferences) + (m_form.opensWithSum ? 1 : 0) == mostSentences)
            return;
        const Regions given = last.given | last.cells;
        const Regions rest = m_cellsOf[last.clue()] & ~given;
        for (const Inference &next : completions({{}, last.clues, given, last.givenCounts.plus(last.counts), rest})) {
            if (next.givenCounts.isSingle() && decides(rest, next.counts)) {
                inferences.push_back(next);
                return;
            }
        }
    }

    [[nodiscard]] Technique techniqueOf(const std::vector<Inference> &inferences) const
    {
        const Inference &first = inferences.front();
        const Counts counts = first.counts;
        if (m_overlap.clueCount == 1 && first.kind == Kind::Light)
            return counts.most > 0 ? Technique::LastChance : Technique::KeepDark;
        if (m_overlap.clueCount == 1)
            return counts.most > 0 ? Technique::AllNeeded : Technique::UsedUp;
        if (m_overlap.clueCount == 2) {
            if (counts.isSingle())
                return counts.most == 1 ? Technique::ExactlyOne : Technique::ExactShare;
            if (counts.byTwos)
                return sizeOf(first.cells) == 2 ? Technique::BothOrNeither : Technique::OddOrEven;
            return Technique::AtMost;
        }
        if (m_form.supposes || m_form.opensWithSum)
            return m_form.supposes ? Technique::WhatIf : Technique::OddOneOut;
        const bool buildsOnFirst = inferences[1].given != 0 || inferences[1].cells == first.cells;
        return buildsOnFirst ? Technique::Chain : Technique::Pincer;
    }

    const Overlap &m_overlap;
    Form m_form;
    int m_supposedIn = 0;
    std::array<int, regionCount> m_sizes{};
    std::array<Regions, mostCluesInAStep> m_cellsOf{};
    std::vector<Fact> m_facts;
    std::vector<Inference> m_chain;
    std::optional<Argument> m_best;
    int m_leastBurden = std::numeric_limits<int>::max();
};

/// The ways to meet all the clues but one, as counts in the regions that reach those.
std::vector<std::array<int, regionCount>> waysWithout(int lastClue, const Overlap &overlap)
{
    const auto meets = [&](const std::array<int, regionCount> &way, int clue, bool isWhole) {
        int presses = 0;
        for (int region = 1; region < regionCount; ++region)
            presses += (region >> clue & 1) * way[region];
        const Need need = overlap.needs[clue];
        if (clue == lastClue || !isWhole)
            return clue == lastClue || !need.isNumber() || presses <= need.presses;
        return (need.isNumber() ? presses : presses % 2) == need.presses;
    };
    std::vector<std::array<int, regionCount>> ways(1);
    for (int region = 1; region < regionCount; ++region) {
        for (std::size_t index = 0, before = ways.size(); region != 1 << lastClue && index < before; ++index) {
            for (std::array way = ways[index]; way[region]++ < overlap.sizes[region];)
                ways.push_back(way);
        }
        const bool isWhole = region + 1 == regionCount;
        std::erase_if(ways, [&](const auto &way) {
            return !meets(way, 0, isWhole) || !meets(way, 1, isWhole) || !meets(way, 2, isWhole);
        });
    }
    return ways;
}

/// An argument that three clues always have, if not always a short one.
Argument byEachWay(const Overlap &overlap)
{
    const Outcome outcome = outcomeOf(overlap);
    Argument argument{.technique = Technique::EachWay, .pressed = outcome.pressed, .left = outcome.left};
    for (int clue = 0; clue < overlap.clueCount; ++clue) {
        // Two lights leave about as many ways as their regions have counts. Three lights always have a sum.
        const bool hasNumber = overlap.needs[(clue + 1) % 3].isNumber() || overlap.needs[(clue + 2) % 3].isNumber();
        if (!hasNumber && std::ranges::max(overlap.sizes) > 2)
            continue;
        if (auto ways = waysWithout(clue, overlap); argument.ways.empty() || ways.size() < argument.ways.size()) {
            argument.ways = std::move(ways);
            argument.lastClue = clue;
        }
    }
    return argument;
}

} // namespace

Argument argumentFor(const Overlap &overlap)
{
    std::optional<Argument> argument = Arguer(overlap).run();
    return argument ? std::move(*argument) : byEachWay(overlap);
}

} // namespace fliptile::logic
