#include "ui/pages/coach/methodwords.h"

#include "ui/words/texts.h"

#include <algorithm>

namespace fliptile {

namespace {

constexpr Offset below{1, 0};
constexpr Offset toTheRight{0, 1};
constexpr Offset belowRight{1, 1};

} // namespace

MethodWords::MethodWords(const Method &method, const Puzzle &puzzle)
    : m_method(method),
      m_chase(method.chase()),
      m_puzzle(puzzle),
      m_geometry(Geometry::of(puzzle)),
      m_isDown(m_chase.direction() == Direction::Down)
{
}

bool MethodWords::isRegular() const
{
    const std::optional<Offset> offset = m_chase.offset();
    return m_geometry.hasRows() && (offset == below || offset == toTheRight || offset == belowRight);
}

bool MethodWords::isStraight() const
{
    const Size size = m_chase.size();
    return m_geometry.tile() == Tile::Square && m_chase.offset() == (m_isDown ? below : toTheRight)
           && std::ssize(m_chase.starts()) == (m_isDown ? size.columns : size.rows);
}

QString MethodWords::howToChase(const Target &target) const
{
    QStringList sentences;
    if (m_puzzle.goal == Goal::Either)
        sentences << tr("Aim for this in every cell: %1.")
                         .arg(Texts::color(target.color().value_or(0), m_puzzle.rules.colors));
    if (!isRegular()) {
        sentences << tr("Chase the lights in the order that “Show it on the board” gives. For each light, press the "
                        "cell that is pointed out until the light matches the goal.");
        return sentences.join(u' ');
    }
    const bool putsOut = target.isBlank() && m_puzzle.rules.colors == 2;
    if (m_chase.offset() == below)
        sentences << (putsOut ? tr("Chase down: press below each lit cell.")
                              : tr("Chase down: press below each cell until it matches the goal."));
    else if (m_chase.offset() == toTheRight)
        sentences << (putsOut ? tr("Chase sideways: press to the right of each lit cell.")
                              : tr("Chase sideways: press to the right of each cell until it matches the goal."));
    else
        sentences << (putsOut ? tr("Chase: press diagonally below and right of each lit cell.")
                              : tr("Chase: press diagonally below and right of each cell until it matches the goal."));
    sentences << (m_isDown ? tr("Go row by row.") : tr("Go column by column."));
    const Size size = m_chase.size();
    const auto isAtAnEnd = [&](Cell cell) {
        return m_isDown ? cell.row == 0 || cell.row == size.rows - 1
                        : cell.column == 0 || cell.column == size.columns - 1;
    };
    if (m_puzzle.rules.wrap && std::ranges::all_of(m_chase.leftovers(), isAtAnEnd)
        && std::ssize(m_chase.leftovers()) == std::ptrdiff_t{2} * (m_isDown ? size.columns : size.rows))
        sentences << (m_isDown ? tr("Leave the top and bottom rows as they are.")
                               : tr("Leave the first and last columns as they are."));
    else if (m_puzzle.rules.wrap)
        sentences << tr("Never press a starting cell in the chase.");
    return sentences.join(u' ');
}

QString MethodWords::howToLookUp() const
{
    if (m_method.card().empty())
        return m_chase.starts().empty()
                   ? tr("That solves any board that can be solved.")
                   : tr("That solves any board that can be solved, whichever starting cells you press first.");
    return !isStraight() ? tr("For each leftover, press its blue starting cells:")
           : m_isDown    ? tr("For each leftover in the bottom row, press its top cells:")
                         : tr("For each leftover in the last column, press its cells in the first:");
}

QString MethodWords::howToFinish() const
{
    if (m_method.card().empty())
        return {};
    QStringList sentences;
    if (std::ranges::any_of(m_method.card(), [](const Method::Entry &line) { return line.steps > 1; }))
        sentences << tr("Repeat that until it makes up the steps that the leftover lacks. Each time makes one step, "
                        "unless the line says more.");
    else if (m_puzzle.rules.colors > 2)
        sentences << tr("Press them once for each step that the leftover lacks.");
    if (m_method.card().size() < m_chase.leftovers().size())
        sentences << tr("Ignore any other leftovers.");
    if (m_puzzle.rules.colors == 2 && m_method.card().size() > 1)
        sentences << tr("A cell that comes up twice cancels.");
    sentences << (m_method.goesLineByLine() ? tr("Take the lines in their order, and chase again after each.")
                                            : tr("Then chase again."));
    return sentences.join(u' ');
}

QString MethodWords::sentenceFor(const Method::Entry &line) const
{
    const QString form = !isStraight() ? tr("For a leftover at %1, press: %2.")
                         : m_isDown    ? tr("For a leftover in column %1, press these top cells: %2.")
                                       : tr("For a leftover in row %1, press the first cell of these rows: %2.");
    const QString sentence = form.arg(nameOf(m_chase.leftovers()[line.leftover]), startOf(line));
    return line.steps == 1 ? sentence : sentence + u' ' + tr("That makes %1 steps.").arg(line.steps);
}

QString MethodWords::captionFor(const Method::Entry &line) const
{
    if (line.steps > 1)
        return tr("makes %1 steps").arg(line.steps);
    return isStraight() && m_puzzle.rules.colors == 2
               ? QStringLiteral("%1 → %2").arg(nameOf(m_chase.leftovers()[line.leftover]), startOf(line))
               : QString();
}

QString MethodWords::nameOf(Cell cell) const
{
    return isStraight() ? QString::number((m_isDown ? cell.column : cell.row) + 1) : m_geometry.shortName(cell);
}

QString MethodWords::startOf(const Method::Entry &line) const
{
    QStringList names;
    for (std::size_t index = 0; index < line.start.size(); ++index) {
        if (const int times = line.start[index]; times > 0)
            names << (times == 1 ? nameOf(m_chase.starts()[index])
                                 : tr("%1 (%2 times)").arg(nameOf(m_chase.starts()[index])).arg(times));
    }
    return names.join(tr(", "));
}

} // namespace fliptile
