#pragma once

#include "game/analysis/analysis.h"

#include <QObject>

#include <deque>
#include <memory>

namespace fliptile {

/// Keeps two analyses ready for the game in play: of its position, for hints, and of its start, for par.
class GameAnalysis : public QObject
{
    Q_OBJECT

public:
    GameAnalysis(SearchService &service, std::chrono::milliseconds budget, const Puzzle &start, const Puzzle &position);

    /// Turns to another game. The plans, if there are any, solve the two boards, and the searches start from them.
    void follow(const Puzzle &start, const Puzzle &position, std::optional<Plan> forStart = {},
                std::optional<Plan> forPosition = {});
    /// Turns to the position that pressing `cell` `times` times has led to.
    void followMove(const Puzzle &position, Cell cell, int times);

    [[nodiscard]] const Analysis &position() const { return *m_position; }
    [[nodiscard]] const Analysis &start() const { return *m_start; }
    /// The analysis whose search matters most: the position's, until it is settled.
    [[nodiscard]] const Analysis &foremost() const { return m_position->isSettled() ? *m_start : *m_position; }

    void stopSearching();
    void resumeSearching();

signals:
    /// Neither is emitted by follow() or followMove(), whose caller announces the new board.
    void solutionChanged();
    void searchChanged();

private:
    std::shared_ptr<Analysis> analyse(const Puzzle &puzzle, Urgency urgency, Solution known);
    void turnTo(const Puzzle &position, Solution known);

    SearchService &m_service;
    std::chrono::milliseconds m_budget;
    bool m_resting = false; ///< after a stop, later positions get only a first look
    std::shared_ptr<Analysis> m_start;
    std::shared_ptr<Analysis> m_position;           ///< the same object as m_start while the boards are the same
    std::deque<std::shared_ptr<Analysis>> m_recent; ///< settled positions, which undo and redo come back to
};

} // namespace fliptile
