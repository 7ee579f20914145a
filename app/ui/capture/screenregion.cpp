#include "ui/capture/screenregion.h"

#include <QCursor>
#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>

#include <algorithm>

namespace fliptile {

bool mayLookAtScreen()
{
    // Under Xwayland a look succeeds, and is black.
    return !QGuiApplication::platformName().startsWith(u"wayland") && qgetenv("XDG_SESSION_TYPE") != "wayland";
}

Watcher::Frame frameOf(QRect region)
{
    QScreen *screen = QGuiApplication::screenAt(region.center());
    if (!screen || !screen->geometry().contains(region))
        return {};
    const QPoint corner = region.topLeft() - screen->geometry().topLeft();
    Watcher::Frame frame{screen->grabWindow(0, corner.x(), corner.y(), region.width(), region.height()).toImage()};
    frame.picture.setDevicePixelRatio(1);
    if (const QPoint pointer = QCursor::pos(); region.contains(pointer))
        frame.pointer = QPointF(pointer - region.topLeft()) * frame.picture.width() / region.width();
    return frame;
}

QPoint placeBeside(QRect region, QSize window)
{
    const QScreen *screen = QGuiApplication::screenAt(region.center());
    const QRect room = (screen ? screen : QGuiApplication::primaryScreen())->availableGeometry();
    constexpr int gap = 24;
    const QSize framed = window + QSize(8, 40);
    std::array places{
        QPoint(region.right() + gap, region.top()), QPoint(region.left() - gap - framed.width(), region.top()),
        QPoint(region.left(), region.bottom() + gap), QPoint(region.left(), region.top() - gap - framed.height())};
    for (QPoint &place : places) {
        place = {std::max(room.left(), std::min(place.x(), room.right() - framed.width())),
                 std::max(room.top(), std::min(place.y(), room.bottom() - framed.height()))};
    }
    return *std::ranges::min_element(places, {}, [&](QPoint place) {
        const QRect covered = QRect(place, framed) & region;
        return covered.width() * covered.height();
    });
}

} // namespace fliptile
