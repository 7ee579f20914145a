#pragma once

#include "game/levels/lesson.h"
#include "solver/explain/method.h"

/// Lessons that are made for the board in play. They use practice boards only, and give away nothing of its plan.
namespace fliptile {

/// Plays a chase from the position, towards this target.
Lesson chaseWalkthrough(const Target &target, Direction direction);

/// Shows how the card is found: what single starting cells do, and then each of `lines` in turn.
Lesson methodWalkthrough(const Method &method, std::span<const Method::Entry> lines);

} // namespace fliptile
