#pragma once

#include "solver/search/scan/binarykernels.h"

#include <array>

/// The six levels across 64 groups, on halves of scores, which nearly always fit in bytes. That doubles the lanes.
///
/// The first level halves, and is exact but for a rounding that is known beforehand. The others saturate. Once a value
/// has, so has one of the two that come from it, since the larger of |a + b| and |a - b| is at least |a|. So a strip
/// whose last values are all clear of a byte's limits is exact, and any other is left to the 16-bit loop.
namespace fliptile::kernels {

/// For each group, how far twice a half lies above its score. It is the same in every block.
using Rounding = std::array<int, Groups::many>;
Rounding roundingOf(const Groups &groups);

/// Whether, on a random board, few scores reach the floor and hardly any are too large.
bool suitsHalves(std::size_t termCount, int floor);

/// As siftStrips(), from `first` on. Stops at the first strip that saturates, and returns its place, or else the size
/// of a group.
std::size_t siftHalves(const Groups &groups, const Rounding &rounding, std::span<const std::int8_t> table,
                       std::size_t first, Sieve &sieve);

} // namespace fliptile::kernels
