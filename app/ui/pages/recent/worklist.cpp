#include "ui/pages/recent/worklist.h"

#include "game/play/daily.h"
#include "ui/paint/scenepainter.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

#include <QCache>

namespace fliptile {

namespace {

struct Summary {
    QString title;
    QStringList facts;
    QStringList spokenFacts; ///< where they differ
    Scene picture{Board({3, 3})};
    QString remark;
};

Summary summaryOf(const Attempts &attempts, const Progress &)
{
    const Game &game = attempts.games.at(attempts.shown());
    Summary summary{Texts::title(game), {}, {}, game.isSolved() ? Scene::of(game.start()) : Scene::of(game)};
    if (const Pack &pack = *game.pack(); pack.puzzles.size() > 1 && !pack.title.isEmpty())
        summary.title = Texts::joined({summary.title, Texts::title(pack)});
    summary.facts << (game.isSolved() ? WorkList::tr("Won in %n press(es)", nullptr, game.score())
                                      : WorkList::tr("%n press(es) made", nullptr, game.score()))
                  << clockText(game.notes().time);
    if ((game.isSolved() && game.notes().result ? game.notes().result->help : game.notes().help) != Help::None)
        summary.remark = WorkList::tr("With help");
    return summary;
}

Summary summaryOf(const Drawing &drawing, const Progress &)
{
    const Puzzle &puzzle = drawing.puzzle->puzzles.front();
    return {Texts::title(*drawing.puzzle, 0),
            {drawing.forPack ? WorkList::tr("Drawing for a pack") : WorkList::tr("Drawing"), Texts::size(puzzle)},
            {},
            Scene::of(puzzle)};
}

Summary summaryOf(const ShelvedPack &shelved, const Progress &progress)
{
    // Adding up the stars reads every cell, and a list must open at once.
    constexpr qint64 mostCells = 1'000'000;
    const Pack &pack = *shelved.pack;
    Summary summary{Texts::title(pack), {WorkList::tr("%n puzzle(s)", nullptr, shelved.count())}};
    if (pack.puzzles.empty())
        return summary;
    summary.picture = Scene::of(pack.puzzles.front());
    qint64 cells = 0;
    for (const Puzzle &puzzle : pack.puzzles)
        cells += std::max(puzzle.board.size().cellCount(), 200);
    if (shelved.unread == 0 && cells <= mostCells) {
        const Tally tally = progress.tally(pack.puzzles);
        summary.spokenFacts = summary.facts;
        summary.facts << QStringLiteral("★ %1 / %2").arg(tally.stars).arg(tally.mostPossible());
        summary.spokenFacts << WorkList::tr("%1 of %2 stars").arg(tally.stars).arg(tally.mostPossible());
    }
    return summary;
}

QString whenText(Stamp touched)
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(touched);
    return time.date() == QDate::currentDate()
               ? WorkList::tr("Today, %1").arg(QLocale().toString(time.time(), QLocale::ShortFormat))
               : QLocale().toString(time.date(), WorkList::tr("d MMM yyyy", "a date, as QLocale writes it"));
}

} // namespace

class WorkList::Model : public QAbstractListModel
{
public:
    Model(Look look, WorkStore &store, const Progress &progress, QListView &view)
        : QAbstractListModel(&view),
          m_isDetailed(look == Look::Detailed),
          m_store(store),
          m_progress(progress),
          m_view(view)
    {
    }

    [[nodiscard]] const std::vector<ListedWork> &works() const { return m_works; }

    void setWorks(std::vector<ListedWork> works)
    {
        QHash<WorkId, int> rows;
        for (const ListedWork &work : m_works)
            rows.insert(work.id, static_cast<int>(rows.size()) + 1);
        std::ranges::stable_sort(works, {}, [&rows](const ListedWork &work) { return rows.value(work.id); });
        const bool areSame = std::ranges::equal(works, m_works, {}, &ListedWork::id, &ListedWork::id);
        if (!areSame)
            beginResetModel();
        m_works = std::move(works);
        if (!areSame)
            endResetModel();
        else if (!m_works.empty())
            emit dataChanged(index(0), index(rowCount({}) - 1));
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_works.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const int line = m_view.fontMetrics().height();
        switch (role) {
        case Qt::SizeHintRole:
            return QSize(m_isDetailed ? 17 * line : 0,
                         std::max(m_view.iconSize().height(), (m_isDetailed ? 3 : 2) * line) + 12);
        case Qt::DisplayRole:
            return rowOf(m_works.at(index.row())).text;
        case Qt::AccessibleTextRole:
            return rowOf(m_works.at(index.row())).spoken;
        case Qt::DecorationRole:
            return rowOf(m_works.at(index.row())).icon;
        case Qt::UserRole:
            return m_works.at(index.row()).id;
        default:
            return {};
        }
    }

private:
    struct Row {
        Stamp touched = 0;
        QString text;
        QString spoken;
        QIcon icon;
    };

    [[nodiscard]] const Row &rowOf(const ListedWork &listed) const
    {
        if (const Row *row = m_rows[listed.id]; row && row->touched == listed.touched)
            return *row;
        const std::optional<Work> work = m_store.look(listed.id, ReadDepth::Glance);
        const Summary summary =
            work ? std::visit([this](const auto &content) { return summaryOf(content, m_progress); }, work->content)
                 : Summary{WorkList::tr("Cannot be read")};
        const auto *shelved = work ? std::get_if<ShelvedPack>(&work->content) : nullptr;
        QStringList lines{summary.title + (shelved && shelved->isChanged() && !m_isDetailed ? " *" : ""),
                          Texts::joined(summary.facts)};
        QStringList spoken =
            QStringList{summary.title} + (summary.spokenFacts.isEmpty() ? summary.facts : summary.spokenFacts);
        if (m_isDetailed) {
            const QString when = whenText(listed.touched);
            lines << (summary.remark.isEmpty() ? when : Texts::joined({summary.remark, when}));
            spoken << lines.constLast();
        }
        const QImage picture =
            thumbnail(summary.picture, currentTheme(), m_view.iconSize().height(), m_view.devicePixelRatioF());
        m_rows.insert(listed.id, new Row{listed.touched, lines.join(u'\n'), Texts::joined(spoken),
                                         untintedIcon(QPixmap::fromImage(picture))});
        return *m_rows[listed.id];
    }

    static constexpr int mostRowsKept = 300;

    bool m_isDetailed;
    WorkStore &m_store;
    const Progress &m_progress;
    const QListView &m_view;
    std::vector<ListedWork> m_works;
    mutable QCache<WorkId, Row> m_rows{mostRowsKept};
};

WorkList::WorkList(const char *name, Look look, WorkStore &store, const Progress &progress)
    : m_model(new Model(look, store, progress, *this))
{
    setObjectName(name);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setUniformItemSizes(true);
    setIconSize(look == Look::Detailed ? QSize(72, 72) : QSize(44, 44));
    if (look == Look::Detailed) {
        setFlow(LeftToRight);
        setWrapping(true);
        setResizeMode(Adjust);
        setSpacing(3);
    }
    setModel(m_model);
}

void WorkList::present(std::vector<ListedWork> works)
{
    const QSignalBlocker quiet(this);
    const WorkId before = chosen();
    const int row = std::max(currentIndex().row(), 0);
    m_model->setWorks(std::move(works));
    if (std::ranges::count(m_model->works(), before, &ListedWork::id) > 0)
        choose(before);
    else
        setCurrentIndex(m_model->index(std::min(row, m_model->rowCount({}) - 1)));
}

WorkId WorkList::chosen() const
{
    return currentIndex().data(Qt::UserRole).toString();
}

void WorkList::choose(const WorkId &id)
{
    const std::vector<ListedWork> &works = m_model->works();
    const auto found = std::ranges::find(works, id, &ListedWork::id);
    setCurrentIndex(m_model->index(found == works.end() ? 0 : static_cast<int>(found - works.begin())));
}

void WorkList::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    emit chosenChanged();
}

} // namespace fliptile
