#include "cli/answering.h"
#include "cli/commands.h"
#include "cli/common/searcher.h"
#include "formats/common/gridspelling.h"
#include "formats/common/logicwords.h"
#include "formats/common/messages.h"
#include "formats/common/stepwords.h"
#include "solver/explain/explainer.h"
#include "solver/logic/steps.h"

namespace fliptile::cli {

namespace {

/// A reason in words, and what JSON gives besides them. The words need no escaping.
struct Worded {
    const char *name;
    QString text;
    QByteArray members;
};

QString digitsOf(std::span<const Grid::Value> values)
{
    QString digits;
    for (const Grid::Value value : values)
        digits += QChar(u'0' + value);
    return digits;
}

QString gridText(const Grid &grid, const Holes &holes)
{
    std::string text;
    appendGrid(text, grid, {"", 0, "/", ""}, holes);
    return QString::fromStdString(text);
}

/// Which of its targets a plan for Goal::Either reaches.
QString endingText(const Target &target, int colors)
{
    if (colors > 2)
        return QStringLiteral("The plan turns every cell to %1. ").arg(target.color().value_or(0));
    return target.isBlank() ? "The plan turns every cell off. " : "The plan turns every cell on. ";
}

class Wording
{
public:
    Wording(const ExplainedPress &press, const Puzzle &puzzle) : m_press(press), m_puzzle(puzzle), m_rules(puzzle.rules)
    {
    }

    Worded operator()(const ShapesReason &reason) const
    {
        // A cell that is linked twice is reached, and with two colours it is still as it should be.
        if (reason.presses.size() == 1 && m_rules.shape.isLinks())
            return {"shapes", "This press's links give each cell exactly what it lacks."};
        if (reason.presses.size() == 1)
            return {"shapes", "The cells that miss the goal are exactly the shape of this press."};
        QStringList cells;
        for (const Cell cell : reason.presses)
            cells << cellText(cell);
        return {"shapes", QStringLiteral("What is left is the %1 of %2 laid over one another: %3.")
                              .arg(m_rules.shape.isLinks() ? "links" : "shapes", pressesText(m_press.pressesLeft),
                                   cells.join("; "))};
    }

    Worded operator()(const ChaseReason &reason) const
    {
        return {"chase",
                QStringLiteral("The cell in %1 misses the goal, and row by row this is the last press that reaches it.")
                    .arg(cellText(reason.by)),
                ",\"by\":" + jsonCell(reason.by)};
    }

    Worded operator()(const TopRowReason &reason) const
    {
        const QString top = digitsOf(reason.options.front().top);
        const bool clears = std::ranges::count(reason.leftovers, 1) == 0;
        QString text =
            clears ? QStringLiteral("A chase from here would leave nothing, and so does one after the top row %1.")
                         .arg(top)
                   : QStringLiteral(
                         "A chase from here would leave %1 in the bottom row. The top row %2 cancels exactly that.")
                         .arg(digitsOf(reason.leftovers), top);
        if (reason.quiet) {
            QStringList options;
            for (const TopRowReason::Option &option : reason.options)
                options << QStringLiteral("%1 takes %2").arg(digitsOf(option.top)).arg(option.presses);
            text += QStringLiteral(" %1 top rows work%2: %3.")
                        .arg(countText(PlanCount().times(2, reason.nullity)),
                             m_press.proven ? ", and none is shorter" : "", options.join(", "));
        }
        return {"top-row", text, ",\"leftovers\":\"" + digitsOf(reason.leftovers).toLatin1() + '"'};
    }

    Worded operator()(const ParityReason &reason) const
    {
        const QString weights = gridText(reason.weights, m_rules.holes);
        QString text;
        if (m_rules.colors > 2) {
            // Under Goal::Either the sums of the other targets differ, but none of them is the board's.
            const QString wanted = m_puzzle.goal == Goal::Off
                                       ? QStringLiteral("a multiple of %1").arg(m_rules.colors)
                                       : QStringLiteral("the goal's, modulo %1").arg(m_rules.colors);
            text = QStringLiteral("Weighted by %1, the cells' sum is %2 short of %3. This press adds 1 and every other "
                                  "a multiple of %4, so it is in every plan.")
                       .arg(weights, QString::number(reason.missing), wanted, QString::number(m_rules.colors));
        } else {
            text = QStringLiteral("Of the cells marked in %1, an odd number miss the goal. Every other press changes "
                                  "an even number of them, so this one is in every plan.")
                       .arg(weights);
        }
        return {"parity", text, ",\"weights\":" + jsonRows(reason.weights, m_rules.holes)};
    }

    Worded operator()(const ShortestReason &reason) const
    {
        if (reason.plans == PlanCount())
            return {"shortest", "There is only one plan, and it has this press."};
        return {"shortest",
                QStringLiteral("There are %1 plans. None is shorter than %2, and one of that length has this press.")
                    .arg(countText(reason.plans), pressesText(m_press.pressesLeft))};
    }

    Worded operator()(NumbersReason) const
    {
        return {
            "shortest",
            QStringLiteral("No plan that meets the numbers is shorter than %1, and one of that length has this press.")
                .arg(pressesText(m_press.pressesLeft))};
    }

    Worded operator()(BestSoFarReason) const
    {
        return {"best-so-far", "The best plan so far has this press. It is not proven optimal."};
    }

private:
    const ExplainedPress &m_press;
    const Puzzle &m_puzzle;
    const Rules &m_rules;
};

/// Calls `visit` with each press of the plan, its number from 1, and its reason.
template <typename Visit>
void forEachStep(const Puzzle &puzzle, const Solution &solution, Visit visit)
{
    if (!solution.plan())
        return;
    int number = 0;
    for (Explainer explainer(puzzle, *solution.plan(), solution.isProven()); !explainer.atEnd();) {
        const ExplainedPress press = explainer.next();
        Worded worded = std::visit(Wording(press, puzzle), press.reason);
        if (++number == 1 && puzzle.targets().size() > 1)
            worded.text.prepend(endingText(press.target, puzzle.rules.colors));
        visit(press.cell, number, worded);
    }
}

/// The steps of a logic puzzle, from the presses that its numbers have counted. Nothing for a board with no switch,
/// lock or number, or if steps do not finish it.
std::optional<std::vector<Step>> logicStepsOf(const Puzzle &puzzle, const Solution &solution)
{
    const Size size = puzzle.board.size();
    if (!puzzle.rules.hasSpecialCells() || !solution.plan())
        return std::nullopt;
    Walk walked = walk(puzzle, Decisions::of(Plan::of(size, puzzle.board.pressed, 2)));
    return walked.finishes ? std::optional(std::move(walked.steps)) : std::nullopt;
}

QByteArray jsonOf(const Step &step, const Goal &goal)
{
    std::vector<Cell> clues;
    for (const Step::Clue &clue : step.clues)
        clues.push_back(clue.cell);
    return "{\"reason\":\"clues\",\"clues\":" + jsonCells(clues) + ",\"press\":" + jsonCells(step.press)
           + ",\"leave\":" + jsonCells(step.leave) + ",\"text\":\""
           + wordsFor(step, goal, CellNaming::Places).sentences.join(u' ').toUtf8() + "\"}";
}

void printLogicSteps(const std::vector<Step> &steps, const Goal &goal)
{
    print("It is the only plan. r2c3 is row 2, column 3, and a cell is open until it is pressed or ruled out.\n");
    int number = 0;
    for (const Step &step : steps) {
        const StepWords words = wordsFor(step, goal, CellNaming::Places);
        print(QStringLiteral("%1. %2. %3\n")
                  .arg(QString::number(++number), words.title, words.sentences.join(u' '))
                  .toUtf8());
    }
}

void printStepsAsJson(const Puzzle &puzzle, const Solution &solution, int /*number*/)
{
    print('{' + jsonMembers(puzzle, solution) + ",\"steps\":[");
    if (const std::optional<std::vector<Step>> steps = logicStepsOf(puzzle, solution)) {
        for (const Step &step : *steps)
            print((&step == steps->data() ? "" : ",") + jsonOf(step, puzzle.goal));
        print("]}\n");
        return;
    }
    forEachStep(puzzle, solution, [](Cell cell, int number, const Worded &worded) {
        print((number > 1 ? ",{\"cell\":" : "{\"cell\":") + jsonCell(cell) + ",\"reason\":\"" + worded.name
              + "\",\"text\":\"" + worded.text.toUtf8() + '"' + worded.members + '}');
    });
    print("]}\n");
}

void printSteps(const Puzzle &puzzle, const Solution &solution, int number)
{
    QString heading = number > 0 ? QStringLiteral("%1Board %2, ").arg(number > 1 ? "\n" : "").arg(number) : QString();
    heading += sizeText(puzzle.board.size()) + ": ";
    if (solution.plan()) {
        heading += pressesText(solution.plan()->presses())
                   + (solution.isProven() ? ", the fewest possible." : ", the best so far.");
    } else if (solution.witness().value().kind == Witness::Kind::Clues) {
        heading += "IMPOSSIBLE. " + contradictionText(solution.witness().value());
    } else {
        heading += QStringLiteral("IMPOSSIBLE. Weight the cells by %1. Modulo %2 no press changes their sum, which "
                                  "differs from the goal's.")
                       .arg(gridText(solution.witness().value(), puzzle.rules.holes))
                       .arg(puzzle.rules.colors);
    }
    print(heading.toUtf8() + '\n');
    if (const std::optional<std::vector<Step>> steps = logicStepsOf(puzzle, solution))
        return printLogicSteps(*steps, puzzle.goal);
    forEachStep(puzzle, solution, [](Cell cell, int step, const Worded &worded) {
        print(QStringLiteral("%1. Press %2. %3\n").arg(QString::number(step), cellText(cell), worded.text).toUtf8());
    });
}

} // namespace

Status runExplain(const Arguments &arguments)
{
    return answerEachBoard(arguments, arguments.report == Report::Json ? printStepsAsJson : printSteps);
}

} // namespace fliptile::cli
