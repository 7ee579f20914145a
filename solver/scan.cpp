#include "solver/scan.h"

#include "solver/binarytransform.h"
#include "solver/ternarytransform.h"

#include <algorithm>

namespace fliptile {

namespace {

template <typename Visit>
auto withTransform(const PlanSpace &space, const Visit &visit)
{
    if (space.field().order() == 3)
        return visit(TernaryTransform(space));
    return visit(BinaryTransform(space.dimension(), space.signatures.words(), space.base.values()));
}

} // namespace

std::vector<Word> bestChoice(const PlanSpace &space)
{
    return withTransform(space, [&](const auto &transform) {
        Candidate best = transform.bestIn(0);
        for (std::uint64_t chunk = 1; chunk < transform.chunkCount(); ++chunk)
            best = std::min(best, transform.bestIn(chunk));
        return choiceFor(space.field(), best.number);
    });
}

bool scanAll(const PlanSpace &space, Tracker &tracker)
{
    return withTransform(space, [&](const auto &transform) {
        constexpr double stepsInAChunk = 1e6;
        const auto chunks = static_cast<double>(transform.chunkCount());
        std::atomic<std::uint64_t> done = 0;
        tracker.forEach(transform.chunkCount(), {chunks * stepsInAChunk, transform.bytesForAChunk()},
                        [&](std::size_t chunk) {
                            const Candidate best = transform.bestIn(chunk);
                            if (best.presses <= tracker.presses())
                                tracker.offer(space.planFor(choiceFor(space.field(), best.number)));
                            tracker.reportProgress(static_cast<double>(++done) / chunks);
                        });
        return done == transform.chunkCount();
    });
}

} // namespace fliptile
