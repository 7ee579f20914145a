#pragma once

#include "solver/puzzle/puzzle.h"

#include <optional>
#include <stop_token>

namespace fliptile {

/// A solvable puzzle that differs from this one in the colours or numbers of few cells: of one, wherever one is enough.
/// Without numbers, that one leaves it unsolved if there is a choice. A solvable puzzle comes back unchanged. Nothing
/// if `stop` is requested first.
std::optional<Puzzle> repairPuzzle(const Puzzle &puzzle, const std::stop_token &stop = {});

} // namespace fliptile
