#include "solver/search/methods.h"

#include "solver/search/join/joinsearch.h"
#include "solver/search/lights/meeting.h"
#include "solver/search/lights/statewalk.h"
#include "solver/search/partsearch.h"
#include "solver/search/scan/scan.h"
#include "solver/search/sparse/improver.h"
#include "solver/search/sparse/informationsets.h"
#include "solver/search/sparse/remnant.h"
#include "solver/search/split/splitsearch.h"
#include "solver/search/subgrid/beam.h"
#include "solver/search/subgrid/rotations.h"
#include "solver/search/subgrid/subgridbound.h"

#include <array>
#include <cmath>

namespace fliptile {

namespace {

constexpr double forAProver = 1.0 / 8;
/// For a method that only finds plans. A join has none to show until it has scanned its quarters.
constexpr double forAFinder = 1.0 / 64;
constexpr double mostForAFinder = 3e8;

/// What the formulas of the table are written in. Their factors are measured.
struct Measures {
    explicit Measures(const Quarry &quarry)
        : colors(quarry.space.modulus().value()),
          bits(quarry.bits),
          cells(quarry.space.cellCount()),
          digits(quarry.space.dimension()),
          words(static_cast<double>(quarry.space.signatures[0].size())),
          plans(std::ldexp(1, bits)),
          isWhole(quarry.parts.empty()),
          hasSubgrids(isWhole && bits > 32 && quarry.space.base.size().rows > 1 && cells >= 4 * digits)
    {
    }

    int colors;
    int bits; ///< there are at most 2^this plans
    double cells;
    double digits;
    double words; ///< in a signature
    double plans;
    bool isWhole; ///< rather than in parts, which are better searched one by one
    bool hasSubgrids;
};

Cost scanCost(const Measures &space)
{
    if (space.bits > (space.colors <= 3 ? 38 : 35))
        return {};
    const double forAPlan = space.colors == 2   ? 0.04 + space.cells / 1e5
                            : space.colors == 3 ? 0.2 + space.cells / 1e3
                                                : 0.1 + std::sqrt(space.cells) / 16;
    return Cost::ofProof(space.plans * forAPlan);
}

Cost joinCost(const Measures &space)
{
    return Cost::ofProof(5e4 + 60 * space.cells + std::sqrt(space.plans) * (0.55 + space.cells / 1e5));
}

/// Of solving the small parts. What the others cost, only their own tables say.
Cost partsCost(const Quarry &quarry)
{
    double steps = 0;
    bool areAllSmall = true;
    for (const SpacePart &part : quarry.parts) {
        const Measures measures({{part.signatures, quarry.space.base}, quarry.state});
        const bool isSmall = measures.bits <= instantBits;
        steps += 10 * measures.cells + (isSmall ? scanCost(measures).proof : 0);
        areAllSmall = areAllSmall && isSmall;
    }
    return areAllSmall ? Cost::ofProof(steps) : Cost::ofTry(steps);
}

constexpr Cost tryIf(bool applies, double steps)
{
    return applies ? Cost::ofTry(steps) : Cost{};
}

template <typename Search>
std::unique_ptr<SearchMethod> make(const Quarry &quarry)
{
    return std::make_unique<Search>(quarry.space, quarry.state);
}

std::unique_ptr<SearchMethod> makeParts(const Quarry &quarry)
{
    return std::make_unique<PartSearch>(allMethods(), quarry);
}

std::unique_ptr<SearchMethod> makeJoin(const Quarry &quarry)
{
    // Where so many plans tie that the pairs come close to the plans in number, a scan is faster.
    const Measures space(quarry);
    return std::make_unique<JoinSearch>(quarry, scanCost(space).proof < Cost::never ? space.plans / 8 : 1e14);
}

template <Cost (*Formula)(const Measures &)>
Cost by(const Quarry &quarry)
{
    return Formula(Measures(quarry));
}

// Most methods first take a look, and then know more about their cost than a formula does.

Cost remnantCost(const Measures &space)
{
    return tryIf(space.colors == 2, 5 * space.cells * space.words);
}

Cost setCost(const Measures &space)
{
    return Cost::ofTry(space.colors <= 3 ? 2 * (space.words * space.digits * space.digits + space.cells)
                                         : space.digits * space.cells * (10 + space.digits / 4));
}

Cost boundCost(const Measures &space)
{
    return tryIf(space.hasSubgrids && space.colors == 2, 50 * space.cells);
}

Cost rotationsCost(const Measures &space)
{
    return tryIf(space.hasSubgrids && space.colors == 3, 100 * space.cells * space.digits);
}

Cost splitCost(const Measures &space)
{
    return tryIf(space.isWhole && space.cells <= SplitSearch::mostCells && space.digits <= SplitSearch::mostDigits,
                 2e5 + 2 * space.cells * space.cells * space.words);
}

/// Only where the lights do not have very many more states than there are plans.
Cost lightsCost(const Quarry &quarry)
{
    const Measures space(quarry);
    if (!space.isWhole || space.cells > mostCellsForEffects)
        return {};
    double varying = 0;
    for (int cell = 0; cell < quarry.space.cellCount(); ++cell)
        varying += quarry.space.varies(cell) ? 1 : 0;
    return tryIf(varying * std::log2(space.colors) < 3.0 * space.bits, varying * varying * (1 + space.words));
}

Cost beamCost(const Measures &space)
{
    return tryIf(space.hasSubgrids && space.colors == 2, 4e3 * space.digits + 10 * space.cells * space.words);
}

Cost roundCost(const Measures &space)
{
    return tryIf(space.isWhole,
                 3e5 + space.cells * (space.colors <= 3 ? 100 * space.words : space.digits * space.digits));
}

constexpr std::array table{
    MethodRow{"parts", forAProver,
              [](const Quarry &quarry) { return quarry.parts.empty() ? Cost{} : partsCost(quarry); }, makeParts},
    MethodRow{"scan", forAProver, by<scanCost>, make<Scan>},
    MethodRow{"join", forAProver,
              [](const Quarry &quarry) { return quarry.quartering ? by<joinCost>(quarry) : Cost{}; }, makeJoin},
    MethodRow{"remnant", forAProver, by<remnantCost>, make<Remnant>},
    MethodRow{"information sets", forAProver, by<setCost>, make<SparseSearch>},
    MethodRow{"subgrids' bound", forAProver, by<boundCost>, make<SubgridBound>},
    MethodRow{"rotations", forAProver, by<rotationsCost>, make<Rotations>},
    MethodRow{"split", forAProver, by<splitCost>, make<SplitSearch>},
    MethodRow{"meeting", forAProver / 2, lightsCost, make<Meeting>},
    MethodRow{"walk", forAProver, lightsCost, make<StateWalk>},
    MethodRow{"beam", forAFinder, by<beamCost>, make<Beam>, mostForAFinder},
    MethodRow{"rounds", forAFinder, by<roundCost>, make<Improver>, mostForAFinder},
};

} // namespace

std::span<const MethodRow> allMethods()
{
    return table;
}

} // namespace fliptile
