#pragma once

#include "game/progress.h"
#include "game/settings.h"

#include <QJsonObject>

/// The content of progress.json and settings.json, as docs/saved-state.md describes it.
namespace fliptile::json {

Progress toProgress(const QJsonObject &object);
QJsonObject fromProgress(const Progress &progress);

/// A setting that is missing keeps its default.
Settings toSettings(const QJsonObject &stored);
QJsonObject fromSettings(const Settings &settings);

} // namespace fliptile::json
