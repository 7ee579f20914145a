#pragma once

#include "game/picture/namedrules.h"

/// The player's answers about a picture. Each keeps the puzzle and its tracing in step.
namespace fliptile::edits {

/// The doubtful cells are right as they now stand.
Traced withCellsConfirmed(Traced traced);
/// Every light in this colour or, with none, all alike.
Traced withGoal(Traced traced, std::optional<int> color);
Traced withRule(Traced traced, Rules rules);
/// Renumbers the colours, so that `order[0]` becomes 0, and so on.
Traced withOrder(Traced traced, std::span<const int> order);
/// Keeps the goal's colour, if that is still there. A cell whose own is not becomes doubtful.
Traced withColorCount(Traced traced, int colors);

/// A board of one light, placed by hand.
Traced firstLight(QImage picture, QPointF point);
/// These do nothing where two lights would meet.
Traced withLightAdded(Traced traced, QPointF point);
Traced withLightMoved(Traced traced, Cell light, QPointF point);
/// There must be another.
Traced withoutLight(const Traced &traced, Cell light);
/// Moves a light on or back by one state. Until the player has counted the states, there are as many as the lights
/// show.
Traced withLightAdvanced(Traced traced, Cell light, int step);

/// The tracing must be learning.
Findings findingsOf(const Traced &traced);
/// Names the cell of the last press if that is clear, and ends the learning if the rule is.
Traced withLearningAdvanced(Traced traced, std::optional<Cell> pointed = {});
/// The player says which cell the last press was or, with none, that it was no single press.
Traced withPressedCell(Traced traced, std::optional<Cell> cell);

} // namespace fliptile::edits
