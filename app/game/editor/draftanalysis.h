#pragma once

#include "game/advice/helprecorder.h"
#include "game/analysis/gameanalysis.h"
#include "game/editor/tracer.h"
#include "game/picture/namedrules.h"
#include "game/tasks/latesttask.h"
#include "solver/rate.h"

namespace fliptile {

/// Keeps an analysis of the draft, for as long as the Solve page is open. While the plan would rest on a guess, or cost
/// a game its stars, there is no search and so no plan for anything to show, copy or export.
class DraftAnalysis : public QObject
{
    Q_OBJECT

public:
    DraftAnalysis(const Draft &draft, const Tracer &tracer, HelpRecorder &help, const GameAnalysis &inPlay,
                  SearchService &searches, std::chrono::milliseconds budget);

    /// Always of the draft as it is now, whoever has heard of its last change. The draft must have been opened.
    Analysis &current();
    void resume() { current().resume(m_budget); }
    /// Null until it is known for the draft as it is now. Asking has it worked out, and rated() tells when it is.
    const Rating *rating();
    /// Likewise, for a picture's board that cannot be solved. alternativesFound() tells when they are known.
    const std::vector<WorkingChoice> *alternatives();

    /// Whether the player has yet to answer a question about a picture.
    [[nodiscard]] bool waitsForAnswer() const;
    /// The game for which the plan would be help. It is withheld until acceptHelp().
    const std::optional<Game> &gameAtStake();
    void acceptHelp();
    [[nodiscard]] bool isWithheld() { return waitsForAnswer() || gameAtStake(); }

signals:
    void rated();
    void alternativesFound();
    void solutionChanged();
    void searchChanged();

private:
    void stopIfClosed();
    void noteHelp();

    const Draft &m_draft;
    const Tracer &m_tracer;
    HelpRecorder &m_help;
    const GameAnalysis &m_inPlay;
    SearchService &m_searches;
    std::chrono::milliseconds m_budget;
    std::unique_ptr<Analysis> m_analysis;
    std::optional<Puzzle> m_rated; ///< what m_rating is, or will be, about
    std::optional<Rating> m_rating;
    LatestTask m_ratingTask;
    std::optional<std::vector<WorkingChoice>> m_alternatives;
    LatestTask m_alternativesTask;
    std::optional<Game> m_atStake;
    bool m_knowsStake = false;
};

} // namespace fliptile
