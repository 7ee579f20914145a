#include "solver/search/scan/scan.h"

#include "solver/search/scan/binarytransform.h"
#include "solver/search/scan/bytescan.h"
#include "solver/search/scan/ternarytransform.h"

#include <algorithm>

namespace fliptile {

namespace {

template <typename Visit>
auto withTransform(const PlanSpace &space, const Visit &visit)
{
    if (space.modulus().isInBytes())
        return visit(ByteScan(space));
    if (space.modulus().value() == 3)
        return visit(TernaryTransform(space));
    return visit(BinaryTransform(space.dimension(), space.signatures.words(), space.base.values()));
}

} // namespace

std::vector<Word> bestChoice(const PlanSpace &space)
{
    return withTransform(space, [&](const auto &transform) {
        const auto planOf = [&](Candidate candidate) { return space.planFor(space.choiceFor(candidate.number)); };
        Candidate best = transform.bestIn(0);
        for (std::uint64_t chunk = 1; chunk < transform.chunkCount(); ++chunk) {
            const Candidate other = transform.bestIn(chunk);
            if (other.presses < best.presses
                || (other.presses == best.presses && planOf(other).isBetterThan(planOf(best))))
                best = other;
        }
        return space.choiceFor(best.number);
    });
}

bool Scan::run()
{
    return withTransform(m_space, [&](const auto &transform) {
        constexpr double stepsInAChunk = 1e6;
        if (m_chunks.size() == 0)
            m_chunks.reset(transform.chunkCount());
        const Load load{static_cast<double>(m_chunks.size()) * stepsInAChunk, transform.bytesForAChunk()};
        return m_state.finish(m_chunks, load, [&](std::size_t chunk) {
            const Candidate best = transform.bestIn(chunk);
            if (best.presses <= m_state.presses())
                m_state.offer(m_space.planFor(m_space.choiceFor(best.number)));
            m_state.reportProgress(m_chunks.shareDone());
            return true;
        });
    });
}

} // namespace fliptile
