#pragma once

#include "solver/generate.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

namespace fliptile {

enum class ThemeChoice : std::uint8_t { System, Light, Dark, HighContrast };

/// The playback speeds on offer, in presses a second.
inline constexpr std::array<double, 7> playbackSpeeds{0.5, 1, 2, 4, 8, 20, 60};

/// The player's choices, and the window's place.
struct Settings {
    ThemeChoice theme = ThemeChoice::System;
    QString language; ///< a catalogue's name, such as "zh_CN"; empty to follow the system
    bool reducedMotion = false;
    bool soundOn = true;
    bool plainTiles = false; ///< black and white tiles in place of lamps
    bool clockShown = true;
    bool methodShown = true; ///< otherwise the method card is folded to its heading
    int playbackSpeed = 2;   ///< an index into playbackSpeeds
    Recipe recipe;           ///< the last choices in free play
    QStringList recentFiles;
    QString lastFolder;
    QByteArray windowGeometry;

    friend bool operator==(const Settings &, const Settings &) = default;
};

} // namespace fliptile
