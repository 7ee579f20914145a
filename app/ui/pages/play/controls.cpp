#include "ui/pages/play/controls.h"

#include "ui/pages/play/playbackbar.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/words/texts.h"

#include <QAction>
#include <QBoxLayout>

namespace fliptile {

namespace {

std::function<void()> triggers(const Commands &commands, Command command)
{
    return [action = commands.action(command)] { action->trigger(); };
}

} // namespace

Controls::Controls(const PlayParts &parts, const Commands &commands)
    : m_parts(parts),
      m_buttons(new QWidget),
      m_undo(newButton("undo", this, triggers(commands, Command::Undo))),
      m_redo(newButton("redo", this, triggers(commands, Command::Redo))),
      m_pencil(commands.newButton(Command::PencilMode)),
      m_ruleOut(named(commands.newButton(Command::RuleOutMode), "ruleOut")),
      m_hint(newButton("moreHelp", this, triggers(commands, Command::MoreHelp))),
      m_playback(new PlaybackBar(parts.hints, parts.profile, commands)),
      m_pressPencilled(newButton("pressPencilled", this, triggers(commands, Command::PressPencilled))),
      m_back(new LinkButton("back", this, triggers(commands, Command::PreviousGame))),
      m_cost(named(new ElidedLabel(LabelLook::Aside), "cost"))
{
    auto *row = new FlowLayout(m_buttons);
    for (QPushButton *button : {m_undo, m_redo, commands.newButton(Command::Restart), m_pencil, m_ruleOut, m_hint})
        row->addWidget(button);
    m_back->setFont(m_cost->font());
    m_cost->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_pressPencilled->setProperty("accented", true);
    m_pressPencilled->setFixedHeight(fontMetrics().height() + 9);

    // The line keeps one height whatever is in it, so that the board never moves under the pointer.
    auto *line = new QHBoxLayout;
    line->addStrut(m_pressPencilled->height());
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_buttons);
    column->addWidget(m_playback);
    column->addLayout(line);
    line->addWidget(m_pressPencilled);
    line->addWidget(m_back);
    line->addWidget(m_cost, 1);
}

void Controls::refresh()
{
    const bool playingBack = m_parts.hints.isPlaybackOpen();
    if (playingBack)
        m_playback->refresh();
    m_buttons->setVisible(!playingBack);
    m_playback->setVisible(playingBack);

    // Unlike its key, Undo stops at the start of the game, where the game before is offered by name.
    const GameOnShow &onShow = m_parts.onShow;
    const Game &game = onShow.game();
    m_undo->setText(tr("Undo"));
    m_undo->setEnabled(onShow.canTakeBack());
    m_redo->setText(tr("Redo"));
    m_redo->setEnabled(onShow.canRedo());
    m_pencil->setHidden(game.takesDecisions());
    m_ruleOut->setVisible(game.takesDecisions());

    m_pressPencilled->setText(tr("Press pencilled"));
    m_pressPencilled->setVisible(!game.notes().pencilled.empty() && onShow.takesMoves());
    const Game *earlier = m_parts.session.earlierGame();
    const bool offersBack = earlier && !game.canUndo() && !m_parts.lessons.lesson() && m_pressPencilled->isHidden();
    m_back->setVisible(offersBack);
    if (offersBack)
        m_back->setText(Texts::backTo(*earlier, game));
    showHintButton();
}

QString Controls::hintName() const
{
    if (!m_parts.steps.applies()) {
        const Help step = m_parts.hints.nextStep();
        return !m_parts.hints.isAsked()  ? tr("Hint")
               : step == Help::NextCell  ? tr("Show cell")
               : step == Help::WholePlan ? tr("Show plan")
                                         : tr("Hide plan");
    }
    const StepHint *hint = m_parts.steps.hint();
    const std::optional<StepStage> stage = m_parts.steps.nextStage();
    return !hint                          ? tr("Hint")
           : !stage                       ? tr("Hide hint")
           : stage == StepStage::Argument ? tr("Explain")
           : hint->step                   ? tr("Show move")
                                          : tr("Show where");
}

QString Controls::costOfHelp() const
{
    // The keys for the other steps work too, whichever board is on show, so the line says what any of them costs.
    if (m_parts.session.mayGoOn() && !m_parts.session.game().isSolved())
        return tr("No hints here: undo to your win, and Review has the plan");
    if (!m_parts.hints.canHelp())
        return {};
    if (!m_parts.helpRecorder.costsStars(Help::NextCell))
        return tr("More hints cost nothing more");
    if (!m_parts.onShow.session())
        return tr("In your own game, a hint costs stars");
    if (!m_parts.steps.applies())
        return tr("With a hint, a win earns one star");
    if (m_parts.helpRecorder.costsStars(Help::Clues))
        return tr("A hint leaves two stars; more help leaves one");
    return m_parts.steps.nextStage() == StepStage::Clues ? tr("Where to look is free now; more help leaves one star")
                                                         : tr("With more help, a win earns one star");
}

void Controls::showHintButton()
{
    const StepHints &steps = m_parts.steps;
    const bool available = (steps.applies() ? steps.canHelp() : m_parts.hints.canHelp()) && m_parts.onShow.session();
    m_hint->setText(available ? hintName() : tr("Hint"));
    m_hint->setEnabled(available);

    const QString cost = costOfHelp();
    m_cost->setText(cost);
    m_cost->setForegroundRole(m_parts.helpRecorder.costsStars(Help::NextCell) ? QPalette::WindowText
                                                                              : QPalette::PlaceholderText);
    m_cost->setMinimumWidth(std::min(m_cost->fontMetrics().horizontalAdvance(cost) + 2, 20 * fontMetrics().height()));
    m_hint->setToolTip(cost);
    m_hint->setAccessibleDescription(cost);
}

} // namespace fliptile
