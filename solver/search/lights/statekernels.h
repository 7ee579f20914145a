#pragma once

#include <array>
#include <cstdint>
#include <vector>

/// The inner loop of StateWalk, compiled for several instruction sets.
namespace fliptile::kernels {

inline constexpr int stateLanes = 16;
inline constexpr std::uint8_t unreached = 255;

/// For states that differ only in their lowest digits, the fewest presses so far.
struct alignas(stateLanes) StateLine {
    std::array<std::uint8_t, stateLanes> presses;
};
/// For the same states, the number of the cell that last made those fewer.
struct alignas(stateLanes) CauseLine {
    std::array<std::uint16_t, stateLanes> cells;
};

/// Some presses of one cell, as the state that each state is reached from: by lane, by line within a page, and by page.
struct StateMove {
    StateLine lanes{};
    std::vector<std::uint32_t> lines;
    std::vector<std::uint32_t> pages;
    std::uint8_t presses = 1;
    std::uint16_t cell = 0;
};

/// Takes the move wherever that gives a state of the page fewer presses. The cell must be the highest so far.
void relax(const StateMove &move, std::size_t page, StateLine *states, CauseLine *causes);

} // namespace fliptile::kernels
