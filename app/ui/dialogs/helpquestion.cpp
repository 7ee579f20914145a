#include "ui/dialogs/helpquestion.h"

#include "ui/dialogs/dialog.h"
#include "ui/words/texts.h"

namespace fliptile {

QString HelpQuestion::warning(const HelpRecorder &recorder, std::span<const Puzzle> boards)
{
    const std::optional<Game> game = recorder.gameAtStake(boards);
    if (!game)
        return {};
    return (game->notes().result
                ? tr("Once you have seen the plan of “%1”, you can no longer go on to par without help.")
                : tr("Seeing the plan of “%1” counts as help: a win then earns only one star."))
        .arg(Texts::title(*game));
}

void HelpQuestion::askBefore(QWidget *window, HelpRecorder &recorder, const Puzzle &board, std::function<void()> give)
{
    const auto noteAndGive = [&recorder, board, give = std::move(give)] {
        recorder.notePlansGiven({&board, 1});
        give();
    };
    if (const QString cost = warning(recorder, {&board, 1}); cost.isEmpty())
        noteAndGive();
    else
        askBeforeLoss(window, tr("Help"), tr("This shows the plan.") + u'\n' + cost, tr("Go ahead"), noteAndGive);
}

} // namespace fliptile
