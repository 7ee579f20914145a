#include "ui/pages/coach/cardline.h"

#include "ui/paint/scenepainter.h"
#include "ui/widgets/labels.h"

#include <QPainter>

namespace fliptile {

namespace {

/// In cells.
constexpr qreal longestSide = 12.5;
/// In pixels: from one cell to the next, from the cells to the tray's edge, and from there to the mark.
constexpr qreal smallestPitch = BoardPlacement::smallestTile;
constexpr qreal largestPitch = 17;
constexpr qreal rim = 2;
constexpr qreal margin = 3;
/// So wide, three boards stand side by side in the panel.
constexpr qreal usualWidth = 84;
/// What a flow of them may take from each.
constexpr qreal slack = 12;

qreal pitchOf(const Scene &scene)
{
    // Where a cell may need several presses, its dot has a digit on it.
    return scene.colors > 2
               ? largestPitch
               : std::clamp(std::floor(usualWidth / scene.geometry.bounds().width()), smallestPitch, largestPitch);
}

} // namespace

CardLine::CardLine()
{
    setObjectName("cardLine");
    setFont(fontFor(LabelLook::Aside, font()));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

Scene CardLine::sceneOf(const Puzzle &puzzle, Board leftovers, const Plan &start)
{
    Scene scene = Scene::of(std::move(leftovers), puzzle);
    scene.annotation.dots = start;
    return scene;
}

bool CardLine::canShow(const Puzzle &puzzle)
{
    const QRectF bounds = Geometry::of(puzzle).bounds();
    return std::max(bounds.width(), bounds.height()) <= longestSide;
}

void CardLine::present(Scene scene, const QString &caption, bool isMarked)
{
    m_scene = std::move(scene);
    m_caption = caption;
    m_isMarked = isMarked;
    updateGeometry();
    update();
}

QSizeF CardLine::boardSize() const
{
    return m_scene.geometry.bounds().size() * pitchOf(m_scene) + 2 * QSizeF(rim, rim);
}

QSize CardLine::sizeHint() const
{
    return (markSize() + QSizeF(slack, 0)).toSize();
}

QSizeF CardLine::markSize() const
{
    const QSizeF board = boardSize();
    const QSizeF content(std::max<qreal>(board.width(), fontMetrics().horizontalAdvance(m_caption)),
                         board.height() + (m_caption.isEmpty() ? 0 : fontMetrics().height()));
    return content + 2 * QSizeF(margin, margin);
}

void CardLine::paintEvent(QPaintEvent *)
{
    const Theme &theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_isMarked) {
        painter.setPen(QPen(theme.accent, 2));
        painter.setBrush(mixed(theme.accent, theme.surface, 0.85F));
        const qreal inset = 1 + std::max(width() - markSize().width(), 0.0) / 2;
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, 1, -inset, -1), 8, 8);
    }
    painter.setPen(m_isMarked ? palette().color(QPalette::WindowText) : theme.mutedText);
    painter.drawText(QRectF(rect()).adjusted(0, 0, 0, 1 - margin), Qt::AlignHCenter | Qt::AlignBottom, m_caption);

    // The board is painted in the device's own pixels, and gives way in a narrow panel.
    const qreal ratio = devicePixelRatioF();
    const QSizeF size = boardSize() * std::min(1.0, width() / boardSize().width());
    const QRectF tray(QPointF((width() - size.width()) / 2, margin) * ratio, size * ratio);
    painter.scale(1 / ratio, 1 / ratio);
    drawTray(painter, tray, 5 * ratio, theme);
    ScenePainter().paint(painter, m_scene, theme,
                         BoardPlacement::fitted(m_scene.geometry, tray, pitchOf(m_scene) * ratio), tray, ratio);
}

} // namespace fliptile
