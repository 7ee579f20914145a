#pragma once

#include "game/progress/settings.h"

#include <QColor>
#include <QPalette>

namespace fliptile {

/// Every colour of the window and the board.
struct Theme {
    QColor window;
    QColor surface; ///< buttons, fields and cards
    QColor line;    ///< dividers and the edges of buttons
    QColor text;
    QColor mutedText;
    QColor accent; ///< focus and whatever is switched on
    QColor accentText;
    QColor star;
    QColor warning;

    QColor tray; ///< the ground under a board
    QColor trayText;
    QColor trayAccent; ///< the cursor, and what the coach draws
    QColor litLight;   ///< a lit cell shades from this to litDeep
    QColor litDeep;
    QColor unlit;
    QColor unlitEdge;
    QColor third; ///< the diamond of the third colour
    QColor glow;  ///< around lit cells; transparent for none
    /// A mark is drawn in both, so that one of the two stands out on any cell.
    QColor markLight;
    QColor markDark;
    bool grey = false;  ///< for a printer with no colours
    bool lamps = false; ///< lit cells are bright lights, not dark tiles

    /// The flat colour of a cell with this value, on a board of so many colours.
    [[nodiscard]] QColor fillOf(int value, int colors) const;
    /// Whichever colour of a mark stands out on such a cell.
    [[nodiscard]] QColor inkOn(int value, int colors = 2) const;
    [[nodiscard]] QPalette palette() const;
    /// The same colours without shading or glow.
    [[nodiscard]] Theme flattened() const;
    /// The same window, with black and white tiles in place of lamps.
    [[nodiscard]] Theme withPlainTiles() const;

    static const Theme &light();
    static const Theme &dark();
    static const Theme &highContrast();
    /// Black and white, for printing.
    static const Theme &paper();

    friend bool operator==(const Theme &, const Theme &) = default;
};

/// Like the palette, the theme belongs to the whole application.
void applyTheme(ThemeChoice choice, bool plainTiles);
/// What the desktop says that it prefers, if it says. If that is news, the windows get a ThemeChange event.
void setDesktopIsDark(std::optional<bool> isDark);
const Theme &currentTheme();

QColor mixed(const QColor &from, const QColor &to, float share);

} // namespace fliptile
