#include "ui/pages/play/legend.h"

#include "ui/paint/scenepainter.h"
#include "ui/paint/tiles.h"
#include "ui/widgets/labels.h"

#include <QPainter>

namespace fliptile {

namespace {

constexpr int tileSide = 20;
constexpr int space = 6;

} // namespace

Legend::Legend()
{
    setObjectName("legend");
    setFont(fontFor(LabelLook::Aside, font()));
}

void Legend::present(int colors, Tile tile)
{
    if (std::exchange(m_tile, tile) != tile)
        update();
    setHidden(colors == 2 && currentTheme().lamps);
    QStringList names = colors == 2 ? QStringList{tr("unlit"), tr("lit")}
                                    : QStringList{tr("unlit  →"), tr("lit  →"), tr("diamond  →  unlit")};
    if (colors > 3) {
        names = QStringList(colors, QStringLiteral("→"));
        names.last() += QLatin1String("  0");
    }
    if (std::exchange(m_names, names) == names)
        return;
    setAccessibleName(colors > 3 ? tr("A press adds 1, and after %1 comes 0").arg(colors - 1) : names.join(u' '));
    updateGeometry();
    update();
}

QSize Legend::sizeHint() const
{
    int width = 0;
    for (const QString &name : m_names)
        width += tileSide + 2 * space + fontMetrics().horizontalAdvance(name);
    return {width, std::max(tileSide + 2, fontMetrics().height())};
}

void Legend::paintEvent(QPaintEvent *)
{
    const Theme &theme = currentTheme();
    QPainter painter(this);
    int x = 1;
    for (int value = 0; value < m_names.size(); ++value) {
        const QRectF tile(x, (height() - tileSide) / 2.0, tileSide, tileSide);
        drawTray(painter, tile.adjusted(-1, -1, 1, 1), 5, theme);
        tiles::drawFace(painter, tile,
                        {.value = static_cast<Grid::Value>(value),
                         .colors = static_cast<Grid::Value>(m_names.size()),
                         .tile = m_tile},
                        theme);
        painter.setPen(theme.mutedText);
        painter.drawText(rect().adjusted(x + tileSide + space, 0, 0, 0), Qt::AlignVCenter, m_names[value]);
        x += tileSide + 2 * space + fontMetrics().horizontalAdvance(m_names[value]);
    }
}

} // namespace fliptile
