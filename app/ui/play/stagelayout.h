#pragma once

#include "ui/widgets/flowlayout.h"

namespace fliptile {

class BoardWidget;

/// A column around a board. The board takes the height that the rest leaves, and the rest lines up with its edges.
class StageLayout : public ListLayout
{
public:
    /// The board is added like any other widget, in its turn.
    StageLayout(QWidget *parent, const BoardWidget &board);

    /// A widget that floats over the middle of the board. It is added last.
    void addOverlay(QWidget *overlay);

    [[nodiscard]] QSize sizeHint() const override { return {620, 690}; }
    [[nodiscard]] QSize minimumSize() const override;
    void setGeometry(const QRect &rect) override;

private:
    /// The items that stand above and below the board.
    [[nodiscard]] std::vector<QLayoutItem *> rows() const;
    [[nodiscard]] int heightOfRows(int width, int gap) const;

    const BoardWidget &m_board;
    const QWidget *m_overlay = nullptr;
};

} // namespace fliptile
