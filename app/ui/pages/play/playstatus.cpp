#include "ui/pages/play/playstatus.h"

#include "ui/words/texts.h"

namespace fliptile {

namespace {

std::vector<Cell> brokenIn(const Game &game)
{
    return game.takesDecisions() ? brokenClues(game.start(), game.decisions()) : std::vector<Cell>();
}

} // namespace

QString PlayStatus::message(const PlayParts &parts)
{
    const Analysis &position = parts.session.analysis().position();
    const Analysis &foremost = parts.session.analysis().foremost();
    if (position.solution().witness())
        return tr("This board is unsolvable");
    if (const Advice advice = parts.hints.advice(); advice.pressesLeft)
        return adviceText(advice, parts.session.game().position());
    if (const std::size_t broken = brokenIn(parts.onShow.game()).size(); broken > 0)
        return tr("%n clue(s) can no longer be met", nullptr, static_cast<int>(broken));
    if (parts.hints.isAsked() && parts.hints.canHelp() && !position.isStopped())
        return tr("Looking for a plan…");
    if (foremost.stage() == SearchStage::Deep)
        return position.isSettled() ? tr("Working out par…") : tr("Searching for the optimal plan…");
    if (!foremost.failure().isEmpty())
        return tr("The search has failed: %1").arg(foremost.failure());
    if (foremost.isStopped())
        return tr("The search has stopped without a proof");
    return restingText(parts);
}

QString PlayStatus::afterMove(const PlayParts &parts, Cell cell)
{
    const Game &game = parts.onShow.game();
    const Puzzle &position = game.position();
    const Geometry geometry = Geometry::of(position);
    const bool countsLit = !position.goal.board() && position.rules.colors <= 3;
    const int count = countsLit
                          ? position.board.countNonZero()
                          : position.nearestTarget().takenFrom(position.board, position.rules.colors).countNonZero();
    QStringList phrases{geometry.title(cell), countsLit ? tr("%n cell(s) lit", nullptr, count)
                                                        : tr("%n cell(s) still to change", nullptr, count)};
    if (game.takesDecisions()) {
        phrases.insert(1, QStringList{tr("Open", "a cell that is not decided"), tr("Pressed"), tr("Ruled out")}.at(
                              static_cast<int>(game.decisions().about(cell))));
    } else {
        phrases << tr("%n press(es) made", nullptr, game.score());
    }
    for (const Cell clue : brokenIn(game))
        phrases << tr("%1 can no longer be met").arg(geometry.title(clue));
    if (parts.hints.isAsked())
        phrases << message(parts);
    return phrases.join(u'\n');
}

QString PlayStatus::adviceText(const Advice &advice, const Puzzle &position)
{
    QStringList phrases{Texts::pressesLeft(advice.pressesLeft.value_or(0), advice.proven)};
    if (advice.nextCell && !advice.plan)
        phrases << tr("Next: %1").arg(Geometry::of(position).name(*advice.nextCell));
    return Texts::joined(phrases);
}

QString PlayStatus::restingText(const PlayParts &parts)
{
    const Game &game = parts.session.game();
    QStringList phrases;
    if (const auto *recipe = std::get_if<Recipe>(&game.origin())) {
        phrases << tr("Seed %1").arg(recipe->seed);
    } else if (game.isDaily()) {
        phrases << Texts::streak(parts.profile.progress().streak(game.dayOfWin(parts.launcher.today())));
    } else if (!game.pack()->title.isEmpty() && Texts::title(game) != Texts::oneLine(game.pack()->title)) {
        phrases << Texts::oneLine(game.pack()->title);
    }
    if (game.notes().help != Help::None && !game.isSolved())
        phrases << tr("Help taken");
    return Texts::joined(phrases);
}

} // namespace fliptile
