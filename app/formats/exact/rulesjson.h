#pragma once

#include "solver/puzzle/rules.h"

#include <QJsonObject>

#include <variant>

/// Rules as members of a JSON object: the one codec for `.fliptile` files, the saved state and the levels. What belongs
/// to one board, such as links, holes and numbers, goes with that board.
namespace fliptile {

/// A member whose value is none of those that its key can have.
struct BadMember {
    QLatin1StringView key;
    QString expected; ///< translated, such as "true or false"
};

/// A member that is absent has its classic value.
std::variant<Rules, BadMember> rulesFromJson(const QJsonObject &object);

/// Every member, in the order in which a file lists them.
std::vector<std::pair<QLatin1StringView, QJsonValue>> rulesToJson(const Rules &rules);

} // namespace fliptile
