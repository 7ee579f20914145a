#pragma once

#include "vision/grid/lattice.h"
#include "vision/grid/planes.h"

#include <QPointF>
#include <QTransform>

#include <array>

namespace fliptile::vision {

/// How nearly the members of a lattice have their edges in the same places, whatever their colours: close to 1 for the
/// tiles of a board, and far less for letters or specks that line up by chance.
[[nodiscard]] double likenessOf(const Lattice &lattice, const Planes &planes);

/// The lattice's extent, with the rows and columns around it that look like more of its members. They may be cut off
/// by the picture's edge, or too faint to have been made out.
[[nodiscard]] QRect reachOf(const Lattice &lattice, const Planes &planes);

/// Whether two colours are the same but for noise and JPEG's ripples.
[[nodiscard]] bool areAlike(const std::array<int, 3> &a, const std::array<int, 3> &b);

/// Whether the cell with this centre is of one colour. Its very middle, which may hold a symbol, is left out.
[[nodiscard]] bool isPlain(const QTransform &toPicture, QPointF centre, const Planes &planes);

} // namespace fliptile::vision
