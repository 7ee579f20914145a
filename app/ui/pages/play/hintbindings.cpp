#include "ui/pages/play/hintbindings.h"

namespace fliptile {

Bindings HintBindings::of(const PlayParts &parts, const std::function<void()> &onCellAsked)
{
    HintLadder &hints = parts.hints;
    StepHints &steps = parts.steps;
    using Run = std::function<void()>;
    const auto either = [&hints, &steps, &onShow = parts.onShow](const Run &byPlan, const Run &bySteps,
                                                                 const std::function<QString()> &name = {}) {
        return Binding{[=, &steps] { (steps.applies() ? bySteps : byPlan)(); },
                       [&] { return steps.applies() ? steps.canHelp() && onShow.session() : hints.canHelp(); },
                       {},
                       [name, &steps] { return name && steps.applies() ? name() : QString(); }};
    };
    const auto nextStage = [&hints, &steps] {
        hints.putAway();
        steps.askForMore();
    };
    const auto showClues = [nextStage, &steps] {
        if (!steps.hint())
            nextStage();
    };
    const auto showCell = [onCellAsked, &hints] {
        onCellAsked();
        hints.askNextCell();
    };
    const auto togglePlan = [&hints, &steps] {
        steps.putAway();
        hints.setPlanShown(!hints.isPlanShown());
    };
    const auto toldTechnique = [&steps] {
        const StepHint *hint = steps.hint();
        return hint && hint->step && hint->stage != StepStage::Clues ? std::optional(hint->step->technique)
                                                                     : std::nullopt;
    };

    return {
        {Command::MoreHelp, either([&hints] { hints.askForMore(); }, nextStage)},
        {Command::Nudge, either([&hints] { hints.askGently(); }, showClues)},
        {Command::Hint,
         either(showCell, nextStage, [] { return tr("&Hint: where to look, then why, then the move"); })},
        {Command::PlayNext, either([&hints] { hints.playNext(); }, [&steps] { steps.doIt(); },
                                   [] { return tr("Make the &next move for me"); })},
        {Command::ShowPlan, {togglePlan, {}, [&hints] { return hints.isPlanShown(); }}},
        {Command::Playback,
         {[&hints] { hints.setPlaying(!hints.isPlaying()); }, [&hints] { return hints.canHelp(); },
          [&hints] { return hints.isPlaying(); }}},
        {Command::BackToRight,
         {[&steps] { steps.goBack(); }, [&steps] { return steps.hint() && !steps.hint()->step; }}},
        {Command::Practise,
         {[toldTechnique, &launcher = parts.launcher] { launcher.practise(toldTechnique().value()); },
          [toldTechnique] { return toldTechnique().has_value(); }}},
    };
}

} // namespace fliptile
