#include "game/advice/walkthroughs.h"

namespace fliptile {

namespace {

Words words(const char *english)
{
    return {english, "Walkthrough"};
}

/// Presses these starting cells on an unlit board, and chases.
LessonStep chaseFrom(std::vector<Cell> starts, const Chase &chase, const char *say)
{
    return {.say = words(say),
            .place = LessonStep::Place::Unlit,
            .action = LessonStep::Action::Watch,
            .cells = std::move(starts),
            .chase = chase.direction()};
}

} // namespace

Lesson chaseWalkthrough(const Target &target, Direction direction)
{
    return {words(QT_TRANSLATE_NOOP("Walkthrough", "The chase from here")),
            {{.say = words(QT_TRANSLATE_NOOP("Walkthrough",
                                             "This is a copy of your board. Each press puts one more light right for "
                                             "good, and what stays wrong at the end is the leftovers.")),
              .place = LessonStep::Place::Copy,
              .action = LessonStep::Action::Watch,
              .chase = direction,
              .target = target}}};
}

Lesson methodWalkthrough(const Method &method, std::span<const Method::Entry> lines)
{
    const Chase &chase = method.chase();
    Lesson lesson{words(QT_TRANSLATE_NOOP("Walkthrough", "Working out the card"))};
    const std::array singles{
        QT_TRANSLATE_NOOP("Walkthrough", "Watch an unlit board: a press on the first starting cell, and then a chase. "
                                         "What is left is what that cell does to the leftovers of any board."),
        QT_TRANSLATE_NOOP("Walkthrough", "Now the second starting cell, and so on for each of the others. When several "
                                         "are pressed, their leftovers add up, and some cancel.")};
    for (std::size_t index = 0; index < std::min(singles.size(), chase.starts().size()); ++index)
        lesson.steps.push_back(chaseFrom({chase.starts()[index]}, chase, singles.at(index)));
    for (const Method::Entry &line : lines) {
        const char *say =
            &line == lines.data()
                ? QT_TRANSLATE_NOOP("Walkthrough", "For the framed leftover, take a starting cell that changes it, and "
                                                   "add others until as many other leftovers cancel as can. That is "
                                                   "its line on the card.")
                : QT_TRANSLATE_NOOP("Walkthrough", "The same for this framed leftover gives the next line.");
        lesson.steps.push_back(chaseFrom(inChaseOrder(method.planOf(line.start)), chase, say));
        lesson.steps.back().marks = {chase.leftovers()[line.leftover]};
        lesson.steps.back().card = true;
    }
    return lesson;
}

} // namespace fliptile
