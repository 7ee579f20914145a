#include "ui/pages/browse/levelspage.h"

#include "game/levels/campaign.h"
#include "game/play/puzzleorder.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/puzzleicon.h"
#include "ui/words/texts.h"

#include <QGridLayout>
#include <QListWidget>

namespace fliptile {

LevelsPage::LevelsPage(Session &session, const Profile &profile)
    : BrowsePage(tr("Levels")),
      m_session(session),
      m_profile(profile),
      m_chapters(named(new QListWidget, "chapters")),
      m_tip(PlainLabel::wrapped()),
      m_levels(newGallery("levels", puzzleIconSize))
{
    const Tally road = profile.progress().tally(campaign().road());
    const Tally all = profile.progress().tally(campaign().levels);
    subtitle().setText(tr("%1 of %2 stars. Choose any level.").arg(road.stars).arg(road.mostPossible()) + u' '
                       + tr("The Packs page has more levels, with %1 of %2 stars.")
                             .arg(all.stars - road.stars)
                             .arg(all.mostPossible() - road.mostPossible()));
    for (const Chapter &chapter : campaign().roadChapters()) {
        const Tally tally = profile.progress().tally(chapter.levels());
        const QString stars = QString::number(tally.stars);
        const QString most = QString::number(tally.mostPossible());
        auto *item =
            new QListWidgetItem(QStringLiteral("%1\n★ %2 / %3").arg(chapter.title.text(), stars, most), m_chapters);
        item->setData(Qt::AccessibleTextRole, tr("%1, %2 of %3 stars").arg(chapter.title.text(), stars, most));
        item->setSizeHint({0, 2 * fontMetrics().height() + 7});
    }
    m_chapters->setAccessibleName(tr("Chapters"));
    m_chapters->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_chapters->setFixedWidth(std::min(11 * fontMetrics().height(), 250));

    m_levels->setAccessibleName(tr("Levels"));

    auto *grid = new QGridLayout;
    content().addLayout(grid, 1);
    grid->setSpacing(10);
    grid->addWidget(m_chapters, 0, 0, 2, 1);
    grid->addWidget(m_tip, 0, 1);
    grid->addWidget(m_levels, 1, 1);
    grid->setRowStretch(1, 1);
    connect(m_chapters, &QListWidget::currentRowChanged, this, &LevelsPage::showChapter);
    onChoice(*m_levels, this, [this] { play(); });
    const std::optional<int> inPlay = levelIndex(session.game());
    const int current = inPlay && campaign().isOnRoad(*inPlay) ? *inPlay : profile.progress().firstUnsolvedLevel();
    const int chapter = campaign().levels[current].chapter;
    m_chapters->setCurrentRow(chapter);
    m_levels->setCurrentRow(current - campaign().chapters[chapter].firstLevel);
    setFocusProxy(m_levels);
}

void LevelsPage::play()
{
    const Chapter &chapter = campaign().chapters[m_chapters->currentRow()];
    m_session.visit(levelGame(chapter.firstLevel + std::max(m_levels->currentRow(), 0)));
}

void LevelsPage::showChapter(int index)
{
    const Chapter &chapter = campaign().chapters.at(index);
    m_tip->setText(chapter.tip.text());
    m_levels->clear();
    const int line = fontMetrics().height();
    for (const Level &level : chapter.levels()) {
        const int stars = m_profile.progress().stars(level.id);
        const QString name =
            tr("%1. %2").arg(QString::number(chapter.firstLevel + m_levels->count() + 1), level.name.text());
        auto *item = new QListWidgetItem(puzzleIcon(level.puzzle, stars, devicePixelRatioF()), name, m_levels);
        item->setData(Qt::AccessibleTextRole, name + u'\n' + Texts::stars(stars));
        item->setSizeHint(
            {std::max(puzzleIconSize.width() + 12, 13 * line / 2), puzzleIconSize.height() + 2 * line + 22});
    }
    m_levels->setCurrentRow(0);
}

} // namespace fliptile
