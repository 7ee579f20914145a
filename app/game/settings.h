#pragma once

#include "solver/generator.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

namespace fliptile {

enum class ThemeChoice : std::uint8_t { System, Light, Dark, HighContrast };

/// The player's choices, and the window's place.
struct Settings {
    ThemeChoice theme = ThemeChoice::System;
    QString language; ///< a catalogue's name, such as "zh_CN"; empty to follow the system
    bool reducedMotion = false;
    bool clockShown = true;
    int playbackSpeed = 2; ///< an index into Hints::speeds
    Recipe recipe;         ///< the last choices in New game
    QStringList recentFiles;
    QString lastFolder;
    QByteArray windowGeometry;

    friend bool operator==(const Settings &, const Settings &) = default;
};

} // namespace fliptile
