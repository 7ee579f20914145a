#include "game/advice/stephints.h"

namespace fliptile {

StepHints::StepHints(Session &session, HelpRecorder &helpRecorder) : m_session(session), m_helpRecorder(helpRecorder)
{
    connect(&session, &Session::moved, this, &StepHints::follow);
    connect(&session, &Session::replaced, this, &StepHints::study);
    study();
}

std::optional<Difficulty> StepHints::difficulty() const
{
    return m_answer ? std::optional(m_answer->difficulty) : std::nullopt;
}

std::optional<StepStage> StepHints::nextStage() const
{
    if (!m_hint)
        return StepStage::Clues;
    if (m_hint->stage == StepStage::Move)
        return std::nullopt;
    return m_hint->stage == StepStage::Clues && m_hint->step ? StepStage::Argument : StepStage::Move;
}

void StepHints::askForMore()
{
    const std::optional<StepStage> stage = nextStage();
    if (!stage || !canHelp())
        return putAway();
    if (!m_hint)
        m_hint = freshHint();
    m_hint->stage = *stage;
    m_helpRecorder.noteShown(helpOf(*stage));
    emit changed();
}

void StepHints::putAway()
{
    if (std::exchange(m_hint, std::nullopt))
        emit changed();
}

void StepHints::doIt()
{
    if (!canHelp())
        return;
    const StepHint shown = m_hint ? *m_hint : freshHint();
    const Decisions decisions = m_session.game().decisions();
    m_helpRecorder.noteShown(Help::Playback);
    bool isJoined = false;
    const auto make = [&](Cell cell, Move::Kind kind) { m_session.make({cell, kind, std::exchange(isJoined, true)}); };
    for (const Cell cell : shown.wrong)
        make(cell, decisions.about(cell) == Decision::Pressed ? Move::Press : Move::Mark);
    if (!shown.step)
        return;
    // The marks come first, as a press may end the game.
    for (const Cell cell : shown.step->leave)
        make(cell, Move::Mark);
    for (const Cell cell : shown.step->press)
        make(cell, Move::Press);
}

void StepHints::goBack()
{
    while (m_session.game().canUndo() && !wrongCells().empty())
        m_session.undo();
}

std::optional<StepHints::Answer> StepHints::answerTo(const Puzzle &puzzle, const std::stop_token &stop)
{
    const Walk walked = walk(puzzle, {}, stop);
    Answer answer{Plan(puzzle.board.size())};
    for (const Step &step : walked.steps) {
        answer.difficulty = std::max(answer.difficulty, static_cast<Difficulty>(step.clues.size() - 1));
        for (const Cell cell : step.press)
            answer.plan.set(cell, 1);
    }
    return walked.finishes ? std::optional(std::move(answer)) : std::nullopt;
}

std::vector<Cell> StepHints::wrongCells() const
{
    return m_answer ? m_session.game().decisions().against(m_answer->plan) : std::vector<Cell>();
}

StepHint StepHints::freshHint() const
{
    const Game &game = m_session.game();
    StepHint fresh{.wrong = wrongCells()};
    if (fresh.wrong.empty())
        fresh.step =
            nextStep(game.start(), game.decisions(), game.canUndo() ? game.moves()[game.movesMade() - 1].cell : Cell());
    return fresh;
}

void StepHints::study()
{
    m_task.cancel();
    m_answer.reset();
    m_hint.reset();
    if (!m_session.game().takesDecisions())
        return;
    m_task.run([start = m_session.game().start()](const std::stop_token &stop) { return answerTo(start, stop); },
               [this](std::optional<Answer> answer) {
                   m_answer = std::move(answer);
                   emit changed();
               },
               [this](const QString &) { emit changed(); });
}

void StepHints::follow(Cell moved)
{
    // Whoever shows the hint shows the move too, so there is no signal.
    std::optional<StepHint> shown = std::exchange(m_hint, std::nullopt);
    if (!shown || !shown->step || shown->stage == StepStage::Clues || !canHelp())
        return;
    Step &step = *shown->step;
    const Decision made = m_session.game().decisions().about(moved);
    const bool isOfStep =
        made != Decision::Open && std::erase(made == Decision::Pressed ? step.press : step.leave, moved) > 0;
    if (isOfStep && step.press.size() + step.leave.size() > 0)
        m_hint = {StepStage::Move, std::move(step), true};
}

} // namespace fliptile
