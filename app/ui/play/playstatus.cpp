#include "ui/play/playstatus.h"

#include "game/campaign.h"
#include "game/series.h"
#include "ui/texts.h"

namespace fliptile {

QString PlayStatus::message(const Core &core)
{
    const Analysis &position = core.session.advisor().position();
    const Analysis &foremost = core.session.advisor().foremost();
    if (position.solution().witness)
        return tr("This board is unsolvable");
    if (const Advice advice = core.hints.advice(); advice.pressesLeft)
        return adviceText(advice);
    if (core.hints.isAsked() && core.hints.canHelp())
        return tr("Looking for a plan…");
    if (foremost.stage() == SearchStage::Deep)
        return position.isSettled() ? tr("Working out par…") : tr("Searching for the optimal plan…");
    if (foremost.isStopped())
        return tr("The search has stopped without a proof");
    return restingText(core);
}

QString PlayStatus::afterMove(const Core &core, Cell cell)
{
    const Game &game = core.session.game();
    const int lit = game.position().board.countNonZero();
    QStringList parts{Texts::place(cell), tr("%n cell(s) lit", nullptr, lit),
                      tr("%n press(es) made", nullptr, game.presses())};
    if (core.hints.isAsked())
        parts << message(core);
    return parts.join(u'\n');
}

QString PlayStatus::adviceText(const Advice &advice)
{
    QStringList parts{Texts::pressesLeft(advice.pressesLeft.value_or(0), advice.proven)};
    if (advice.row)
        parts << tr("Look at row %1").arg(*advice.row + 1);
    else if (advice.nextCell && !advice.plan)
        parts << tr("Next: row %1, column %2").arg(advice.nextCell->row + 1).arg(advice.nextCell->column + 1);
    return Texts::joined(parts);
}

QString PlayStatus::restingText(const Core &core)
{
    const Game &game = core.session.game();
    QStringList parts;
    if (const std::optional<int> index = levelIndex(game)) {
        const int number = campaign().levels[*index].chapter;
        parts << tr("Chapter %1: %2").arg(QString::number(number + 1), campaign().chapters[number].title());
    } else if (const auto *recipe = std::get_if<Recipe>(&game.origin())) {
        parts << tr("Seed %1").arg(recipe->seed);
    } else if (std::holds_alternative<FromDaily>(game.origin())) {
        parts << tr("Streak: %n day(s)", nullptr, core.profile.progress().streak(core.today()));
    } else if (!game.pack()->title.isEmpty() && Texts::title(game) != Texts::oneLine(game.pack()->title)) {
        parts << Texts::oneLine(game.pack()->title);
    }
    if (game.notes().help != Help::None)
        parts << tr("Help taken");
    return Texts::joined(parts);
}

} // namespace fliptile
