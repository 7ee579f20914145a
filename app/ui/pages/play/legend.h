#pragma once

#include "geometry/geometry.h"

#include <QWidget>

namespace fliptile {

/// Names the kinds of cell, in the order in which a press leads through them.
class Legend : public QWidget
{
    Q_OBJECT

public:
    Legend();

    /// Lamps that are on or off need no legend, so it hides for those.
    void present(int colors, Tile tile);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QStringList m_names;
    Tile m_tile = Tile::Square;
};

} // namespace fliptile
