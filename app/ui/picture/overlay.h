#pragma once

#include "game/picture/tracing.h"
#include "ui/paint/scene.h"

class QPainter;

namespace fliptile {

/// A picture that stands in for a scene's cells.
struct Backdrop {
    /// What the mouse and the arrow keys move.
    enum class Handling : std::uint8_t { Cells, Corners, Lights };

    /// With no grid and no lights, there are no cells yet.
    std::shared_ptr<const Tracing> tracing;
    Handling handling = Handling::Cells;
    std::vector<Placement> candidates;
    std::vector<Cell> changed; ///< by the last press
    bool showsLinks = false;   ///< all of them, beside those of the scene's `linksFrom`

    [[nodiscard]] bool hasCells() const { return tracing->grid || !tracing->lights.empty(); }
};

/// Draws how each cell was read, the links and the plan over the picture. Each mark has a dark edge, so that it shows
/// on any picture.
void drawOverlay(QPainter &painter, const Backdrop &backdrop, const Scene &scene, const QTransform &toDevice);
/// The lines of a grid, with a handle at each corner.
void drawCorners(QPainter &painter, const Placement &grid, std::optional<int> chosen, const QTransform &toDevice);
void drawCrosshair(QPainter &painter, QPointF point);
/// The small tile that says which colour a cell was read as.
void drawChip(QPainter &painter, const QRectF &square, int value, int colors);

} // namespace fliptile
