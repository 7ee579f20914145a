#include "ui/pages/packs/puzzlegallery.h"

#include "ui/widgets/forms.h"
#include "ui/widgets/puzzleicon.h"
#include "ui/words/texts.h"

#include <QCache>
#include <QDropEvent>

namespace fliptile {

/// Draws and solves a puzzle only when it is shown, since a pack may have a hundred thousand.
class PuzzleGallery::Model : public QAbstractListModel
{
public:
    Model(const Progress &progress, QWidget &view) : QAbstractListModel(&view), m_progress(progress), m_view(view)
    {
        connect(&m_pars, &ParFinder::found, this, [this] { redraw(); });
    }

    void setPack(PackPointer pack)
    {
        if (pack == m_pack)
            return;
        m_icons.clear();
        if (m_pack && pack->puzzles.size() == m_pack->puzzles.size()) {
            m_pack = std::move(pack);
            return redraw();
        }
        beginResetModel();
        m_pack = std::move(pack);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() || !m_pack ? 0 : static_cast<int>(m_pack->puzzles.size());
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return QAbstractListModel::flags(index) | Qt::ItemIsDragEnabled | Qt::ItemIsDropEnabled;
    }

    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        const Puzzle &puzzle = m_pack->puzzles.at(index.row());
        const QFontMetrics metrics = m_view.fontMetrics();
        const int width = std::max(puzzleIconSize.width() + 12, 13 * metrics.height() / 2);
        switch (role) {
        case Qt::SizeHintRole:
            return QSize(width, puzzleIconSize.height() + 2 * metrics.height() + 28);
        case Qt::DisplayRole:
            return QString(metrics.elidedText(Texts::title(*m_pack, index.row()), Qt::ElideRight, width - 16) + u'\n'
                           + parText(puzzle));
        case Qt::AccessibleTextRole:
            return Texts::joined({Texts::title(*m_pack, index.row()), Texts::size(puzzle), parText(puzzle),
                                  Texts::stars(m_progress.stars(puzzle))});
        case Qt::DecorationRole:
            if (!m_icons.contains(index.row()))
                m_icons.insert(index.row(),
                               new QIcon(puzzleIcon(puzzle, m_progress.stars(puzzle), m_view.devicePixelRatioF())));
            return *m_icons[index.row()];
        default:
            return {};
        }
    }

private:
    void redraw()
    {
        if (const int count = rowCount({}); count > 0)
            emit dataChanged(index(0), index(count - 1));
    }

    [[nodiscard]] QString parText(const Puzzle &puzzle) const
    {
        using State = ParFinder::Par::State;
        const ParFinder::Par par = m_pars.parOf(puzzle);
        if (par.state == State::Unsolvable)
            return PuzzleGallery::tr("Unsolvable");
        return PuzzleGallery::tr("Par %1").arg(par.state == State::Proven   ? QString::number(par.presses)
                                               : par.state == State::Sought ? QStringLiteral("…")
                                                                            : QStringLiteral("?"));
    }

    static constexpr int mostIconsKept = 300;

    const Progress &m_progress;
    const QWidget &m_view;
    PackPointer m_pack;
    mutable QCache<int, QIcon> m_icons{mostIconsKept};
    mutable ParFinder m_pars;
};

PuzzleGallery::PuzzleGallery(const Progress &progress) : m_model(new Model(progress, *this))
{
    setObjectName("puzzles");
    setAccessibleName(tr("Puzzles"));
    makeGallery(*this, puzzleIconSize);
    setUniformItemSizes(true);
    setDragDropMode(InternalMove);
    viewport()->setAcceptDrops(true);
    setMinimumHeight(puzzleIconSize.height() + 2 * fontMetrics().height() + 46);
    setModel(m_model);
}

void PuzzleGallery::present(PackPointer pack)
{
    const int before = chosen().value_or(0);
    m_model->setPack(std::move(pack));
    choose(before);
}

std::optional<int> PuzzleGallery::chosen() const
{
    return currentIndex().isValid() ? std::optional(currentIndex().row()) : std::nullopt;
}

void PuzzleGallery::choose(int index)
{
    setCurrentIndex(m_model->index(std::min(index, m_model->rowCount({}) - 1)));
}

void PuzzleGallery::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    emit chosenChanged();
}

void PuzzleGallery::dropEvent(QDropEvent *event)
{
    const QModelIndex target = indexAt(event->position().toPoint());
    stopAutoScroll();
    setState(NoState);
    // The pack moves the puzzle, so the view has nothing left to do.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    if (const std::optional<int> from = chosen(); from && event->source() == this && target.isValid())
        emit moveWanted(*from, target.row());
}

} // namespace fliptile
