#include "game/editor/draftanalysis.h"

namespace fliptile {

DraftAnalysis::DraftAnalysis(const Draft &draft, const GameAnalysis &inPlay, SearchService &searches,
                             std::chrono::milliseconds budget)
    : m_draft(draft), m_inPlay(inPlay), m_searches(searches), m_budget(budget)
{
    connect(&draft, &Draft::changed, this, &DraftAnalysis::stopIfClosed);
    connect(this, &DraftAnalysis::solutionChanged, this, &DraftAnalysis::stopIfClosed);
}

Analysis &DraftAnalysis::current()
{
    // A new title needs no new search. Nor does the board in play, if its plan is proven.
    if (m_analysis && m_analysis->puzzle().posesSameAs(m_draft.puzzle()))
        return *m_analysis;
    const Analysis &inPlay = m_inPlay.position();
    const bool isKnown = inPlay.solution().isProven() && inPlay.puzzle().posesSameAs(m_draft.puzzle());
    m_analysis = std::make_unique<Analysis>(m_searches, m_draft.puzzle(), Urgency::Position, m_budget,
                                            isKnown ? inPlay.solution() : Solution());
    connect(m_analysis.get(), &Analysis::searchChanged, this, &DraftAnalysis::searchChanged);
    connect(m_analysis.get(), &Analysis::solutionChanged, this, &DraftAnalysis::solutionChanged);
    return *m_analysis;
}

const Rating *DraftAnalysis::rating()
{
    if (const Puzzle &puzzle = m_draft.puzzle(); !m_rated || !m_rated->posesSameAs(puzzle)) {
        m_rated = puzzle;
        m_rating.reset();
        m_ratingTask.run([puzzle](const std::stop_token &stop) { return rate(puzzle, stop); },
                         [this](std::optional<Rating> rating) {
                             m_rating = std::move(rating);
                             emit rated();
                         },
                         [](const QString &) {}); // The search for a plan fails too, and says why.
    }
    return m_rating ? &*m_rating : nullptr;
}

void DraftAnalysis::stopIfClosed()
{
    if (m_draft.isOpen())
        return;
    m_ratingTask.cancel();
    m_rated.reset();
    if (m_analysis)
        m_analysis->stop();
}

} // namespace fliptile
