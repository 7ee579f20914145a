#pragma once

#include <QString>

namespace fliptile {
class BoardWidget;
struct Scene;
} // namespace fliptile

/// Presents each BoardWidget to screen readers as a table of cells that can be pressed.
namespace fliptile::accessibility {

void install();

void reportCursor(BoardWidget &board);
void reportChanges(BoardWidget &board, const Scene &before);
void reportReset(BoardWidget &board);
void announce(BoardWidget &board, const QString &text);

} // namespace fliptile::accessibility
