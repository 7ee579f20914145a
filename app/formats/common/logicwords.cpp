#include "formats/common/logicwords.h"

#include "formats/common/messages.h"

namespace fliptile {

namespace {

struct TechniqueText {
    const char *name;
    const char *idea;
};

constexpr std::array<TechniqueText, techniqueNames.size()> techniqueTexts{{
    {QT_TRANSLATE_NOOP("Steps", "Last chance"),
     QT_TRANSLATE_NOOP("Steps", "If only one open cell can still change a lit light, press it.")},
    {QT_TRANSLATE_NOOP("Steps", "Keep it dark"),
     QT_TRANSLATE_NOOP("Steps", "If only one open cell can still change an unlit light, rule it out.")},
    {QT_TRANSLATE_NOOP("Steps", "Number used up"),
     QT_TRANSLATE_NOOP("Steps", "Once a number is at 0, rule out every open cell that reaches it.")},
    {QT_TRANSLATE_NOOP("Steps", "All needed"),
     QT_TRANSLATE_NOOP("Steps", "If a number has just as many open cells as it needs presses, press them all.")},
    {QT_TRANSLATE_NOOP("Steps", "Exactly one"),
     QT_TRANSLATE_NOOP("Steps", "One clue takes exactly one press from some cells. A second clue that they all reach "
                                "gets that press, whichever it is.")},
    {QT_TRANSLATE_NOOP("Steps", "Both or neither"),
     QT_TRANSLATE_NOOP("Steps", "An unlit light with two open cells takes both or neither. A second clue that they "
                                "reach gets two presses from them, or none.")},
    {QT_TRANSLATE_NOOP("Steps", "At most"),
     QT_TRANSLATE_NOOP("Steps", "A low number limits the presses in the cells that it shares. A second clue may have "
                                "to get the rest elsewhere.")},
    {QT_TRANSLATE_NOOP("Steps", "Exact share"),
     QT_TRANSLATE_NOOP("Steps", "If all the open cells of a number reach a second clue, so do all of its presses.")},
    {QT_TRANSLATE_NOOP("Steps", "Odd or even"),
     QT_TRANSLATE_NOOP("Steps", "A lit light takes an odd number of presses, and an unlit one an even number. A second "
                                "clue that all its open cells reach gets those presses too.")},
    {QT_TRANSLATE_NOOP("Steps", "Chain"),
     QT_TRANSLATE_NOOP("Steps", "What one clue says about a second tells you something about a third.")},
    {QT_TRANSLATE_NOOP("Steps", "Pincer"),
     QT_TRANSLATE_NOOP("Steps", "Two clues each say something about the cells of a third. Together that is enough.")},
    {QT_TRANSLATE_NOOP("Steps", "Odd one out"),
     QT_TRANSLATE_NOOP("Steps", "Add up what some clues need. A cell that reaches two of them cannot turn that from "
                                "even to odd, so the other cells decide it.")},
    {QT_TRANSLATE_NOOP("Steps", "What if"),
     QT_TRANSLATE_NOOP("Steps", "Suppose a cell one way, and follow it through two clues. If a third cannot be met, "
                                "the cell is the other way.")},
    {QT_TRANSLATE_NOOP("Steps", "Try each way"),
     QT_TRANSLATE_NOOP("Steps", "List the few ways to meet two clues, and see what a third makes of each.")},
}};

} // namespace

QString techniqueName(Technique technique)
{
    return QCoreApplication::translate("Steps", techniqueTexts.at(static_cast<std::size_t>(technique)).name);
}

QString techniqueIdea(Technique technique)
{
    return QCoreApplication::translate("Steps", techniqueTexts.at(static_cast<std::size_t>(technique)).idea);
}

QString contradictionText(const Witness &witness, const Geometry &geometry)
{
    QStringList cells;
    for (int place = 0; place < witness.size().cellCount(); ++place) {
        if (witness.values()[place] != 0)
            cells << geometry.name(witness.size().cellAt(place));
    }
    return cells.size() == 1 ? Formats::tr("No way of pressing meets the clue in %1.").arg(cells.first())
                             : Formats::tr("No way of pressing meets these %1 clues at once: %2.")
                                   .arg(cells.size())
                                   .arg(cells.join(u"; "));
}

QString ratingText(const Rating &rating)
{
    if (rating.plans == Rating::Plans::None)
        return Formats::tr("It has no plan.");
    if (rating.plans == Rating::Plans::Several)
        return Formats::tr("It has more than one plan, so the clues alone do not say what to press.");
    if (!rating.difficulty)
        return Formats::tr("It has exactly one plan, but steps of up to three clues do not find it.");
    if (rating.difficulty == Difficulty::Easy)
        return Formats::tr("It has exactly one plan, and is easy: one clue at a time finds it.");
    return rating.difficulty == Difficulty::Medium
               ? Formats::tr("It has exactly one plan, and is medium: some steps take two clues.")
               : Formats::tr("It has exactly one plan, and is hard: some steps take three clues.");
}

} // namespace fliptile
