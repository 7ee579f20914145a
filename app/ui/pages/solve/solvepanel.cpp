#include "ui/pages/solve/solvepanel.h"

#include "formats/common/logicwords.h"
#include "ui/pages/solve/cards/algebracard.h"
#include "ui/pages/solve/cards/boardcard.h"
#include "ui/pages/solve/cards/forpackcard.h"
#include "ui/pages/solve/cards/goalcard.h"
#include "ui/pages/solve/cards/lightscard.h"
#include "ui/pages/solve/cards/linkscard.h"
#include "ui/pages/solve/cards/noplancard.h"
#include "ui/pages/solve/cards/offercard.h"
#include "ui/pages/solve/cards/plancard.h"
#include "ui/pages/solve/cards/rulecard.h"
#include "ui/pages/solve/picturetools.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choicerow.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/unsolvablenote.h"

#include <QScrollArea>
#include <QScrollBar>

namespace fliptile {

namespace {

constexpr int firstClueTool = static_cast<int>(Brush::Tool::Number);

} // namespace

SolvePanel::SolvePanel(const SolveParts &parts, Brush &brush, const Commands &commands)
    : m_parts(parts),
      m_brush(brush),
      m_capture(newButton("capture", this, [this] { emit captureWanted(); })),
      m_forPack(new ForPackCard(parts.packDrawing, commands)),
      m_ratingCard(new CardFrame("ratingCard")),
      m_rating(m_ratingCard->addText("rating")),
      m_clueTools(new ChoiceRow("clueTool", 3)),
      m_links(new LinksCard(parts.draft, brush)),
      m_offer(new OfferCard(parts)),
      m_lights(new LightsCard(parts)),
      m_goal(new GoalCard(parts)),
      m_rule(new RuleCard(parts)),
      m_board(new BoardCard(parts, commands)),
      m_algebra(new AlgebraCard(parts.draft, parts.analysis)),
      m_plan(new PlanCard(parts)),
      m_noPlan(new NoPlanCard(parts)),
      m_unsolvableCard(new CardFrame("unsolvableCard")),
      m_unsolvable(new UnsolvableNote),
      m_play(
          newButton("play", this,
                    [this] { m_parts.launcher.playDraft(m_parts.analysis.current().solution().plan().has_value()); })),
      m_close(newButton("closeEditor", this, [this] { m_parts.draft.close(); }))
{
    m_board->addButtons({m_play, commands.newButton(Command::AddToPack), commands.newButton(Command::Export), m_close});
    // Whatever it says, the cards below it stay where they are.
    m_rating->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_rating->setAlignment(Qt::AlignTop);
    m_ratingCard->content().insertWidget(1, m_clueTools);
    connect(m_clueTools, &ChoiceRow::chosen, this,
            [this](int index) { emit toolChosen(static_cast<Brush::Tool>(firstClueTool + index)); });
    auto *cards = new QVBoxLayout(new QWidget);
    cards->setContentsMargins({});
    cards->setSpacing(10);
    for (QWidget *card : std::initializer_list<QWidget *>{m_forPack, m_capture, m_ratingCard, m_links, m_offer,
                                                          m_lights, m_goal, m_rule, m_board, m_algebra})
        cards->addWidget(card);
    cards->addStretch(1);
    m_scroller = newScroller(cards->parentWidget());

    // The note comes and goes with nearly every change, so it stands where it is seen and pushes nothing aside.
    m_unsolvableCard->content().addWidget(m_unsolvable);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_scroller, 1);
    column->addWidget(m_plan);
    column->addWidget(m_noPlan);
    column->addWidget(m_unsolvableCard);
    connect(m_rule, &RuleCard::linksWanted, this, &SolvePanel::linksWanted);
    connect(m_offer, &OfferCard::gridPlaced, this, &SolvePanel::gridPlaced);
    connect(m_unsolvable, &UnsolvableNote::repairAccepted, this, [this] {
        Puzzle puzzle = m_parts.analysis.current().repaired().value_or(m_parts.draft.puzzle());
        puzzle.title = m_parts.draft.puzzle().title;
        m_parts.draft.change(std::move(puzzle));
    });
}

void SolvePanel::refresh(Cell cursor, bool isBesidePicture)
{
    m_forPack->refresh(m_parts.analysis.waitsForAnswer());
    m_links->setBesidePicture(isBesidePicture);
    m_links->refresh(cursor);
    m_offer->refresh();
    const bool asks = isBesidePicture && !m_parts.tracer.offer();
    if (asks) {
        m_lights->refresh();
        m_goal->refresh();
        m_rule->refresh();
    }
    for (QWidget *card : std::initializer_list<QWidget *>{m_lights, m_goal, m_rule})
        card->setVisible(asks);
    m_board->setHidden(isBesidePicture);
    m_capture->setHidden(isBesidePicture);
    PictureTools::nameCapture(*m_capture);
    m_board->refresh();
    m_algebra->refresh();
    m_algebra->setVisible(!isBesidePicture
                          && m_parts.draft.puzzle().rules.numbers.empty()); // It knows only the lights.
    m_ratingCard->setVisible(!isBesidePicture && isAboutLogic());
    m_ratingCard->setTitle(tr("As a logic puzzle"));
    m_rating->setText(ratingWords());
    m_clueTools->present(tr("What to paint"), {{tr("Numbers")}, {tr("Switches")}, {tr("Locks")}},
                         static_cast<int>(m_brush.tool()) - firstClueTool);
    m_unsolvable->present(m_parts.analysis.current());
    m_plan->refresh();
    m_noPlan->refresh();
    m_unsolvableCard->setHidden(m_unsolvable->isHidden() || m_parts.draft.tracing());
    m_play->setText(tr("Play"));
    m_play->setDisabled(m_parts.analysis.waitsForAnswer());
    m_close->setText(tr("Close"));
}

bool SolvePanel::isAboutLogic() const
{
    // A machine has switches and locks too, but its player wants the plan.
    const Puzzle &puzzle = m_parts.draft.puzzle();
    return m_brush.paintsClues() || !puzzle.rules.numbers.empty()
           || (puzzle.rules.hasSpecialCells() && !puzzle.hasPlaces());
}

const Rating *SolvePanel::rating() const
{
    return isAboutLogic() ? m_parts.analysis.rating() : nullptr;
}

QString SolvePanel::ratingWords() const
{
    const Rating *rated = rating();
    if (!rated)
        return isAboutLogic() ? tr("Working it out…") : QString();
    return ratingText(*rated)
           + (rated->ambiguous.empty() ? QString() : u' ' + tr("Two plans differ in the framed cells."));
}

QString SolvePanel::noPlanWords() const
{
    return m_noPlan->text();
}

void SolvePanel::scrollToTop()
{
    m_scroller->verticalScrollBar()->setValue(0);
}

} // namespace fliptile
