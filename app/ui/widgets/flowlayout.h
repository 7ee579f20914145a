#pragma once

#include <QLayout>

#include <memory>
#include <vector>

namespace fliptile {

/// A layout that only keeps its items in a list, for subclasses to place.
class ListLayout : public QLayout
{
public:
    using QLayout::QLayout;

    void addItem(QLayoutItem *item) override { m_items.emplace_back(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem *itemAt(int index) const override;
    QLayoutItem *takeAt(int index) override;

private:
    std::vector<std::unique_ptr<QLayoutItem>> m_items;
};

/// A row of buttons that fills its width, and becomes several rows when a large font leaves too little room.
class FlowLayout : public ListLayout
{
public:
    explicit FlowLayout(QWidget *parent = nullptr);

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSize() const override;
    void setGeometry(const QRect &rect) override;

private:
    struct Row {
        std::vector<QLayoutItem *> items;
        QSize size{0, 0};
    };

    [[nodiscard]] std::vector<Row> rowsFor(int width) const;
};

} // namespace fliptile
