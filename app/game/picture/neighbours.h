#pragma once

#include "solver/puzzle/rules.h"

#include <QPointF>

namespace fliptile {

/// Links each light to itself and to those next to it, be they in a row, a ring or a cluster, in whatever order they
/// are given. No two may be at the same point.
Links linksByPosition(std::span<const QPointF> lights);
/// Links each light to itself and to the ones before and after it. In a ring, the first comes after the last.
Links linksInOrder(int count, bool isRing);

} // namespace fliptile
