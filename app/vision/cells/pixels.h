#pragma once

#include "vision/cells/shade.h"

#include <QImage>
#include <QPointF>

#include <algorithm>
#include <utility>

namespace fliptile::vision {

/// A picture in any format, read a pixel at a time, so that its size costs nothing.
class Pixels
{
public:
    /// The picture must not be null.
    explicit Pixels(QImage picture)
        : m_picture(std::move(picture)),
          m_stride(m_picture.bytesPerLine()),
          m_last(m_picture.width() - 1, m_picture.height() - 1),
          m_forcedAlpha(m_picture.hasAlphaChannel() ? 0 : qRgb(0, 0, 0)),
          m_isPremultiplied(m_picture.format() == QImage::Format_ARGB32_Premultiplied)
    {
        if (m_isPremultiplied || m_picture.format() == QImage::Format_RGB32
            || m_picture.format() == QImage::Format_ARGB32)
            m_plainBits = m_picture.constBits();
    }

    [[nodiscard]] bool shows(QPointF point) const
    {
        return point.x() >= 0 && point.y() >= 0 && point.x() < m_last.x() + 1 && point.y() < m_last.y() + 1;
    }

    /// The pixel at a point, or the nearest if that is outside the picture. Transparent is grey.
    [[nodiscard]] QRgb rgbAt(QPointF point) const
    {
        // In this order, min and max also turn a NaN into 0.
        const int x = static_cast<int>(std::min(m_last.x(), std::max(0.0, point.x())));
        const int y = static_cast<int>(std::min(m_last.y(), std::max(0.0, point.y())));
        QRgb color = m_forcedAlpha
                     | (m_plainBits ? reinterpret_cast<const QRgb *>(m_plainBits + y * m_stride)[x]
                                    : m_picture.pixelColor(x, y).rgba());
        if (qAlpha(color) == 255)
            return color;
        color = m_isPremultiplied ? color : qPremultiply(color);
        const int behind = (255 - qAlpha(color)) / 2;
        return qRgb(qRed(color) + behind, qGreen(color) + behind, qBlue(color) + behind);
    }

    [[nodiscard]] Shade at(QPointF point) const { return shadeOf(rgbAt(point)); }

private:
    QImage m_picture;
    /// The first row, if the pixels are plain 32-bit ARGB.
    const uchar *m_plainBits = nullptr;
    qsizetype m_stride;
    QPointF m_last;
    QRgb m_forcedAlpha;
    bool m_isPremultiplied;
};

} // namespace fliptile::vision
