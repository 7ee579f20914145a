#pragma once

#include "game/analysis/gameanalysis.h"
#include "game/editor/draft.h"
#include "game/tasks/latesttask.h"
#include "solver/rate.h"

namespace fliptile {

/// Keeps an analysis of the draft, for as long as the Solve page is open.
class DraftAnalysis : public QObject
{
    Q_OBJECT

public:
    DraftAnalysis(const Draft &draft, const GameAnalysis &inPlay, SearchService &searches,
                  std::chrono::milliseconds budget);

    /// Always of the draft as it is now, whoever has heard of its last change. The draft must have been opened.
    Analysis &current();
    void resume() { current().resume(m_budget); }
    /// Null until it is known for the draft as it is now. Asking has it worked out, and rated() tells when it is.
    const Rating *rating();

signals:
    void rated();
    void solutionChanged();
    void searchChanged();

private:
    void stopIfClosed();

    const Draft &m_draft;
    const GameAnalysis &m_inPlay;
    SearchService &m_searches;
    std::chrono::milliseconds m_budget;
    std::unique_ptr<Analysis> m_analysis;
    std::optional<Puzzle> m_rated; ///< what m_rating is, or will be, about
    std::optional<Rating> m_rating;
    LatestTask m_ratingTask;
};

} // namespace fliptile
