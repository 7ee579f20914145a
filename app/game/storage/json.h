#pragma once

#include "game/result.h"
#include "solver/generator.h"

#include <QDate>
#include <QJsonArray>
#include <QJsonObject>

#include <array>
#include <limits>
#include <span>
#include <stdexcept>

/// The pieces that the saved files share. Every reader throws Damaged on a value that it cannot take.
namespace fliptile::json {

struct Damaged : std::runtime_error {
    Damaged() : std::runtime_error("a saved file is damaged") {}
};

void require(bool condition);

int toInt(const QJsonValue &value, int least = 0, int most = std::numeric_limits<int>::max() - 1);
bool toBool(const QJsonValue &value);
QString toString(const QJsonValue &value);
QJsonArray toArray(const QJsonValue &value);
QJsonObject toObject(const QJsonValue &value);
QDate toDate(const QJsonValue &value);

std::chrono::milliseconds toTime(const QJsonValue &value);
QJsonValue fromTime(std::chrono::milliseconds time);

/// An enumeration is stored by name; `names` lists them in the order of its values.
int toIndex(const QJsonValue &value, std::span<const char *const> names);

template <typename Enum>
Enum toEnum(const QJsonValue &value, std::span<const char *const> names)
{
    return static_cast<Enum>(toIndex(value, names));
}

template <typename Enum>
QJsonValue fromEnum(Enum value, std::span<const char *const> names)
{
    return QLatin1String(names[static_cast<std::size_t>(value)]);
}

inline constexpr std::array helpNames{"none", "presses-left", "row", "next-cell", "whole-plan", "playback"};
inline constexpr std::array shapeNames{"cross", "diagonal", "per-cell"};

Result toResult(const QJsonValue &value);
QJsonObject fromResult(const Result &result);

Recipe toRecipe(const QJsonValue &value);
QJsonObject fromRecipe(const Recipe &recipe);

} // namespace fliptile::json
