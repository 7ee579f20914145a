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

/// One row of a grid.
QString digitsOf(const Grid &grid, int row)
{
    QString digits;
    for (int column = 0; column < grid.size().columns; ++column)
        digits += QChar(u'0' + grid.at({row, column}));
    return digits;
}

QString gridText(const Grid &grid, const Holes &holes)
{
    std::string text;
    appendGrid(text, grid, {"", 0, "/", ""}, holes);
    return QString::fromStdString(text);
}

/// The cells that are not 0, each in a form that takes its value and then its name.
QString listOf(const Grid &grid, const char *form, const Geometry &geometry)
{
    QStringList items;
    for (int index = 0; index < grid.size().cellCount(); ++index) {
        if (const Cell cell = grid.size().cellAt(index); grid.at(cell) != 0)
            items << QString(form)
                         .arg(grid.at(cell))
                         .arg(geometry.hasRows() ? geometry.shortName(cell) : geometry.name(cell));
    }
    return items.join(", ").remove(QStringLiteral("×1"));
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
    Wording(const ExplainedPress &press, const Puzzle &puzzle, const Geometry &geometry)
        : m_press(press), m_puzzle(puzzle), m_rules(puzzle.rules), m_geometry(geometry)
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
            cells << m_geometry.name(cell);
        return {"shapes", QStringLiteral("What is left is the %1 of %2 laid over one another: %3.")
                              .arg(m_rules.shape.isLinks() ? "links" : "shapes", pressesText(m_press.pressesLeft),
                                   cells.join("; "))};
    }

    Worded operator()(const ChaseReason &reason) const
    {
        const QString clue = m_geometry.tile() == Tile::Square ? "The cell in " + m_geometry.name(reason.by)
                                                               : m_geometry.title(reason.by);
        return {"chase",
                QStringLiteral("%1 misses the goal, and %2 this is the last press that reaches it.")
                    .arg(clue, m_geometry.hasRows() ? "row by row" : "in the order of the chase"),
                ",\"by\":" + jsonCell(reason.by)};
    }

    Worded operator()(const StartReason &reason) const
    {
        // Under the classic rules the starting cells are the top row, and the leftovers the bottom row.
        const bool inRows = m_rules.isClassic() && m_geometry.hasRows();
        const QString bottomRow = digitsOf(reason.leftovers, reason.leftovers.size().rows - 1);
        const QString leftovers =
            inRows ? bottomRow : listOf(reason.leftovers, m_rules.colors == 2 ? "%2×%1" : "%1 at %2", m_geometry);
        const QString start =
            inRows ? "top row " + digitsOf(reason.start, 0) : "start " + listOf(reason.start, "%2×%1", m_geometry);
        QString text;
        if (reason.start.isAll(0))
            text = "No starting cell needs a press, and the chase from here comes to this one.";
        else if (reason.leftovers.isAll(0))
            text = QStringLiteral("A chase from here would leave nothing, and so does one after the %1.").arg(start);
        else
            text = QStringLiteral("A chase from here would leave %1%2. The %3 cancels exactly that.")
                       .arg(leftovers, inRows ? " in the bottom row" : "", start);
        if (reason.start.at(m_press.cell) == 0 && !reason.start.isAll(0))
            text += " The chase after it comes to this press.";
        if (reason.ways != PlanCount())
            text += QStringLiteral(" %1 %2 work%3.")
                        .arg(countText(reason.ways), inRows ? "top rows" : "starts",
                             m_press.proven ? ", and none is shorter" : "");
        if (m_rules.isClassic())
            return {"top-row", text, ",\"leftovers\":\"" + bottomRow.toLatin1() + '"'};
        return {"start", text,
                ",\"start\":" + jsonRows(reason.start, m_rules.holes)
                    + ",\"left\":" + jsonRows(reason.leftovers, m_rules.holes)};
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

    Worded operator()(PlanReason) const
    {
        if (!m_press.proven)
            return {"best-so-far", "The best plan so far has this press. It is not proven optimal."};
        return {
            "shortest",
            QStringLiteral("No plan that meets the numbers is shorter than %1, and one of that length has this press.")
                .arg(pressesText(m_press.pressesLeft))};
    }

    Worded operator()(const Step &step) const
    {
        return {"clues", wordsFor(step, m_puzzle.goal, CellNaming::ByPlace, m_geometry).sentences.join(u' ')};
    }

private:
    const ExplainedPress &m_press;
    const Puzzle &m_puzzle;
    const Rules &m_rules;
    const Geometry &m_geometry;
};

/// Calls `visit` with each press of the plan, its number from 1, and its reason.
template <typename Visit>
void forEachStep(const Puzzle &puzzle, const Solution &solution, Visit visit)
{
    if (!solution.plan())
        return;
    const Geometry geometry = Geometry::of(puzzle);
    int number = 0;
    for (Explainer explainer(puzzle, *solution.plan(), solution.isProven()); !explainer.atEnd();) {
        const ExplainedPress press = explainer.next();
        Worded worded = std::visit(Wording(press, puzzle, geometry), press.reason);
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

QByteArray jsonOf(const Step &step, const Goal &goal, const Geometry &geometry)
{
    std::vector<Cell> clues;
    for (const Step::Clue &clue : step.clues)
        clues.push_back(clue.cell);
    return "{\"reason\":\"clues\",\"clues\":" + jsonCells(clues) + ",\"press\":" + jsonCells(step.press)
           + ",\"leave\":" + jsonCells(step.leave) + ",\"text\":\""
           + wordsFor(step, goal, CellNaming::ByPlace, geometry).sentences.join(u' ').toUtf8() + "\"}";
}

void printLogicSteps(const std::vector<Step> &steps, const Goal &goal, const Geometry &geometry)
{
    const QByteArray legend = geometry.tile() == Tile::Square    ? "r2c3 is row 2, column 3, and a"
                              : geometry.tile() == Tile::Hexagon ? "r2h3 is the third hexagon of row 2, and a"
                                                                 : "A";
    print("It is the only plan. " + legend + " cell is open until it is pressed or ruled out.\n");
    int number = 0;
    for (const Step &step : steps) {
        const StepWords words = wordsFor(step, goal, CellNaming::ByPlace, geometry);
        print(QStringLiteral("%1. %2. %3\n")
                  .arg(QString::number(++number), words.title, words.sentences.join(u' '))
                  .toUtf8());
    }
}

void printStepsAsJson(const Puzzle &puzzle, const Solution &solution, int /*number*/)
{
    print('{' + jsonMembers(puzzle, solution) + ",\"steps\":[");
    if (const std::optional<std::vector<Step>> steps = logicStepsOf(puzzle, solution)) {
        const Geometry geometry = Geometry::of(puzzle);
        for (const Step &step : *steps)
            print((&step == steps->data() ? "" : ",") + jsonOf(step, puzzle.goal, geometry));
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
    const Geometry geometry = Geometry::of(puzzle);
    QString heading = number > 0 ? QStringLiteral("%1Board %2, ").arg(number > 1 ? "\n" : "").arg(number) : QString();
    heading += sizeText(puzzle.board.size()) + ": ";
    if (solution.plan()) {
        heading += pressesText(solution.plan()->presses())
                   + (solution.isProven() ? ", the fewest possible." : ", the best so far.");
    } else if (solution.witness().value().kind == Witness::Kind::Clues) {
        heading += "IMPOSSIBLE. " + contradictionText(solution.witness().value(), geometry);
    } else {
        heading += QStringLiteral("IMPOSSIBLE. Weight the cells by %1. Modulo %2 no press changes their sum, which "
                                  "differs from the goal's.")
                       .arg(gridText(solution.witness().value(), puzzle.rules.holes))
                       .arg(puzzle.rules.colors);
    }
    print(heading.toUtf8() + '\n');
    if (const std::optional<std::vector<Step>> steps = logicStepsOf(puzzle, solution))
        return printLogicSteps(*steps, puzzle.goal, geometry);
    forEachStep(puzzle, solution, [&geometry](Cell cell, int step, const Worded &worded) {
        print(
            QStringLiteral("%1. Press %2. %3\n").arg(QString::number(step), geometry.name(cell), worded.text).toUtf8());
    });
}

} // namespace

Status runExplain(const Arguments &arguments)
{
    return answerEachBoard(arguments, arguments.report == Report::Json ? printStepsAsJson : printSteps);
}

} // namespace fliptile::cli
