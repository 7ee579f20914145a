#include "game/advice/lessonrunner.h"

#include "game/play/puzzleorder.h"
#include "solver/solve.h"

#include <algorithm>

namespace fliptile {

namespace {

using Action = LessonStep::Action;
using Place = LessonStep::Place;

/// A chase is played slowly enough to follow, unless it would then take more than about this long. In milliseconds.
constexpr int longestPlay = 10'000;
constexpr int slowestPress = 600;
constexpr int fastestTick = 100;
/// Time to read the step and to see the board as it starts.
constexpr int pauseBeforePlay = 2500;

/// The step's cells, and then its chase.
std::vector<Cell> pressesOf(const LessonStep &step, Puzzle position)
{
    std::vector<Cell> presses = step.cells;
    if (step.chase) {
        for (const Cell cell : step.cells)
            position.rules.press(position.board, cell);
        Board difference = step.target.takenFrom(position.board, position.rules.colors);
        const std::vector<Cell> chased = Chase(difference.size(), position.rules, *step.chase).run(difference);
        presses.insert(presses.end(), chased.begin(), chased.end());
    }
    return presses;
}

} // namespace

LessonRunner::LessonRunner(Session &session, GameOnShow &onShow, HintLadder &hints, const Profile &profile)
    : m_session(session), m_onShow(onShow), m_hints(hints), m_profile(profile)
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        m_timer.setInterval(m_tick);
        playOn(m_pressesPerTick);
    });
    connect(&onShow, &GameOnShow::practised, this, &LessonRunner::follow);
    connect(&session, &Session::moved, this, &LessonRunner::followSession);
    connect(&session, &Session::notesChanged, this, [this] {
        if (step() && step()->action == Action::Pencil && m_onShow.session())
            follow();
    });
    connect(&hints, &HintLadder::changed, this, [this] {
        // A hint's frames would be taken for the ones that the lesson speaks of.
        const Advice advice = m_hints.advice();
        if (m_onShow.lessonGame() ? m_hints.isAsked() : m_lesson && (advice.reason || advice.isBeingWorkedOut))
            close();
    });
    connect(&session, &Session::replaced, this, [this] {
        end();
        const std::optional<int> index = levelIndex(m_session.game());
        const Level *level = index ? &campaign().levels[*index] : nullptr;
        if (level && level->lesson && m_profile.progress().stars(level->id) == 0 && !m_closedLevels.contains(*index)
            && m_session.game().movesMade() == 0)
            openLessonOf(*index);
    });
}

void LessonRunner::openLessonOf(int index)
{
    const bool isInPlay = levelIndex(m_session.game()) == index && m_session.game().movesMade() == 0;
    begin(campaign().levels.at(index).lesson.value(), isInPlay ? std::nullopt : std::optional(levelGame(index)));
}

void LessonRunner::open(Lesson lesson)
{
    begin(std::move(lesson), std::nullopt);
}

void LessonRunner::close()
{
    if (const std::optional<int> index = levelIndex(m_session.game()))
        m_closedLevels.insert(*index);
    end();
}

const LessonStep *LessonRunner::step() const
{
    return m_lesson && stepIndex() < std::ssize(m_lesson->steps) ? &m_lesson->steps[stepIndex()] : nullptr;
}

bool LessonRunner::offersNext() const
{
    return step() && !m_wrong && (step()->action == Action::Read || step()->action == Action::Watch);
}

void LessonRunner::next()
{
    if (isPlaying()) {
        playOn(m_toPlay.size());
    } else if (offersNext()) {
        enterNextStep();
        follow();
    }
}

bool LessonRunner::canPlayAgain() const
{
    return step() && step()->action == Action::Watch && !isPlaying() && game().movesMade() > m_entered.back().moves;
}

void LessonRunner::playAgain()
{
    if (!canPlayAgain())
        return;
    while (game().movesMade() > m_entered.back().moves)
        m_onShow.lessonGame()->undo();
    m_entered.pop_back();
    enterNextStep();
    follow();
}

void LessonRunner::takeBackWrong()
{
    while (m_wrong && m_onShow.takesMoves() && game().canUndo())
        m_onShow.undo();
}

void LessonRunner::explain()
{
    m_needsRings = true;
    emit changed();
}

void LessonRunner::begin(Lesson lesson, std::optional<Game> practice)
{
    end();
    m_hints.putAway();
    m_lesson = std::move(lesson);
    const bool standsIn = practice.has_value();
    m_onShow.setStandIn(std::move(practice));
    enterNextStep();
    if (standsIn)
        m_onShow.announce();
    follow();
}

void LessonRunner::end()
{
    if (!m_lesson)
        return;
    const bool hadOwnBoard = m_onShow.lessonGame();
    m_timer.stop();
    m_lesson.reset();
    m_onShow.setStandIn({});
    m_onShow.setScratch({});
    m_entered.clear();
    m_awaited.clear();
    m_reasoning.reset();
    m_wrong.reset();
    if (hadOwnBoard)
        m_onShow.announce();
    emit changed();
}

void LessonRunner::enterNextStep()
{
    m_entered.emplace_back();
    m_needsRings = false;
    const LessonStep *entered = step();
    if (!entered)
        return;
    const bool replaces = entered->place != Place::Same && (m_onShow.hasScratch() || entered->place != Place::Game);
    if (replaces) {
        m_onShow.setScratch({});
        Puzzle board = game().position();
        if (entered->place == Place::Unlit) {
            board.board = Board(board.board.size());
            board.goal = Goal::Off;
            board.title.clear();
        }
        if (entered->place != Place::Game)
            m_onShow.setScratch(Game(packOf(std::move(board)), 0));
    }

    const Puzzle &position = game().position();
    const std::vector<Cell> presses = pressesOf(*entered, position);
    const bool waits = entered->action == Action::Press;
    const Plan asked = Plan::of(position.board.size(), waits ? presses : std::vector<Cell>(), position.rules.colors);
    m_entered.back() = {game().movesMade(), game().planSoFar().plus(asked, position.rules.colors), asked};
    if (entered->action == Action::Watch && !presses.empty()) {
        m_toPlay.assign(presses.rbegin(), presses.rend());
        m_pressesPerTick = 1 + presses.size() * fastestTick / longestPlay;
        m_tick = std::clamp(longestPlay / static_cast<int>(presses.size()), fastestTick, slowestPress);
        m_timer.start(pauseBeforePlay);
    }
    if (replaces)
        m_onShow.announce();
}

void LessonRunner::compare()
{
    m_awaited.clear();
    m_wrong.reset();
    const LessonStep *current = step();
    if (current && current->action == Action::Deduce)
        return compareDecisions();
    m_reasoning.reset();
    if (!current || current->action == Action::Watch) {
        if (isPlaying())
            m_awaited = {m_toPlay.back()};
        return;
    }
    const Entry &entry = m_entered.back();
    for (const Cell cell : inChaseOrder(entry.wanted.plus(game().planSoFar(), game().start().rules.colors, -1),
                                        current->chase.value_or(Direction::Down))) {
        if (entry.asked.at(cell) == 0)
            m_wrong = cell;
        else
            m_awaited.push_back(cell);
    }
    if (current->chase && !m_awaited.empty()) {
        const auto line = *current->chase == Direction::Down ? &Cell::row : &Cell::column;
        std::erase_if(m_awaited, [line, first = m_awaited.front()](Cell cell) { return cell.*line != first.*line; });
    }
    if (current->action == Action::Pencil) {
        const Plan marks = game().pencilledPlan();
        std::ranges::copy_if(current->cells, std::back_inserter(m_awaited),
                             [&marks](Cell cell) { return marks.at(cell) == 0; });
    }
}

std::optional<Step> LessonRunner::stepMeantBy(const LessonStep &meaning) const
{
    std::optional<Step> found = nextStep(game().start(), game().decisions(), meaning.clue);
    const bool isMeant = found && found->technique == meaning.technique
                         && std::ranges::count(found->clues, meaning.clue, &Step::Clue::cell) > 0;
    return isMeant ? found : std::nullopt;
}

// The step is worked out afresh after each move, so its sentences stay true whichever way the player goes.
void LessonRunner::compareDecisions()
{
    const Decisions decisions = game().decisions();
    if (const std::vector<Cell> wrong = decisions.against(solve(game().start()).plan().value()); !wrong.empty()) {
        m_wrong = wrong.front();
        return;
    }
    const std::vector<LessonStep> &steps = m_lesson.value().steps;
    const bool isNextDue = stepIndex() + 1 < std::ssize(steps) && stepMeantBy(steps[stepIndex() + 1]);
    const Cell clueBefore = m_reasoning ? m_reasoning->clues.front().cell : Cell();
    m_reasoning = step()->technique ? stepMeantBy(*step())
                  : isNextDue       ? std::nullopt
                                    : nextStep(game().start(), decisions, clueBefore);
    if (!m_reasoning || game().isSolved())
        return;
    m_needsRings = m_needsRings && m_reasoning->clues.front().cell == clueBefore;
    m_awaited = m_reasoning->press;
    m_awaited.insert(m_awaited.end(), m_reasoning->leave.begin(), m_reasoning->leave.end());
}

void LessonRunner::follow()
{
    // Undo can lead back into an earlier step on the same board, and a press ends a step that was only to be read.
    const auto sharesBoardWith = [this](int other) {
        const std::vector<LessonStep> &steps = m_lesson.value().steps;
        const int later = std::max(other, stepIndex());
        return other >= 0 && later < std::ssize(steps)
               && (steps[later].place == Place::Same
                   || (steps[later].place == Place::Game && steps[later - 1].place == Place::Game));
    };
    while (game().movesMade() < m_entered.back().moves && sharesBoardWith(stepIndex() - 1))
        m_entered.pop_back();
    if (step() && step()->action == Action::Read && game().movesMade() > m_entered.back().moves
        && sharesBoardWith(stepIndex() + 1) && !m_lesson.value().steps[stepIndex() + 1].chase) {
        const Entry read = m_entered.back();
        enterNextStep();
        m_entered.back().moves = read.moves;
        m_entered.back().wanted = read.wanted.plus(m_entered.back().asked, game().start().rules.colors);
    }

    for (compare(); step() && !offersNext() && !m_wrong && m_awaited.empty(); compare())
        enterNextStep();
    m_needsRings = m_needsRings || m_wrong;
    m_onShow.setOpenToMoves(step() && !(m_onShow.hasScratch() && offersNext()));
    const bool endedOnAMove = m_lesson.value().steps.back().action == Action::Press || game().takesDecisions();
    if (step() || (m_onShow.lessonGame() && endedOnAMove))
        emit changed();
    else
        close();
}

void LessonRunner::followSession()
{
    if (!m_lesson)
        return;
    if (m_onShow.lessonGame() || m_session.game().isSolved())
        close();
    else
        follow();
}

void LessonRunner::playOn(std::size_t presses)
{
    for (; presses > 0 && !m_toPlay.empty(); --presses) {
        m_onShow.lessonGame()->press(m_toPlay.back());
        m_toPlay.pop_back();
    }
    if (m_toPlay.empty())
        m_timer.stop();
    follow();
}

} // namespace fliptile
