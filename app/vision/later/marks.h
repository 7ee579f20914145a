#pragma once

#include "vision/cells/colorlooks.h"

#include <span>

namespace fliptile::vision {

/// Whether the cells carry marks of their own, such as diagrams of what a press changes, and those that are seen now
/// are no more like their earlier ones than like any other cell's.
[[nodiscard]] bool haveOtherMarks(std::span<const Example> seen, const ColorLooks &looks);

} // namespace fliptile::vision
