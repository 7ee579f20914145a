#pragma once

#include "formats/common/faults.h"
#include "formats/exact/rulesjson.h"

#include <QJsonObject>
#include <QVarLengthArray>

namespace fliptile::reading {

/// One JSON object of a .fliptile file. Its refusals name it, since Qt's parser keeps no lines.
class Members
{
public:
    /// `number` counts puzzles from 1, and is 0 for any other object.
    Members(const QJsonValue &value, qsizetype number) : m_object(value.toObject()), m_number(number) {}

    [[nodiscard]] bool has(QLatin1StringView key) const { return m_object.contains(key); }

    /// Undefined if the key is absent.
    QJsonValue take(QLatin1StringView key)
    {
        QJsonValue value = m_object.value(key);
        if (!value.isUndefined())
            m_taken.append(key);
        return value;
    }

    std::string takeTitle()
    {
        const QJsonValue title = take(QLatin1StringView("title"));
        require(title.isUndefined() || title.isNull() || title.isString(), QLatin1StringView("title"),
                [] { return Formats::tr("a string"); });
        return title.toString().toStdString();
    }

    Rules takeRules()
    {
        static const auto members = rulesToJson({});
        for (const auto &member : members)
            take(member.first);
        std::variant<Rules, BadMember> rules = rulesFromJson(m_object);
        if (const auto *bad = std::get_if<BadMember>(&rules))
            require(false, bad->key, [bad] { return bad->expected; });
        return std::get<Rules>(std::move(rules));
    }

    template <typename Expected>
    void require(bool holds, QLatin1StringView key, Expected expected) const
    {
        if (!holds)
            refuseHere(Formats::tr("\"%1\" must be %2").arg(key, expected()));
    }

    /// A misspelt key would otherwise drop a rule without a word.
    void refuseKeysNotTaken() const
    {
        for (auto member = m_object.begin(); m_taken.size() != m_object.size() && member != m_object.end(); ++member) {
            if (!m_taken.contains(member.key()))
                refuseHere(Formats::tr("the key %1 is unknown").arg(excerpt(member.key().toStdString())));
        }
    }

    [[noreturn]] void refuseHere(const QString &cause) const
    {
        refuse(m_number == 0 ? cause : Formats::tr("puzzle %1: %2").arg(QString::number(m_number), cause));
    }

private:
    const QJsonObject m_object;
    qsizetype m_number;
    QVarLengthArray<QLatin1StringView, 12> m_taken;
};

} // namespace fliptile::reading
