#pragma once

#include "formats/common/faults.h"

namespace fliptile::reading {

/// Graphs, each as `N M` and then M pairs of lights, from 1. A press changes a light and those that are joined to it.
DeferredDocument readEdges(const QByteArray &tidy, Notes &notes, const std::stop_token &stop);

} // namespace fliptile::reading
