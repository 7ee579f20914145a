#include "game/editor/draftanalysis.h"

namespace fliptile {

DraftAnalysis::DraftAnalysis(const Draft &draft, const Tracer &tracer, HelpRecorder &help, const GameAnalysis &inPlay,
                             SearchService &searches, std::chrono::milliseconds budget)
    : m_draft(draft), m_tracer(tracer), m_help(help), m_inPlay(inPlay), m_searches(searches), m_budget(budget)
{
    connect(&draft, &Draft::changed, this, [this] {
        m_knowsStake = false;
        m_alternativesTask.cancel();
        m_alternatives.reset();
        stopIfClosed();
        noteHelp();
    });
    connect(this, &DraftAnalysis::solutionChanged, this, &DraftAnalysis::noteHelp);
    connect(this, &DraftAnalysis::solutionChanged, this, &DraftAnalysis::stopIfClosed);
}

Analysis &DraftAnalysis::current()
{
    // A new title needs no new search. Nor does the board in play, if its plan is proven.
    const bool withholds = isWithheld();
    if (m_analysis && m_analysis->puzzle().posesSameAs(m_draft.puzzle()) && m_analysis->isIdle() == withholds)
        return *m_analysis;
    if (withholds)
        return *(m_analysis = std::make_unique<Analysis>(m_searches, m_draft.puzzle()));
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

const std::vector<WorkingChoice> *DraftAnalysis::alternatives()
{
    if (!m_alternatives && !m_alternativesTask.isRunning()) {
        const auto found = [this](std::vector<WorkingChoice> alternatives) {
            m_alternatives = std::move(alternatives);
            emit alternativesFound();
        };
        m_alternativesTask.run(
            [traced = m_tracer.traced()](const std::stop_token &stop) { return alternativesTo(traced, stop); }, found,
            [found](const QString &) { found({}); });
    }
    return m_alternatives ? &*m_alternatives : nullptr;
}

bool DraftAnalysis::waitsForAnswer() const
{
    return m_tracer.offer() || (m_draft.tracing() && m_draft.tracing()->question() != Question::None);
}

const std::optional<Game> &DraftAnalysis::gameAtStake()
{
    if (!std::exchange(m_knowsStake, true))
        m_atStake = m_draft.puzzle().isSolved() ? std::nullopt : m_help.gameAtStake({&m_draft.puzzle(), 1});
    return m_atStake;
}

void DraftAnalysis::acceptHelp()
{
    m_help.notePlansGiven({&m_draft.puzzle(), 1});
    m_atStake.reset();
    emit solutionChanged();
}

void DraftAnalysis::noteHelp()
{
    if (m_draft.isOpen() && current().solution().plan() && !m_draft.puzzle().isSolved())
        m_help.notePlansGiven({&m_draft.puzzle(), 1});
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
