#include "ui/pages/browse/progresspage.h"

#include "formats/common/logicwords.h"
#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include "solver/drawnrules.h"
#include "ui/dialogs/dialog.h"
#include "ui/pages/browse/gameschart.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/cardframe.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QTreeWidget>

namespace fliptile {

ProgressPage::ProgressPage(Profile &profile, Launcher &launcher) : BrowsePage(tr("Progress"))
{
    const Progress &progress = profile.progress();
    const Tally all = progress.tally(campaign().levels);
    subtitle().setText(Texts::joined({tr("Levels solved: %1 of %2").arg(all.solved).arg(all.levels),
                                      tr("Daily puzzles solved: %1").arg(progress.dailies.size()),
                                      Texts::streak(progress.streak(launcher.today())),
                                      tr("Best streak: %n day(s)", nullptr, progress.bestStreak())}));
    QBoxLayout &columns = addColumns(1);
    columns.addWidget(newChaptersCard(progress), 2, Qt::AlignTop);
    auto *side = new QVBoxLayout;
    columns.addLayout(side, 3);
    side->addWidget(newTechniquesCard(progress, launcher));
    side->addWidget(newGamesCard(progress));
    side->addWidget(newRecordsCard(profile), 1);
}

QWidget *ProgressPage::newChaptersCard(const Progress &progress)
{
    auto *card = new CardFrame("chapterStars", tr("Stars by chapter"));
    card->content().setSpacing(2);
    for (const Chapter &chapter : campaign().chapters) {
        const Tally tally = progress.tally(chapter.levels());
        auto *name = new ElidedLabel;
        name->setText(chapter.title.text());
        auto *row = new QHBoxLayout;
        card->content().addSpacing(4);
        card->content().addLayout(row);
        row->addWidget(name, 1);
        row->addWidget(
            new PlainLabel(QStringLiteral("%1 / %2").arg(tally.stars).arg(tally.mostPossible()), LabelLook::Aside));
        auto *bar = named(new QProgressBar, "chapterBar");
        bar->setRange(0, tally.mostPossible());
        bar->setValue(tally.stars);
        bar->setFixedHeight(9);
        bar->setAccessibleName(name->text());
        card->content().addWidget(bar);
    }
    return card;
}

QWidget *ProgressPage::newTechniquesCard(const Progress &progress, Launcher &launcher)
{
    auto *card = new CardFrame(
        "techniques", tr("Techniques met: %1 of %2").arg(progress.techniques.size()).arg(techniqueNames.size()));
    card->addText("aboutTechniques", LabelLook::Aside)
        ->setText(progress.techniques.empty() ? tr("Win a logic puzzle, and the techniques that it takes will be here.")
                                              : tr("Choose one to practise it."));
    auto *row = new FlowLayout;
    card->content().addLayout(row);
    for (const Technique technique : progress.techniques) {
        QPushButton *button = newButton("technique", card, [&launcher, technique] { launcher.practise(technique); });
        button->setText(techniqueName(technique));
        button->setToolTip(techniqueIdea(technique));
        button->setAccessibleDescription(techniqueIdea(technique));
        row->addWidget(button);
    }
    return card;
}

QWidget *ProgressPage::newGamesCard(const Progress &progress)
{
    auto *card = new CardFrame("games", tr("Games against par"));
    card->addText("aboutGames", LabelLook::Aside)
        ->setText(progress.games.empty() ? tr("Each classic game that you win will be a bar here.")
                                         : tr("Your latest wins. Lower is better, and a hollow bar had help."));
    card->content().addWidget(new GamesChart(progress.games));
    return card;
}

QWidget *ProgressPage::newRecordsCard(Profile &profile)
{
    auto *card = new CardFrame("records", tr("Records"));
    auto *table = named(new QTreeWidget, "bests");
    table->setAccessibleName(tr("Records"));
    table->setHeaderLabels({tr("Size or level"), tr("Best win"), tr("Best time")});
    table->setRootIsDecorated(false);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->setMinimumHeight(8 * fontMetrics().height());
    const auto addRow = [table](const QString &name, const Best &best, std::optional<int> par, bool isLogic) {
        const QString count = isLogic ? tr("Solved") : tr("%n press(es)", nullptr, best.presses);
        const QString presses = par && !isLogic ? tr("%1, par %2").arg(count).arg(*par) : count;
        new QTreeWidgetItem(table,
                            {name, best.helped ? tr("%1 (with help)").arg(presses) : presses, clockText(best.time)});
    };
    const Progress &progress = profile.progress();
    for (const auto &[kind, best] : progress.sizeBests)
        addRow(nameOf(kind), best, best.par, kind.isLogic);
    for (int index = 0; const Level &level : campaign().levels) {
        if (const auto best = progress.levelBests.find(level.id); best != progress.levelBests.end())
            addRow(Texts::title(levelGame(index)), best->second, level.par, level.technique.has_value());
        ++index;
    }

    auto *reset = new LinkButton("reset", this, [this, &profile] {
        askBeforeLoss(window(), tr("Reset the statistics"),
                      tr("Forget every record, and the chart? Your stars and your streak stay."), tr("Reset"),
                      [&profile] { profile.resetStatistics(); });
    });
    reset->setText(tr("Reset…"));
    reset->setEnabled(table->topLevelItemCount() > 0);
    card->addToHeading(reset);
    card->content().addWidget(table, 1);
    setFocusProxy(table);
    return card;
}

QString ProgressPage::nameOf(const BoardKind &kind)
{
    const std::array grades{tr("Easy"),  tr("Medium"),   tr("Hard"),           tr("Exact par"),
                            tr("Daily"), tr("Imported"), tr("Any difficulty"), tr("Practice")};
    Puzzle blank{Board(Size{kind.rows, kind.columns}), Goal::Off, kind.rules};
    if (kind.isSixSided)
        blank.rules.holes = hexagonHoles(blank.board.size());
    QStringList parts = QStringList{Texts::size(blank)} << Texts::rules(blank);
    if (kind.hasHoles)
        parts << tr("Holes");
    if (kind.hasTarget)
        parts << tr("Target");
    if (kind.isLogic)
        parts << tr("Logic");
    return Texts::joined(parts << grades.at(static_cast<std::size_t>(kind.grade)));
}

} // namespace fliptile
