#pragma once

#include "formats/common/names.h"
#include "game/storage/work.h"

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

/// A key that would not be written back may change what the others mean, as a new rule does.
void requireNoOtherKeys(const QJsonValue &stored, const QJsonObject &known);

int toInt(const QJsonValue &value, int least = 0, int most = std::numeric_limits<int>::max() - 1);
bool toBool(const QJsonValue &value);
/// False if the key is absent.
bool toFlag(const QJsonValue &value);
QString toString(const QJsonValue &value);
QStringList toStrings(const QJsonValue &value);
QJsonArray toArray(const QJsonValue &value);
QJsonObject toObject(const QJsonValue &value);
QDate toDate(const QJsonValue &value);

/// Passes each object to `take`, which may throw Damaged without costing the others. Returns whether all were whole.
bool takeWhole(const QJsonArray &objects, const std::function<void(const QJsonObject &)> &take);

std::chrono::milliseconds toTime(const QJsonValue &value);
QJsonValue fromTime(std::chrono::milliseconds time);

/// An enumeration is stored by name; `names` lists them in the order of its values.
template <typename Enum>
Enum toEnum(const QJsonValue &value, std::span<const std::string_view> names)
{
    if (const std::optional<Enum> named = valueNamed<Enum>(toString(value).toStdString(), names))
        return *named;
    throw Damaged();
}

template <typename Enum, std::size_t count>
QJsonValue fromEnum(Enum value, const std::array<std::string_view, count> &names)
{
    return QString::fromStdString(std::string(nameOf(value, names)));
}

inline constexpr std::array<std::string_view, 7> helpNames{"none",      "clues",      "presses-left", "row",
                                                           "next-cell", "whole-plan", "playback"};

/// The rules are members of an object that may have others.
Rules toRules(const QJsonValue &value);
QJsonObject withRules(QJsonObject object, const Rules &rules);

Result toResult(const QJsonValue &value);
QJsonObject fromResult(const Result &result);

Recipe toRecipe(const QJsonValue &value);
QJsonObject fromRecipe(const Recipe &recipe);

/// A pack's title and symbols.
Pack toPack(const QJsonValue &value, std::vector<Puzzle> puzzles);
QJsonObject fromPack(const Pack &pack);

/// All of a shelved pack but its puzzles.
ShelvedPack toShelved(const QJsonValue &value, std::vector<Puzzle> puzzles, const WorkId &id, int unread = 0);
QJsonObject fromShelved(const ShelvedPack &shelved);

/// All of a game but its puzzle.
Game toGame(const QJsonObject &object, const PackPointer &pack, int index);
QJsonObject fromGame(const Game &game);

} // namespace fliptile::json
