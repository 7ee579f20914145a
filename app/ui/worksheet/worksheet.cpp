#include "ui/worksheet/worksheet.h"

#include "solver/solve.h"
#include "ui/words/texts.h"
#include "ui/worksheet/workedsolution.h"

#include <algorithm>

namespace fliptile {

namespace {

using namespace std::chrono_literals;

/// A puzzle that is not proven in this time is printed with its best plan so far, and says so.
constexpr std::chrono::milliseconds timePerPuzzle = 30s;
constexpr std::chrono::milliseconds timeForPreview = 200ms;
constexpr int stepsPerPage = 9;

/// The coarsest with room for so many steps, down to two by two.
QSize gridFor(std::size_t steps)
{
    return steps <= 4 ? QSize(2, 2) : steps <= 6 ? QSize(2, 3) : QSize(3, 3);
}

} // namespace

Worksheet::Worksheet(PackPointer pack, QString title, WorksheetOptions options)
    : m_pack(std::move(pack)), m_title(std::move(title)), m_options(options)
{
}

bool Worksheet::solve(Depth depth, const std::stop_token &stop, const std::function<void(int)> &onSolved)
{
    const bool needsPlans = m_options.showsPar || m_options.key != WorksheetOptions::Key::None;
    const std::chrono::milliseconds patience = !needsPlans             ? 0ms
                                               : depth == Depth::Whole ? timePerPuzzle
                                                                       : timeForPreview;
    for (int index = 0; index < std::ssize(m_pack->puzzles) && !stop.stop_requested(); ++index) {
        const Puzzle &puzzle = m_pack->puzzles[index];
        // Even the first page depends on whether any board is unsolvable, which takes no search.
        const bool isWanted = depth == Depth::Whole || index < m_options.perPage();
        if (!isWanted && m_hasUnsolvable)
            break;
        // With numbers it does, so those get the time of a preview at least.
        const std::chrono::milliseconds least = puzzle.rules.numbers.empty() ? 0ms : timeForPreview;
        Solution solution = fliptile::solve(puzzle, {.timeLimit = std::max(isWanted ? patience : 0ms, least)}, stop);
        m_hasUnsolvable = m_hasUnsolvable || solution.witness();
        if (!isWanted || stop.stop_requested())
            continue;
        m_stepCounts.push_back(
            m_options.hasWorkedSolutions ? static_cast<int>(WorkedSolution::stepsOf(puzzle, solution).size()) : 0);
        m_solutions.push_back(std::move(solution));
        if (onSolved)
            onSolved(index + 1);
    }
    return !stop.stop_requested();
}

bool Worksheet::withholdsPar() const
{
    return m_options.showsPar && !m_options.showsSolvability && m_hasUnsolvable;
}

std::vector<Worksheet::Leaf> Worksheet::studentPages() const
{
    return boardPages(Part::Puzzles);
}

std::vector<Worksheet::Leaf> Worksheet::teacherPages() const
{
    if (m_options.key == WorksheetOptions::Key::None)
        return {};
    std::vector<Leaf> leaves = boardPages(Part::Key);
    for (int index = 0; index < std::ssize(m_stepCounts); ++index) {
        for (int step = 0; step < m_stepCounts[index]; step += stepsPerPage)
            leaves.push_back({Part::Worked, index, step});
    }
    return leaves;
}

std::vector<Worksheet::Leaf> Worksheet::boardPages(Part part) const
{
    std::vector<Leaf> leaves;
    for (int index = 0; index < std::ssize(m_solutions); index += m_options.perPage())
        leaves.push_back({part, index});
    return leaves;
}

Page Worksheet::pageAt(Leaf leaf) const
{
    const Theme &theme = Theme::paper();
    if (leaf.part == Part::Worked) {
        const Puzzle &puzzle = m_pack->puzzles.at(leaf.puzzle);
        const Solution &solution = m_solutions.at(leaf.puzzle);
        const std::vector<Page::Place> steps = WorkedSolution::stepsOf(puzzle, solution);
        const auto first = steps.begin() + leaf.step;
        return {.heading = tr("Worked solution: %1").arg(nameOf(leaf.puzzle)),
                .note = Texts::joined({Texts::verdict(solution), Texts::summary(puzzle, theme)}),
                .grid = gridFor(steps.size()),
                .places = {first, first + std::min<std::ptrdiff_t>(stepsPerPage, steps.end() - first)}};
    }

    const bool isKey = leaf.part == Part::Key;
    Page page{.heading = isKey ? tr("Answer key: %1").arg(m_title) : m_title,
              .note = isKey
                          ? tr("Press the ringed cells, in any order. Where a board cannot be solved, marks show why.")
                          : task(),
              .asksForName = !isKey,
              .grid = m_options.grid};
    const int end = std::min(leaf.puzzle + m_options.perPage(), static_cast<int>(m_solutions.size()));
    for (int index = leaf.puzzle; index < end; ++index) {
        const Solution &solution = m_solutions[index];
        Card card = Card::of(nameOf(index), m_pack->puzzles[index],
                             isKey ? keyVerdict(solution) : studentVerdict(solution), theme);
        if (isKey)
            card.answer(solution);
        page.places.push_back({std::move(card), rulesText(m_pack->puzzles[index])});
    }
    return page;
}

QString Worksheet::nameOf(int index) const
{
    if (m_pack->puzzles.size() == 1)
        return m_title;
    const QString own = Texts::title(*m_pack, index);
    return m_pack->puzzles[index].title.empty() ? own : tr("%1. %2").arg(QString::number(index + 1), own);
}

QString Worksheet::keyVerdict(const Solution &solution)
{
    return solution.plan() || solution.witness() ? Texts::verdict(solution) : tr("No plan was found in time");
}

QString Worksheet::studentVerdict(const Solution &solution) const
{
    if (!solution.plan() && !solution.witness())
        return {};
    const bool isTold = solution.witness() ? m_options.showsSolvability : m_options.showsPar && !withholdsPar();
    return isTold ? Texts::verdict(solution) : m_options.showsSolvability ? tr("Solvable") : QString();
}

QString Worksheet::rulesText(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    QStringList sentences;
    if (rules.shape.isLinks() || !Geometry::of(puzzle).hasRows()) {
        sentences << tr("A press changes its cell and those that its arrows point to.");
    } else if (rules.shape == Shape::hex()) {
        sentences << tr("A press changes its cell and the six around it.");
    } else if (rules.shape.kind() == Shape::Kind::Picture && rules.shape != Shape()) {
        QString squares = QString::fromStdString(rules.shape.picture());
        squares.replace(u'1', u'■').replace(u'0', u'□').replace(u'/', QLatin1String(" / "));
        sentences << tr("A press on the middle square changes the black ones, given row by row: %1").arg(squares);
    }
    if (rules.colors == 3)
        sentences << tr("A cell goes from white to dark to diamond, and back to white.");
    else if (rules.colors > 3)
        sentences << tr("A press adds 1, and after %1 comes 0").arg(rules.colors - 1);
    return sentences.join(u'\n');
}

QString Worksheet::task() const
{
    QStringList sentences;
    const auto any = [this](const auto &test) { return std::ranges::any_of(m_pack->puzzles, test, &Puzzle::rules); };
    if (!any([](const Rules &rules) { return !rules.withoutSpecialCells().isClassic(); })
        && std::ranges::none_of(m_pack->puzzles, &Puzzle::hasPlaces))
        sentences << tr("A press flips a cell and its four neighbours.");
    if (any([](const Rules &rules) { return !rules.numbers.empty(); }))
        sentences << tr("A number says exactly how many presses must reach its light, with no cell pressed twice.");
    if (any([](const Rules &rules) { return !rules.switches.isEmpty(); }))
        sentences << tr("A small circle is a switch: it has no light, but it can be pressed.");
    if (any([](const Rules &rules) { return !rules.locked.isEmpty(); }))
        sentences << tr("A cell with a padlock cannot be pressed.");
    sentences << tr("Ring the cells to press, as few as you can.");
    if (m_options.showsPar && !withholdsPar())
        sentences << tr("Par is the fewest presses that will do.");
    if (m_hasUnsolvable)
        sentences << tr("If a board cannot be solved, say why.");
    return sentences.join(u' ');
}

} // namespace fliptile
