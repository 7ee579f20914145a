#pragma once

#include "game/advice/helprecorder.h"
#include "game/advice/stepstage.h"
#include "game/tasks/latesttask.h"

namespace fliptile {

/// What the player has been shown of the way on from their own decisions. Any move but the step's own ends it.
struct StepHint {
    StepStage stage = StepStage::Clues;
    /// Nothing if some decisions are wrong. Then the stage after Clues is Move, which shows them.
    std::optional<Step> step;
    /// The player has made part of the move. The step holds only the rest of it, and its argument no longer applies.
    bool isBegun = false;
    std::vector<Cell> wrong;
};

/// Hints for a logic puzzle in play: the smallest step near the last move, a stage at a time.
class StepHints : public QObject
{
    Q_OBJECT

public:
    StepHints(Session &session, HelpRecorder &helpRecorder);

    /// Whether it is still being worked out if the puzzle in play is a logic puzzle.
    [[nodiscard]] bool isStudying() const { return m_task.isRunning(); }
    /// Whether it is one, or may yet prove to be. Any other puzzle gets its hints from the HintLadder.
    [[nodiscard]] bool applies() const { return m_answer || isStudying(); }
    [[nodiscard]] std::optional<Difficulty> difficulty() const;
    [[nodiscard]] bool canHelp() const { return m_answer && !m_session.game().isSolved(); }

    /// Null unless one is on show.
    [[nodiscard]] const StepHint *hint() const { return m_hint ? &*m_hint : nullptr; }
    /// What askForMore() would show. With nothing, it puts the hint away.
    [[nodiscard]] std::optional<StepStage> nextStage() const;
    [[nodiscard]] static Help helpOf(StepStage stage)
    {
        return stage == StepStage::Clues ? Help::Clues : Help::NextCell;
    }

    void askForMore();
    void putAway();
    /// Makes the step's move, or takes the wrong decisions back, as one move to undo.
    void doIt();
    /// Undoes moves until no decision is wrong.
    void goBack();

signals:
    void changed();

private:
    struct Answer {
        Plan plan;
        Difficulty difficulty = Difficulty::Easy;
    };

    static std::optional<Answer> answerTo(const Puzzle &puzzle, const std::stop_token &stop);
    [[nodiscard]] std::vector<Cell> wrongCells() const;
    [[nodiscard]] StepHint freshHint() const;
    void study();
    void follow(Cell moved);

    Session &m_session;
    HelpRecorder &m_helpRecorder;
    std::optional<Answer> m_answer;
    std::optional<StepHint> m_hint;
    LatestTask m_task;
};

} // namespace fliptile
