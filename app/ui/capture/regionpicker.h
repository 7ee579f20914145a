#pragma once

#include <QPixmap>
#include <QWidget>

namespace fliptile {

/// Covers one screen with a still of it, on which the player drags out a region, or moves one with the keys.
class RegionPicker : public QWidget
{
    Q_OBJECT

public:
    /// `last` is offered again if it lies on this screen. Regions are in the desktop's coordinates.
    RegionPicker(QScreen &screen, QPixmap still, QRect last);

signals:
    void picked(const QImage &picture, QRect region);
    void cancelled();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void pick();

    QRect m_screen;
    QPixmap m_still;
    QRect m_region; ///< on this screen; null until there is one
    std::optional<QPoint> m_anchor;
};

} // namespace fliptile
