#include "formats/common/stepwords.h"

#include "formats/common/logicwords.h"

#include <QCoreApplication>

#include <algorithm>

namespace fliptile {

namespace {

using Cells = std::vector<Cell>;

/// Small letters that look like no clue's letter, no digit and not the cross of a ruled-out cell.
constexpr QLatin1StringView smallLetters("pqrstvwzdfghjkmnuye");

/// Writes the sentences of one step. Each inference is a premise, "so", and a conclusion.
class Steps
{
    Q_DECLARE_TR_FUNCTIONS(Steps)

public:
    using Inference = Step::Inference;
    using Kind = Inference::Kind;

    /// A cell with no label is called by its place.
    Steps(const Step &step, bool goalIsOff, std::vector<StepWords::Label> labels, const Geometry &geometry)
        : m_step(step), m_goalIsOff(goalIsOff), m_labels(std::move(labels)), m_geometry(geometry)
    {
    }

    /// The cells that were named and had no label.
    [[nodiscard]] const Cells &unlabelled() const { return m_unlabelled; }

    [[nodiscard]] QString title() const
    {
        const QString name = techniqueName(m_step.technique);
        const std::size_t count = m_step.clues.size();
        return (count == 1 ? tr("One clue: %1") : count == 2 ? tr("Two clues: %1") : tr("Three clues: %1")).arg(name);
    }

    QStringList sentences()
    {
        if (m_step.clues.size() == 1)
            return fromOneClue();
        if (m_step.technique == Technique::EachWay)
            return byEachWay();
        return m_step.technique == Technique::WhatIf ? bySupposing() : byInferring();
    }

private:
    static QString listed(QStringList words, const QString &lastJoint)
    {
        const QString last = words.takeLast();
        return words.isEmpty() ? last : lastJoint.arg(words.join(tr(", ", "between the items of a list")), last);
    }

    QString named(const Cells &cells, const QString &andMore = {})
    {
        QStringList names;
        for (const Cell cell : cells) {
            const auto label = std::ranges::find(m_labels, cell, &StepWords::Label::cell);
            if (label == m_labels.end() && std::ranges::count(m_unlabelled, cell) == 0)
                m_unlabelled.push_back(cell);
            // A disc's short name is a bare number, which would read as a count.
            names << (label != m_labels.end() ? label->letter
                      : m_geometry.hasRows()  ? m_geometry.shortName(cell)
                                              : m_geometry.name(cell));
        }
        if (!m_labels.empty())
            names.sort();
        if (!andMore.isEmpty())
            names << andMore;
        return listed(names, tr("%1 and %2"));
    }

    /// Such as "A is lit" or "B needs 2 more presses".
    QString stateOf(const Step::Clue &clue, bool asLimit = false)
    {
        const QString name = named({clue.cell});
        const int presses = clue.need.presses;
        if (!clue.need.isNumber() && m_goalIsOff)
            return (presses != 0 ? tr("%1 is lit") : tr("%1 is unlit")).arg(name);
        if (!clue.need.isNumber())
            return (presses != 0 ? tr("%1 has to change") : tr("%1 has to stay as it is")).arg(name);
        if (presses == 0)
            return tr("%1 needs no more presses").arg(name);
        if (presses == 1)
            return (asLimit ? tr("%1 needs only one more press") : tr("%1 needs one more press")).arg(name);
        return (asLimit ? tr("%1 needs only %2 more presses") : tr("%1 needs %2 more presses")).arg(name).arg(presses);
    }

    /// Such as "A is lit, and only p and q can still change it".
    QString inFull(const Step::Clue &clue)
    {
        const QString state = stateOf(clue);
        if (clue.open == Cells{clue.cell})
            return tr("%1, and only its own press can still change it").arg(state);
        return (clue.need.isNumber() ? tr("%1, and only %2 can still reach it")
                                     : tr("%1, and only %2 can still change it"))
            .arg(state, named(clue.open));
    }

    /// Such as "0, 2 or 4".
    static QString eachOf(Counts counts)
    {
        QStringList numbers;
        for (int count = counts.least; count <= counts.most; count += counts.byTwos ? 2 : 1)
            numbers << QString::number(count);
        return listed(numbers, tr("%1 or %2"));
    }

    /// What the clue gets from the given cells, as far as the inference rests on it.
    static QString amountIn(const Inference &inference)
    {
        const int least = inference.givenCounts.least;
        const int most = inference.givenCounts.most;
        if (least == most)
            return least == 0 ? tr("no press") : least == 1 ? tr("one press") : tr("%1 presses").arg(least);
        if (inference.kind == Kind::AtMost)
            return least == 1 ? tr("at least one press") : tr("at least %1 presses").arg(least);
        if (inference.kind == Kind::AtLeast)
            return most == 1 ? tr("at most one press") : tr("at most %1 presses").arg(most);
        if (inference.kind == Kind::Light && most - least > 2)
            return least % 2 != 0 ? tr("an odd number of presses") : tr("an even number of presses");
        return tr("%1 presses").arg(eachOf(inference.givenCounts));
    }

    /// The clue, and what it gets from the given cells.
    QString standingOf(const Inference &inference)
    {
        const Step::Clue &clue = m_step.clues[inference.clue()];
        QString state = stateOf(clue, inference.kind == Kind::AtMost);
        if (inference.given.empty())
            return state;
        QString form = tr("%1 and gets %2 from %3");
        if (const bool changes = inference.givenCounts.least % 2 != 0; inference.kind == Kind::Light && m_goalIsOff) {
            if (clue.need.presses != 0)
                form = changes ? tr("%1, and with %2 from %3 it goes out") : tr("%1, and with %2 from %3 it stays lit");
            else
                form =
                    changes ? tr("%1, and with %2 from %3 it lights up") : tr("%1, and with %2 from %3 it stays unlit");
        }
        return form.arg(state, amountIn(inference), named(inference.given));
    }

    /// The open cells that the clue has besides the given ones.
    QString restOf(const Inference &inference)
    {
        if (inference.others == 0)
            return named(inference.cells);
        return named(inference.cells,
                     inference.others == 1 ? tr("one more cell") : tr("%1 more cells").arg(inference.others));
    }

    QString premiseOf(const Inference &inference)
    {
        if (inference.kind == Kind::AtMost)
            return standingOf(inference);
        if (inference.given.empty() && inference.others == 0)
            return inFull(m_step.clues[inference.clue()]);
        if (inference.given.empty())
            return tr("%1, and only %2 can still reach it").arg(standingOf(inference), restOf(inference));
        if (inference.cells.empty() && inference.others == 0)
            return tr("%1, and no other open cell reaches it").arg(standingOf(inference));
        return tr("%1; apart from that only %2 can reach it").arg(standingOf(inference), restOf(inference));
    }

    /// Such as "you press exactly one of p and q".
    QString conclusionOf(const Inference &inference)
    {
        const auto [least, most, byTwos] = inference.counts;
        const auto size = static_cast<int>(inference.cells.size());
        if (most == 0 || least == size)
            return (most == 0 ? tr("you rule out %1") : tr("you press %1")).arg(named(inference.cells));
        // Where the premise ends in just these cells, they need no second listing.
        const bool wereJustNamed =
            inference.others == 0 && inference.kind != Kind::AtMost && inference.kind != Kind::Sum;
        if (byTwos && size == 2)
            return wereJustNamed ? tr("you press both, or neither")
                                 : tr("you press both %1, or neither").arg(named(inference.cells));

        QString amount = eachOf(inference.counts);
        if (least == most)
            amount = least == 1 ? tr("exactly one") : tr("exactly %1").arg(least);
        else if (byTwos && least < 2 && most + 2 > size)
            amount = least == 1 ? tr("an odd number") : tr("an even number");
        else if (!byTwos && least == 0)
            amount = most == 1 ? tr("at most one") : tr("at most %1").arg(most);
        else if (!byTwos && most == size)
            amount = least == 1 ? tr("at least one") : tr("at least %1").arg(least);
        return wereJustNamed ? tr("you press %1 of them").arg(amount)
                             : tr("you press %1 of %2").arg(amount, named(inference.cells));
    }

    QString inOneSentence(const Inference &inference)
    {
        return tr("%1, so %2.").arg(premiseOf(inference), conclusionOf(inference));
    }

    QStringList inTwoSentences(const Inference &inference)
    {
        if (inference.given.empty() || inference.kind == Kind::AtMost)
            return {tr("%1.").arg(premiseOf(inference)), tr("So %1.").arg(conclusionOf(inference))};
        return {tr("%1.").arg(standingOf(inference)),
                tr("Apart from that, only %1 can reach it, so %2.").arg(restOf(inference), conclusionOf(inference))};
    }

    /// Such as "you press p and rule out q".
    QString move()
    {
        if (m_step.press.empty())
            return tr("you rule out %1").arg(named(m_step.leave));
        const QString press = named(m_step.press);
        return m_step.leave.empty() ? tr("you press %1").arg(press)
                                    : tr("you press %1 and rule out %2").arg(press, named(m_step.leave));
    }

    QStringList fromOneClue()
    {
        const Step::Clue &clue = m_step.clues.front();
        const bool isOneCell = clue.open.size() == 1;
        if (m_step.technique == Technique::UsedUp) {
            return {tr("%1.").arg(stateOf(clue)),
                    tr("One more would be too many, so %1.")
                        .arg(isOneCell ? move() : tr("you rule out every open cell that reaches it"))};
        }
        if (!isOneCell) {
            return {tr("%1, and only %2 open cells can still reach it.").arg(stateOf(clue)).arg(clue.open.size()),
                    clue.open.size() == 2 ? tr("Neither can be spared, so you press both.")
                                          : tr("None can be spared, so you press them all.")};
        }
        const QString reason = m_step.technique == Technique::KeepDark    ? tr("Nothing could change it back, so %1.")
                               : m_step.technique == Technique::AllNeeded ? tr("That press cannot be spared, so %1.")
                                                                          : tr("That is its last chance, so %1.");
        return {tr("%1.").arg(inFull(clue)), reason.arg(move())};
    }

    QStringList ofSum(const Inference &sum)
    {
        QStringList states;
        int needed = 0;
        for (std::size_t index = 0; index < m_step.clues.size(); ++index) {
            if ((sum.clues >> index & 1) != 0) {
                states << stateOf(m_step.clues[index]);
                needed += m_step.clues[index].need.presses;
            }
        }
        const QString total = needed % 2 != 0 ? tr("%1, so between them they must change an odd number of times.")
                                              : tr("%1, so between them they must change an even number of times.");
        const QString pairs = states.size() == 2
                                  ? tr("Every open cell except %1 changes both of them or neither, so %2.")
                                  : tr("Every open cell except %1 changes two of them or none, so %2.");
        const QString cells = named(sum.cells);
        return {total.arg(listed(states, tr("%1 and %2"))), pairs.arg(cells, conclusionOf(sum))};
    }

    /// For the cells that a number has left once the inference before has decided its others.
    QString ofRest(const Inference &rest)
    {
        const QString clue = named({m_step.clues[rest.clue()].cell});
        if (rest.counts.most == 0)
            return tr("That gives %1 all it needs, so you rule out %2.").arg(clue, named(rest.cells));
        if (rest.counts.most == 1)
            return tr("That leaves only %2 for the press that %1 needs, so you press it.").arg(clue, named(rest.cells));
        return tr("That leaves only %2 for the %3 presses that %1 still needs, so you press them.")
            .arg(clue, named(rest.cells), QString::number(rest.counts.most));
    }

    QStringList byInferring()
    {
        const std::vector<Inference> &inferences = m_step.inferences;
        // Of four sentences, those that are to spare go to the inferences with most to say, and then to the first.
        const auto isLong = [](const Inference &each) { return !each.given.empty() && each.kind != Kind::AtMost; };
        const auto goesOn = [&](std::size_t index) {
            return index > 0 && inferences[index - 1].clues == inferences[index].clues;
        };
        std::size_t spare = 4 - inferences.size() - (inferences.front().kind == Kind::Sum ? 1 : 0);
        QStringList sentences;
        for (std::size_t index = inferences.size(); index-- > 0;) {
            const Inference &inference = inferences[index];
            QStringList own;
            if (inference.kind == Kind::Sum) {
                own = ofSum(inference);
            } else if (goesOn(index)) {
                own << ofRest(inference);
            } else if (spare > 0 && (index == 0 || isLong(inference))) {
                --spare;
                own = inTwoSentences(inference);
            } else {
                own << inOneSentence(inference);
            }
            sentences = own + sentences;
        }
        return sentences;
    }

    QStringList bySupposing()
    {
        const QString supposition = m_step.press.empty() ? tr("Suppose you press %1").arg(named(m_step.leave))
                                                         : tr("Suppose you rule out %1").arg(named(m_step.press));
        QStringList sentences;
        for (const Inference &inference : m_step.inferences) {
            if (inference.cells.empty())
                sentences << tr("But %1: that cannot work, so in fact %2.").arg(premiseOf(inference), move());
            else
                sentences << inOneSentence(inference);
        }
        if (sentences.size() < 4)
            sentences.prepend(tr("%1.").arg(supposition));
        else
            sentences.first() = tr("%1: then %2").arg(supposition, sentences.first());
        return sentences;
    }

    QStringList byEachWay()
    {
        QStringList sentences{tr("%1.").arg(inFull(m_step.clues[0])), tr("%1.").arg(inFull(m_step.clues[1]))};
        QStringList ways;
        for (const std::vector<Step::Share> &way : m_step.ways) {
            Cells all;
            QStringList shares;
            for (const auto &[cells, presses] : way) {
                if (presses == std::ssize(cells))
                    all.insert(all.end(), cells.begin(), cells.end());
                else
                    shares << (presses == 1 ? tr("one of %1").arg(named(cells))
                                            : tr("%2 of %1").arg(named(cells)).arg(presses));
            }
            if (!all.empty())
                shares.prepend(named(all));
            ways << (shares.isEmpty() ? tr("none of them") : shares.join(tr(", with ", "between groups of cells")));
        }
        sentences << tr("The only ways to meet both are to press %1.").arg(ways.join(tr("; or ", "between ways")));
        sentences << tr("%1: go through those ways, and in each that can meet it too, %2.")
                         .arg(inFull(m_step.clues[2]), move());
        return sentences;
    }

    const Step &m_step;
    bool m_goalIsOff;
    std::vector<StepWords::Label> m_labels;
    const Geometry &m_geometry;
    Cells m_unlabelled;
};

} // namespace

StepWords wordsFor(const Step &step, const Goal &goal, CellNaming naming, const Geometry &geometry)
{
    std::vector<StepWords::Label> labels;
    if (naming == CellNaming::Letters) {
        for (const Step::Clue &clue : step.clues)
            labels.push_back({clue.cell, QChar(static_cast<char16_t>(u'A' + labels.size()))});
        // Only writing the sentences shows which other cells they name. If the letters run out, places serve.
        Steps draft(step, true, labels, geometry);
        draft.sentences();
        Cells others = draft.unlabelled();
        std::ranges::sort(others);
        for (qsizetype index = 0; std::ssize(others) <= smallLetters.size() && index < std::ssize(others); ++index)
            labels.push_back({others[index], QChar(smallLetters.at(index))});
    }
    Steps writer(step, goal == Goal::Off, labels, geometry);
    // A sentence may start with the name of a disc.
    QStringList sentences = writer.sentences();
    for (QString &sentence : sentences) {
        if (labels.empty() && !geometry.hasRows())
            sentence.replace(0, 1, sentence.left(1).toUpper());
    }
    return {writer.title(), std::move(sentences), std::move(labels)};
}

} // namespace fliptile
