#include "ui/pages/coach/hintcard.h"

#include "formats/common/messages.h"
#include "formats/common/stepwords.h"
#include "game/advice/walkthroughs.h"
#include "ui/pages/coach/annotating.h"
#include "ui/pages/coach/cardline.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

namespace fliptile {

namespace {

/// A screen reader names no more framed cells than this.
constexpr std::size_t mostCellsSpoken = 20;

} // namespace

HintCard::HintCard(const PlayParts &parts, const Commands &commands)
    : CardFrame("hint"),
      m_parts(parts),
      m_reason(addText("reason")),
      m_leftovers(named(new CardLine, "leftovers")),
      m_aside(named(PlainLabel::wrapped({}, LabelLook::Aside), "hintAside")),
      m_watch(newButton("watchChase", this,
                        [this] {
                            if (const ExplainedPress *press = m_parts.hints.advice().reason)
                                m_parts.lessons.open(
                                    chaseWalkthrough(press->target, Chase::directionFor(position().board.size())));
                        })),
      m_press(commands.newButton(Command::PlayNext))
{
    content().addWidget(m_leftovers, 0, Qt::AlignHCenter);
    content().addWidget(m_aside);
    addButtons({m_watch, m_press});
}

void HintCard::refresh()
{
    const Advice advice = m_parts.hints.advice();
    setHidden(!advice.pressesLeft || m_parts.steps.applies());
    if (!advice.pressesLeft || isHidden())
        return;

    const bool tellsWhy = advice.reason && advice.nextCell;
    setTitle(tellsWhy ? tr("Why %1?").arg(Geometry::of(position()).name(advice.reason->cell))
                      : Texts::pressesLeft(*advice.pressesLeft, advice.proven));
    m_reason->setText(tellsWhy                  ? sentences(*advice.reason)
                      : advice.reason           ? nudge(advice.reason->reason)
                      : advice.plan             ? tr("Press the ringed cells, in any order.")
                      : advice.isBeingWorkedOut ? tr("Working out the hint…")
                                                : tr("Ask again to see the next cell, and why."));
    showStart(advice);
    m_aside->present(advice.nextCell && !advice.proven
                         ? tr("This is the best plan so far. It is not proven to be the shortest.")
                         : QString());
    m_press->setVisible(advice.nextCell && !m_parts.hints.isPlaybackOpen());
}

QString HintCard::spokenText() const
{
    const Advice advice = m_parts.hints.advice();
    if (!advice.reason)
        return {};
    const Geometry geometry = Geometry::of(position());
    const Annotation drawn = annotationOf(m_parts);
    QStringList lines{m_reason->text()};
    for (const auto &[cell, letter] : drawn.labels)
        lines << QStringLiteral("%1: %2").arg(letter, geometry.title(cell));
    const auto list = [&](const QString &form, const std::vector<Cell> &cells) {
        QStringList names;
        for (std::size_t index = 0; index < std::min(cells.size(), mostCellsSpoken); ++index)
            names << geometry.name(cells[index]);
        if (!names.isEmpty())
            lines << form.arg(names.join(u"; "));
    };
    const auto cellsOf = [](const Grid &grid) {
        return inChaseOrder(Plan(grid.size(), {grid.values().begin(), grid.values().end()}));
    };
    if (drawn.labels.empty())
        list(tr("Framed: %1"), drawn.marks);
    if (drawn.weights)
        list(tr("Crossed: %1"), cellsOf(*drawn.weights));
    if (const auto *start = std::get_if<StartReason>(&advice.reason->reason)) {
        std::vector<Cell> leftovers = cellsOf(start->leftovers);
        leftovers.erase(std::unique(leftovers.begin(), leftovers.end()), leftovers.end());
        list(tr("Leftovers: %1"), leftovers);
    }
    return lines.join(u'\n');
}

QString HintCard::nudge(const Reason &reason)
{
    if (const auto *start = std::get_if<StartReason>(&reason))
        return tr("Do not chase yet. The plan first presses %n of the framed starting cells.", nullptr,
                  start->start.countNonZero());
    if (std::holds_alternative<ChaseReason>(reason))
        return tr("Nothing that comes earlier in the chase needs a press. Which is the last press that can change the "
                  "framed cell?");
    if (std::holds_alternative<ParityReason>(reason))
        return tr("Look at the crossed cells. They alone prove one press.");
    if (std::holds_alternative<Step>(reason))
        return tr(
            "Look at each light with a letter, and at the cells that can change it. That alone proves one press.");
    return tr("One of them changes the framed cell. Whose shape is that a part of?");
}

QString HintCard::sentences(const ExplainedPress &press) const
{
    const int colors = position().rules.colors;
    QStringList parts;
    if (position().targets().size() > 1 && !std::holds_alternative<PlanReason>(press.reason))
        parts << (colors > 2 ? tr("This plan turns every cell to the same colour: %1.")
                                   .arg(Texts::color(press.target.color().value_or(0), colors))
                  : press.target.isBlank() ? tr("This plan leaves every cell unlit.")
                                           : tr("This plan leaves every cell lit."));
    parts << std::visit([this, &press](const auto &reason) { return this->why(press, reason); }, press.reason);
    if (colors == 2 && m_parts.session.game().planSoFar().at(press.cell) != 0)
        parts << tr("That takes your earlier press there back.");
    return parts.join(u' ');
}

QString HintCard::why(const ExplainedPress &press, const ShapesReason &reason)
{
    if (press.pressesLeft == 1)
        return tr("The cells that still have to change are exactly the outlined shape of this press.");
    const QString shapes =
        std::ssize(reason.presses) == press.pressesLeft
            ? tr("%n press(es) finish this board. What each one changes is outlined, and this is one of them.", nullptr,
                 press.pressesLeft)
            : tr("Each press of the plan leaves its shape on the board. The outlined one is the least hidden by the "
                 "others.");
    return reason.overlaps.empty()
               ? shapes
               : shapes + u' ' + tr("Shapes overlap on the hatched cells, which change more than once.");
}

QString HintCard::why(const ExplainedPress &press, const ChaseReason &reason) const
{
    const int value = position().board.at(reason.by);
    const QString state = !press.target.color()         ? tr("The framed cell still differs from the target.")
                          : position().rules.colors > 3 ? tr("The framed cell does not show the goal's number yet.")
                          : value == 0                  ? tr("The framed cell is still unlit.")
                          : value == 1                  ? tr("The framed cell is still lit.")
                                                        : tr("The framed cell is still a diamond.");
    // With numbers there is no method, and the hints go through the cells in the order of their names.
    const Method *method = position().rules.numbers.empty() ? m_parts.explanations.methodFor(position()) : nullptr;
    const bool isRegular = method && method->chase().offset() && Geometry::of(position()).hasRows();
    const QString order =
        !position().rules.numbers.empty() ? tr("Taking the cells in order, this press is the last that can change it.")
        : !isRegular ? tr("In the order of the method's chase, this press is the last that can change it.")
        : method->chase().direction() == Direction::Down
            ? tr("Working down row by row, this press is the last that can change it.")
            : tr("Working sideways column by column, this press is the last that can change it.");
    return state + u' ' + order;
}

QString HintCard::why(const ExplainedPress &press, const StartReason &reason)
{
    QStringList parts{reason.leftovers.isAll(0)
                          ? tr("A plain chase would finish the board. So does one after the framed starting cells.")
                          : tr("A chase from here would end in leftovers. Pressing the framed starting cells first "
                               "cancels exactly those.")};
    if (reason.ways != PlanCount() && press.proven)
        parts << tr("Starts that work: %1. None gives a shorter plan.").arg(countText(reason.ways));
    if (reason.pressesByCard)
        parts << tr("The card's start works too: it takes %1 presses, and this one %2.")
                     .arg(*reason.pressesByCard)
                     .arg(press.pressesLeft);
    return parts.join(u' ');
}

QString HintCard::why(const ExplainedPress &press, const ParityReason &reason) const
{
    if (position().rules.colors > 2) {
        return tr("%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.")
            .arg(Texts::weightedSums(position(), reason.weights, {press.target}),
                 QString::number(position().rules.colors));
    }
    if (!press.target.color()) {
        return tr(
            "An odd number of the crossed cells differ from the target. Every other press flips an even number of "
            "them, so every plan has this press.");
    }
    return press.target.isBlank() ? tr("An odd number of the crossed cells are lit. Every other press flips an even "
                                       "number of them, so every plan has this press.")
                                  : tr("An odd number of the crossed cells are unlit. Every other press flips an even "
                                       "number of them, so every plan has this press.");
}

QString HintCard::why(const ExplainedPress &press, PlanReason) const
{
    return press.proven && !position().rules.numbers.empty()
               ? tr("This puzzle cannot be reasoned out a few clues at a time. A shortest way to finish it has this "
                    "press.")
               : tr("The plan that has been found presses this cell.");
}

QString HintCard::why(const ExplainedPress & /*press*/, const Step &step) const
{
    return wordsFor(step, position().goal, CellNaming::Letters, Geometry::of(position())).sentences.join(u' ');
}

void HintCard::showStart(const Advice &advice)
{
    const auto *reason = advice.reason ? std::get_if<StartReason>(&advice.reason->reason) : nullptr;
    m_leftovers->setVisible(reason && !reason->leftovers.isAll(0) && CardLine::canShow(position()));
    if (reason && !m_leftovers->isHidden())
        m_leftovers->present(CardLine::sceneOf(position(), reason->leftovers,
                                               advice.nextCell ? reason->start : Plan(reason->start.size())),
                             advice.nextCell ? tr("leftovers, and their start") : tr("leftovers of a chase"));
    m_watch->setText(tr("Watch the chase"));
    m_watch->setVisible(
        reason && reason->leftovers != advice.reason->target.takenFrom(position().board, position().rules.colors));
}

} // namespace fliptile
