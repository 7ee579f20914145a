#include "ui/play/stagelayout.h"

#include "ui/board/boardwidget.h"

#include <algorithm>

namespace fliptile {

namespace {

constexpr int sideMargin = 16;

int heightOf(const QLayoutItem &item, int width)
{
    return item.hasHeightForWidth() ? item.heightForWidth(width) : item.sizeHint().height();
}

} // namespace

StageLayout::StageLayout(QWidget *parent, const BoardWidget &board) : ListLayout(parent), m_board(board)
{
    setContentsMargins({});
}

void StageLayout::addOverlay(QWidget *overlay)
{
    m_overlay = overlay;
    addWidget(overlay);
}

QSize StageLayout::minimumSize() const
{
    // Never more than a 640×480 window has to give, whatever the font.
    const int line = m_board.fontMetrics().height();
    return {std::min(26 * line, 600), std::min(19 * line, 340)};
}

void StageLayout::setGeometry(const QRect &rect)
{
    ListLayout::setGeometry(rect);
    const int margin = std::clamp((rect.height() - 380) / 12, 6, 24);
    const int gap = std::clamp(margin / 2, 4, 10);
    const int full = rect.width() - 2 * sideMargin;
    const int inner = rect.height() - 2 * margin;

    // A narrower column wraps its text further, which shrinks the board, which would narrow the column again; so the
    // width is taken from a first guess, with a floor that keeps text readable and buttons in one row. A crowded window
    // gives all it has.
    const int guess = inner - heightOfRows(full, gap);
    int readable = guess < inner / 2 ? full : 27 * m_board.fontMetrics().height();
    for (const QLayoutItem *row : rows()) {
        if (dynamic_cast<const FlowLayout *>(row->widget()->layout()))
            readable = std::max(readable, row->sizeHint().width());
    }
    const auto columnFor = [&](int boardHeight) {
        const qreal boardWidth = m_board.viewport().fittedWidth(QSizeF(full, std::max(boardHeight, 1)));
        return std::min(std::max(qRound(boardWidth), readable), full);
    };
    const int width = columnFor(inner - heightOfRows(columnFor(guess), gap));
    const int boardHeight = std::max(inner - heightOfRows(width, gap), m_board.minimumSizeHint().height());

    int y = rect.top() + margin;
    QRect board;
    for (int index = 0; index < count(); ++index) {
        QLayoutItem *item = itemAt(index);
        if (item->isEmpty())
            continue;
        if (item->widget() == m_overlay) {
            QRect card(0, 0, std::min(item->sizeHint().width(), full), 0);
            card.setHeight(heightOf(*item, card.width()));
            card.moveCenter(board.center());
            card.moveBottom(std::min(card.bottom(), rect.bottom()));
            item->setGeometry(card);
            continue;
        }
        const bool isBoard = item->widget() == &m_board;
        const int across = isBoard ? full : width;
        const QRect place(rect.left() + (rect.width() - across) / 2, y, across,
                          isBoard ? boardHeight : heightOf(*item, width));
        item->setGeometry(place);
        if (isBoard)
            board = place;
        y += place.height() + gap;
    }
}

std::vector<QLayoutItem *> StageLayout::rows() const
{
    std::vector<QLayoutItem *> items;
    for (int index = 0; index < count(); ++index) {
        QLayoutItem *item = itemAt(index);
        if (!item->isEmpty() && item->widget() != &m_board && item->widget() != m_overlay)
            items.push_back(item);
    }
    return items;
}

int StageLayout::heightOfRows(int width, int gap) const
{
    int height = 0;
    for (const QLayoutItem *item : rows())
        height += heightOf(*item, width) + gap;
    return height;
}

} // namespace fliptile
