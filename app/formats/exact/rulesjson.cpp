#include "formats/exact/rulesjson.h"

#include "formats/common/messages.h"

#include <QJsonArray>
#include <QStringList>

namespace fliptile {

using namespace Qt::StringLiterals;

namespace {

std::optional<Shape> shapeFromJson(const QJsonValue &value)
{
    if (!value.isArray())
        return Shape::named(value.toString().toStdString());
    QStringList rows;
    for (const QJsonArray list = value.toArray(); const auto &row : list) {
        if (rows.size() == Shape::mostSide || row.toString().contains(u'/'))
            return std::nullopt;
        rows << row.toString();
    }
    return Shape::drawn(rows.join(u'/').toStdString());
}

QJsonValue shapeToJson(Shape shape)
{
    if (shape.isDrawn())
        return QJsonArray::fromStringList(QString::fromStdString(shape.picture()).split(u'/'));
    return QLatin1StringView(shape.name().data(), std::ssize(shape.name()));
}

QString expectedShape(const QJsonValue &found)
{
    if (found.isArray()) {
        return Formats::tr("a picture: rows of 0s and 1s, with at least one 1, and with odd sides up to %1")
            .arg(Shape::mostSide);
    }
    std::vector<std::string_view> names;
    for (const Shape known : Shape::all()) {
        if (!known.isLinks())
            names.push_back(known.name());
    }
    return Formats::tr("%1, or a list of rows").arg(quotedChoices(names));
}

} // namespace

std::variant<Rules, BadMember> rulesFromJson(const QJsonObject &object)
{
    Rules rules;
    if (const QJsonValue shape = object.value("shape"_L1); !shape.isUndefined()) {
        const std::optional<Shape> known = shapeFromJson(shape);
        if (!known)
            return BadMember{"shape"_L1, expectedShape(shape)};
        rules.shape = *known;
    }
    if (const QJsonValue wrap = object.value("wrap"_L1); !wrap.isUndefined()) {
        if (!wrap.isBool())
            return BadMember{"wrap"_L1, Formats::tr("true or false")};
        rules.wrap = wrap.toBool();
    }
    if (const QJsonValue colors = object.value("colors"_L1); !colors.isUndefined()) {
        rules.colors = colors.toInt();
        if (rules.colors < fewestColors || rules.colors > mostColors)
            return BadMember{"colors"_L1, Formats::tr("a number from %1 to %2").arg(fewestColors).arg(mostColors)};
    }
    return rules;
}

std::vector<std::pair<QLatin1StringView, QJsonValue>> rulesToJson(const Rules &rules)
{
    // The binding names every field, so that a new one does not compile until it has been thought of here. Those
    // after the colours belong to one board.
    const auto &[shape, wrap, colors, stencils, links, holes, switches, locked, numbers] = rules;
    return {{"shape"_L1, shapeToJson(shape)}, {"wrap"_L1, wrap}, {"colors"_L1, colors}};
}

} // namespace fliptile
