#include "ui/dialogs/reviewdialog.h"

#include "ui/board/accessibleboard.h"
#include "ui/dialogs/togograph.h"
#include "ui/widgets/boardpicture.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace fliptile {

ReviewDialog::ReviewDialog(const Session &session, const Profile &profile, QWidget *parent)
    : Dialog(tr("Review"), QDialogButtonBox::Close, parent),
      m_session(session),
      m_game(session.game()),
      m_story(storyOf(m_game.start(), m_game.played())),
      m_summary(named(PlainLabel::wrapped(), "reviewSummary")),
      m_board(new BoardWidget(BoardWidget::Gesture::Click)),
      m_caption(named(PlainLabel::wrapped(), "reviewCaption")),
      m_pictures(new QHBoxLayout),
      m_graph(named(new ToGoGraph(m_story.roles), "toGo")),
      m_replay(named(buttons().addButton(QString(), QDialogButtonBox::ActionRole), "replay"))
{
    preferLines(45, 31);
    makeAccessible(*m_board);
    m_board->setFocusPolicy(Qt::NoFocus);
    m_board->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_board->setMinimumSize(180, 180);
    m_board->setAnimated(!profile.settings().reducedMotion);
    m_board->startScene(Scene::of(m_game.start()));
    m_graph->setAccessibleName(tr("Your presses"));
    m_caption->setMinimumHeight(2 * fontMetrics().height());
    m_caption->setAlignment(Qt::AlignTop);

    auto *row = new QHBoxLayout;
    content().addLayout(row, 1);
    row->setSpacing(14);
    row->addWidget(m_board, 1);
    auto *story = new QVBoxLayout;
    row->addLayout(story, 1);
    story->addWidget(m_summary);
    story->addLayout(m_pictures);
    story->addStretch();
    content().addWidget(new PlainLabel(tr("Presses to go, move by move"), LabelLook::Strong));
    content().addWidget(m_graph);
    content().addWidget(
        PlainLabel::wrapped(tr("Under the graph, a tall mark is a press that stays in your plan, a low one belongs to "
                               "the first chase or cancels it, and a thin one cancels otherwise."),
                            LabelLook::Aside));
    content().addWidget(m_caption);
    m_graph->setFocus();

    connect(m_graph, &QAbstractSlider::valueChanged, this, &ReviewDialog::showPress);
    connect(m_replay, &QPushButton::clicked, this, &ReviewDialog::startReplay);
    connect(&m_replayTimer, &QTimer::timeout, this, &ReviewDialog::stepReplay);
    connect(&session.analysis(), &GameAnalysis::solutionChanged, this, &ReviewDialog::tellStory);
    connect(&session, &Session::replaced, this, &QDialog::reject);
    tellStory();
    showPress();
    // After a failure, the story stands without its graph.
    m_task.run([game = m_game](const std::stop_token &stop) { return pressesToGo(game, stop); },
               [this](std::vector<std::optional<int>> toGo) {
                   m_graph->setToGo(std::move(toGo));
                   if (!m_replayTimer.isActive())
                       showPress();
               },
               [](const QString &) {});
}

QStringList ReviewDialog::pressesText() const
{
    QStringList sentences;
    if (const int chased = m_story.count(Story::Role::FirstChase); chased > 0) {
        sentences << tr("You began with a chase of %n press(es), which found the leftovers. That is part of the "
                        "method, and no mistake.",
                        nullptr, chased);
        if (const int undone = m_story.count(Story::Role::UndoesChase); undone > 0)
            sentences << tr("Later, %n press(es) each cancelled one of that chase.", nullptr, undone);
    }
    if (const int cancelled = m_story.count(Story::Role::Cancelled); cancelled > 0) {
        sentences << (m_game.start().rules.colors == 2
                          ? tr("%n press(es) cancelled in pairs: a cell pressed twice is as it was.", nullptr,
                               cancelled)
                          : tr("%n press(es) cancelled: a cell pressed %1 times is as it was.", nullptr, cancelled)
                                .arg(m_game.start().rules.colors));
    }
    const int kept = m_story.plan.presses();
    return sentences << (kept == m_game.presses()
                             ? tr("None of your presses cancelled, so your plan has %n press(es).", nullptr, kept)
                             : tr("That leaves a plan of %n press(es).", nullptr, kept));
}

void ReviewDialog::tellStory()
{
    const Solution &solution = m_session.analysis().start().solution();
    m_replay->setText(solution.isProven() ? tr("Replay the optimal plan") : tr("Replay the best plan so far"));
    m_replay->setEnabled(solution.plan().has_value());
    while (const std::unique_ptr<QLayoutItem> old{m_pictures->takeAt(0)})
        delete old->widget();

    QStringList sentences = pressesText();
    addPicture(m_story.plan, tr("Your plan"));
    const std::optional<Plan> &best = solution.plan();
    const int saving = best ? m_story.plan.presses() - best->presses() : 0;
    if (saving <= 0) {
        sentences << (solution.isProven() ? tr("No plan is shorter.")
                                          : tr("No shorter plan has been found, but that is not proven."));
    } else if (best) {
        const std::optional<Plan> quiet = quietPatternBetween(m_story.plan, *best, m_game.start().rules);
        sentences << (quiet ? tr("Add this quiet pattern, which changes nothing, and the plan is %n press(es) shorter.",
                                 nullptr, saving)
                            : tr("Ending with another colour takes %n press(es) fewer.", nullptr, saving));
        if (quiet)
            addPicture(*quiet, tr("Quiet pattern"));
        addPicture(*best, solution.isProven() ? tr("Optimal plan") : tr("Best so far"));
    }
    m_pictures->addStretch();
    m_summary->setText(sentences.join(u' '));
    m_graph->setAccessibleDescription(m_summary->text());
}

void ReviewDialog::addPicture(const Plan &plan, const QString &caption)
{
    auto *picture = named(new BoardPicture(108), "planPicture");
    auto *column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->addWidget(picture);
    column->addWidget(new PlainLabel(caption, LabelLook::Aside), 0, Qt::AlignHCenter);
    picture->present(BoardPicture::sceneOf(plan, m_game.start()), caption);
    m_pictures->addWidget(column->parentWidget());
}

void ReviewDialog::showPress()
{
    m_replayTimer.stop();
    const int index = m_graph->value() - 1;
    const Cell cell = m_game.played()[index];
    Puzzle before = m_game.start();
    before.board = before.rules.applied(
        before.board, Plan::of(before.board.size(), m_game.played().first(index), before.rules.colors));
    Scene scene = Scene::of(before);
    scene.nextCell = scene.linksFrom = cell;
    m_board->setScene(std::move(scene));
    m_board->reveal(cell);

    const std::array roles{tr("It is in your plan."), tr("It is part of the first chase."),
                           tr("It takes back a press of the first chase."),
                           tr("It cancels with another press of this cell.")};
    QStringList parts{
        tr("Press %1 of %2: %3.").arg(index + 1).arg(m_game.presses()).arg(Geometry::of(m_game.start()).name(cell)),
        roles.at(static_cast<std::size_t>(m_story.roles[index]))};
    const std::optional<int> leftBefore = m_graph->toGoAfter(index);
    const std::optional<int> leftAfter = m_graph->toGoAfter(index + 1);
    if (leftBefore && leftAfter)
        parts << tr("Presses to go: %1 before it, %2 after it.").arg(*leftBefore).arg(*leftAfter);
    m_caption->setText(parts.join(u' '));
    if (index > 0)
        m_graph->setAccessibleDescription(m_caption->text());
}

void ReviewDialog::startReplay()
{
    const std::optional<Plan> &plan = m_session.analysis().start().solution().plan();
    if (!plan)
        return;
    m_replayed = m_game.start();
    m_remaining = *plan;
    m_replayTimer.start(std::clamp(12'000 / std::max(plan->presses(), 1), 16, 700));
    showReplay();
}

void ReviewDialog::stepReplay()
{
    if (const std::optional<Cell> next = m_remaining.nextCell()) {
        m_replayed.rules.press(m_replayed.board, *next);
        m_remaining.set(*next, m_remaining.at(*next) - 1);
    }
    showReplay();
}

void ReviewDialog::showReplay()
{
    Scene scene = Scene::of(m_replayed);
    scene.plan = m_remaining;
    scene.nextCell = m_remaining.nextCell();
    if (scene.nextCell)
        scene.nextCellPresses = m_remaining.at(*scene.nextCell);
    else
        m_replayTimer.stop();
    m_caption->setText(scene.nextCell ? tr("%n press(es) to go", nullptr, m_remaining.presses()) : tr("Solved."));
    m_board->setScene(std::move(scene));
}

} // namespace fliptile
