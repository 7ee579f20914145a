#include "ui/pages/coach/hintcard.h"

#include "formats/common/messages.h"
#include "game/advice/walkthroughs.h"
#include "ui/widgets/boardpicture.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/rowdiagram.h"
#include "ui/words/texts.h"

namespace fliptile {

namespace {

using Kind = RowDiagram::Strip::Kind;

bool isEmpty(const Line &line)
{
    return std::ranges::count(line, 0) == std::ssize(line);
}

/// The top row's reason, if its rows are short enough to draw in the panel.
const TopRowReason *drawableTopRow(const ExplainedPress *press)
{
    const auto *reason = press ? std::get_if<TopRowReason>(&press->reason) : nullptr;
    return reason && std::ssize(reason->leftovers) <= RowDiagram::mostColumns ? reason : nullptr;
}

/// Whether a chase would have nothing to press.
bool isChased(const Board &board, const Target &target)
{
    const std::optional<Cell> miss = target.takenFrom(board, 2).firstNonZero();
    return !miss || miss->row == board.size().rows - 1;
}

} // namespace

HintCard::HintCard(const PlayParts &parts, const Commands &commands)
    : CardFrame("hint"),
      m_parts(parts),
      m_reason(addText("reason")),
      m_leftovers(new RowDiagram(false)),
      m_fixText(named(PlainLabel::wrapped(), "fix")),
      m_fix(new RowDiagram(true)),
      m_optionsText(named(PlainLabel::wrapped(), "options")),
      m_options(named(new RowDiagram(false), "optionRows")),
      m_quiet(named(new BoardPicture(84), "quietPattern")),
      m_quietText(PlainLabel::wrapped({}, LabelLook::Aside)),
      m_unproven(named(PlainLabel::wrapped({}, LabelLook::Aside), "unproven")),
      m_watch(newButton("watchChase", this,
                        [this] {
                            if (const ExplainedPress *press = m_parts.explanations.reason())
                                m_parts.lessons.open(chaseWalkthrough(press->target));
                        })),
      m_press(commands.newButton(Command::PlayNext))
{
    for (QWidget *part : std::initializer_list<QWidget *>{m_leftovers, m_fixText, m_fix, m_optionsText, m_options})
        content().addWidget(part);
    auto *quietRow = new QHBoxLayout;
    content().addLayout(quietRow);
    quietRow->addWidget(m_quiet);
    quietRow->addWidget(m_quietText, 1);
    content().addWidget(m_unproven);
    addButtons({m_watch, m_press});
}

void HintCard::refresh()
{
    const Advice advice = m_parts.hints.advice();
    setHidden(!advice.pressesLeft || m_parts.steps.applies());
    if (!advice.pressesLeft || isHidden())
        return;

    const ExplainedPress *press = m_parts.explanations.reason();
    if (advice.nextCell) {
        setTitle(tr("Why row %1, column %2?").arg(advice.nextCell->row + 1).arg(advice.nextCell->column + 1));
        m_reason->setText(press ? sentence(*press) : tr("Working out why…"));
    } else {
        setTitle(Texts::pressesLeft(*advice.pressesLeft, advice.proven));
        m_reason->setText(advice.row ? tr("The next press is in row %1.").arg(*advice.row + 1)
                                     : tr("Ask again to see the next cell, and why."));
    }
    showTopRow(drawableTopRow(press), advice.proven);
    m_unproven->present(advice.nextCell && !advice.proven
                            ? tr("This is the best plan so far. It is not proven to be the shortest.")
                            : QString());
    m_watch->setText(tr("Watch the chase"));
    m_watch->setVisible(press && std::holds_alternative<TopRowReason>(press->reason)
                        && !isChased(m_parts.session.game().position().board, press->target));
    m_press->setVisible(advice.nextCell && !m_parts.hints.isPlaybackOpen());
}

QString HintCard::spokenText() const
{
    if (!m_parts.explanations.reason())
        return {};
    QStringList parts{m_reason->text(), m_leftovers->accessibleName(), m_fixText->text(), m_optionsText->text(),
                      m_options->accessibleName()};
    parts.removeAll(QString());
    return parts.join(u' ');
}

QString HintCard::sentence(const ExplainedPress &press) const
{
    const Puzzle &position = m_parts.session.game().position();
    QStringList parts;
    if (position.targets().size() > 1)
        parts << (position.rules.colors > 2
                      ? tr("This plan turns every cell to the same colour: %1.")
                            .arg(Texts::color(press.target.color().value_or(0), position.rules.colors))
                  : press.target.isBlank() ? tr("This plan leaves every cell unlit.")
                                           : tr("This plan leaves every cell lit."));

    if (const auto *shapes = std::get_if<ShapesReason>(&press.reason)) {
        parts << (press.pressesLeft == 1
                      ? tr("The cells that still have to change are exactly the outlined shape of this press.")
                      : tr(
                          "%n press(es) finish this board. What each one changes is outlined, and this is one of them.",
                          nullptr, press.pressesLeft));
        if (!shapes->overlaps.empty())
            parts << tr("Shapes overlap on the hatched cells, which change more than once.");
    } else if (const auto *chased = std::get_if<ChaseReason>(&press.reason)) {
        parts << chaseSentence(press, *chased);
    } else if (const auto *topRow = std::get_if<TopRowReason>(&press.reason)) {
        if (isEmpty(topRow->leftovers))
            parts << tr("A plain chase would finish the board. So does one that starts with the framed top cells.");
        else if (!drawableTopRow(&press))
            parts << tr("A chase from here would end in the leftovers shown under the board, and the framed top cells "
                        "cancel exactly those.");
        else
            parts << (!press.target.color()    ? tr("A chase from here would leave these different from the target:")
                      : press.target.isBlank() ? tr("A chase from here would leave these lit:")
                                               : tr("A chase from here would leave these unlit:"));
    } else if (const auto *parity = std::get_if<ParityReason>(&press.reason)) {
        parts << paritySentence(press, *parity);
    } else if (const auto *shortest = std::get_if<ShortestReason>(&press.reason)) {
        parts << tr("There are %1 plans for this board. None is shorter than %2, and one of that length does press it.")
                     .arg(countText(shortest->plans), tr("%n press(es)", nullptr, press.pressesLeft));
    } else if (std::holds_alternative<NumbersReason>(press.reason)) {
        parts << tr(
            "This puzzle cannot be reasoned out a few clues at a time. A shortest way to finish it has this press.");
    } else {
        parts << tr("The plan that has been found presses this cell.");
    }
    if (m_parts.session.game().decisions().about(press.cell) == Decision::Pressed)
        parts << tr("That takes your earlier press there back.");
    return parts.join(u' ');
}

QString HintCard::chaseSentence(const ExplainedPress &press, const ChaseReason &reason) const
{
    const Puzzle &position = m_parts.session.game().position();
    const int value = position.board.at(reason.by);
    const QString state =
        !press.target.color()       ? tr("The framed cell, in row %1, column %2, still differs from the target.")
        : position.rules.colors > 3 ? tr("The framed cell, in row %1, column %2, does not show the goal's number yet.")
        : value == 0                ? tr("The framed cell, in row %1, column %2, is still unlit.")
        : value == 1                ? tr("The framed cell, in row %1, column %2, is still lit.")
                                    : tr("The framed cell, in row %1, column %2, is still a diamond.");
    const bool isAbove = reason.by == Cell{press.cell.row - 1, press.cell.column};
    return state.arg(reason.by.row + 1).arg(reason.by.column + 1) + u' '
           + (isAbove ? tr("Working down row by row, the press below it is the last one that can change it.")
                      : tr("Working down row by row, this press is the last one that can change it."));
}

QString HintCard::paritySentence(const ExplainedPress &press, const ParityReason &reason) const
{
    if (const Puzzle &position = m_parts.session.game().position(); position.rules.colors > 2) {
        return tr("%1 This press adds 1 to that, and every other adds a multiple of %2, so every plan has this press.")
            .arg(Texts::weightedSums(position, reason.weights, {press.target}), QString::number(position.rules.colors));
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

void HintCard::showTopRow(const TopRowReason *reason, bool proven)
{
    if (reason && !isEmpty(reason->leftovers)) {
        const Line &top = reason->options.front().top;
        m_leftovers->present({{{reason->leftovers}}}, tr("Columns %1.").arg(columnsText(reason->leftovers)));
        m_fixText->present(std::ranges::count(top, 1) == 1
                               ? tr("Top cell %1 changes exactly those:").arg(columnsText(top))
                               : tr("Top cells %1 together change exactly those:").arg(columnsText(top)));
        m_fix->present({{{top, Kind::Presses}, {reason->leftovers}}}, m_fixText->text());
    } else {
        m_leftovers->present({}, {});
        m_fixText->present({});
        m_fix->present({}, {});
    }

    if (!reason || !reason->quiet) {
        m_optionsText->present({});
        m_options->present({}, {});
        m_quiet->present({});
        m_quietText->present({});
        return;
    }
    RowDiagram::Strips strips;
    QStringList spoken;
    for (const TopRowReason::Option &option : reason->options) {
        strips.push_back({option.top, Kind::Presses, QString::number(option.presses), strips.empty()});
        spoken << tr("%n press(es)", nullptr, option.presses);
    }
    const bool isShortest = proven && reason->options[1].presses > reason->options[0].presses;
    const QString text = isShortest ? tr("%1 top rows work. This one takes the fewest presses:")
                         : proven   ? tr("%1 top rows work. None takes fewer presses than this one:")
                                    : tr("%1 top rows work. This one comes first here:");
    QStringList sentences{text.arg(countText(PlanCount().times(2, reason->nullity)))};
    const Method *method = m_parts.explanations.methodFor(m_parts.session.game().start());
    if (const Line card = method ? method->topFor(reason->leftovers) : Line();
        !isEmpty(card) && card != reason->options.front().top)
        sentences.prepend(tr("The method card's answer (%1) works too.").arg(columnsText(card)));
    m_optionsText->present(sentences.join(u' '));
    m_options->present({strips}, Texts::joined(spoken));
    m_quietText->present(
        tr("The first two plans differ by this quiet pattern, whose presses together change nothing."));
    m_quiet->present(BoardPicture::sceneOf(*reason->quiet), tr("Quiet pattern"));
}

} // namespace fliptile
