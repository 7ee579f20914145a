// Debian's Qt has these functions only for the types of libstdc++.

#include <QBrush>
#include <QByteArray>
#include <QJsonObject>

std::string QByteArray::toStdString() const
{
    return {constData(), static_cast<std::size_t>(size())};
}

QByteArray QByteArray::fromStdString(const std::string &s)
{
    return {s.data(), static_cast<qsizetype>(s.size())};
}

QJsonObject::QJsonObject(std::initializer_list<std::pair<QString, QJsonValue>> args) : QJsonObject()
{
    for (const auto &[key, value] : args)
        insert(key, value);
}

void QGradient::setStops(const QGradientStops &stops)
{
    for (const auto &[place, color] : stops)
        setColorAt(place, color);
}
