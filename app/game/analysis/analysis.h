#pragma once

#include "game/analysis/searchservice.h"

#include <QObject>

namespace fliptile {

/// What is known about one board, kept up to date by a search that ends with it.
///
/// Its puzzle never changes. A new board gets a new Analysis, so no result can outlive the board that it answers.
class Analysis : public QObject
{
    Q_OBJECT

public:
    /// Starts a search, unless `known` already settles the puzzle.
    Analysis(SearchService &service, Puzzle puzzle, Urgency urgency, std::chrono::milliseconds budget,
             Solution known = {});
    /// One that never searches, for a board whose plan must not be known.
    Analysis(SearchService &service, Puzzle puzzle);
    ~Analysis() override;

    [[nodiscard]] const Puzzle &puzzle() const { return m_puzzle; }
    [[nodiscard]] const Solution &solution() const { return m_solution; }
    [[nodiscard]] SearchStage stage() const { return m_stage; }
    [[nodiscard]] std::optional<double> progress() const { return m_progress; }
    [[nodiscard]] const std::optional<Puzzle> &repaired() const { return m_repaired; }
    /// Why the search could not go on; empty unless it failed.
    [[nodiscard]] const QString &failure() const { return m_failure; }

    /// Whether the plan is proven or the board is known to be unsolvable.
    [[nodiscard]] bool isSettled() const { return m_solution.isSettled(); }
    [[nodiscard]] bool isIdle() const { return m_bookmark == nullptr; }
    /// Whether the search has ended without settling the board.
    [[nodiscard]] bool isStopped() const { return m_stage == SearchStage::Over && !isSettled() && !isIdle(); }
    /// The presses in the optimal plan, once it is proven.
    [[nodiscard]] std::optional<int> fewestPresses() const { return m_solution.fewestPresses(); }

    /// Ends the deep search and keeps the best plan so far.
    void stop();
    /// Goes on from where the search stopped. Each time it gets twice as long as before, and at least `budget`.
    void resume(std::chrono::milliseconds budget);

signals:
    void solutionChanged();
    /// The stage or the progress has changed.
    void searchChanged();

private:
    void start();
    void receive(SearchReport report);

    SearchService &m_service;
    Puzzle m_puzzle;
    Urgency m_urgency;
    std::chrono::milliseconds m_budget;
    Solution m_solution;
    SearchStage m_stage = SearchStage::Over;
    std::optional<double> m_progress;
    std::optional<Puzzle> m_repaired;
    QString m_failure;
    std::shared_ptr<Bookmark> m_bookmark;
    std::stop_source m_stop;
};

} // namespace fliptile
