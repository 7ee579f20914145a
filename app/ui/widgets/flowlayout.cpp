#include "ui/widgets/flowlayout.h"

#include <QWidget>

namespace fliptile {

namespace {

/// How much of its padding each button gives up before a row is broken.
constexpr int squeeze = 12;

} // namespace

QLayoutItem *ListLayout::itemAt(int index) const
{
    return index >= 0 && index < count() ? m_items[index].get() : nullptr;
}

QLayoutItem *ListLayout::takeAt(int index)
{
    if (!itemAt(index))
        return nullptr;
    QLayoutItem *item = m_items[index].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

FlowLayout::FlowLayout(QWidget *parent) : ListLayout(parent)
{
    setContentsMargins({});
    setSpacing(8);
}

int FlowLayout::heightForWidth(int width) const
{
    int height = 0;
    for (const Row &row : rowsFor(width))
        height += row.size.height() + (height > 0 ? spacing() : 0);
    return height;
}

QSize FlowLayout::sizeHint() const
{
    const std::vector<Row> rows = rowsFor(QWIDGETSIZE_MAX);
    return rows.empty() ? QSize(0, 0) : rows.front().size;
}

QSize FlowLayout::minimumSize() const
{
    QSize largest(0, 0);
    for (const Row &row : rowsFor(0))
        largest = largest.expandedTo(row.size);
    return largest;
}

void FlowLayout::setGeometry(const QRect &rect)
{
    ListLayout::setGeometry(rect);
    int y = rect.top();
    for (const Row &row : rowsFor(rect.width())) {
        int x = rect.left();
        int spare = rect.width() - row.size.width();
        int unplaced = static_cast<int>(row.items.size());
        for (QLayoutItem *item : row.items) {
            const int share = spare / unplaced--;
            const int width = item->sizeHint().width() + share;
            item->setGeometry({x, y, width, row.size.height()});
            spare -= share;
            x += width + spacing();
        }
        y += row.size.height() + spacing();
    }
}

std::vector<FlowLayout::Row> FlowLayout::rowsFor(int width) const
{
    std::vector<Row> rows;
    for (int index = 0; index < count(); ++index) {
        QLayoutItem *item = itemAt(index);
        if (item->isEmpty())
            continue;
        const QSize hint = item->sizeHint();
        const auto overflows = [&](const Row &row) {
            return row.size.width() + spacing() + hint.width() - squeeze * (std::ssize(row.items) + 1) > width;
        };
        if (rows.empty() || overflows(rows.back()))
            rows.push_back({{}, {-spacing(), 0}});
        Row &row = rows.back();
        row.items.push_back(item);
        row.size = {row.size.width() + spacing() + hint.width(), std::max(row.size.height(), hint.height())};
    }
    return rows;
}

} // namespace fliptile
