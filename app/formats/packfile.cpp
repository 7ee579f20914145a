#include "formats/packfile.h"

#include "formats/common/messages.h"
#include "formats/io/filenames.h"
#include "formats/io/readfile.h"
#include "formats/reader.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace fliptile {

namespace {

/// Each member of an object has one colon outside any string.
qsizetype countMembers(const QByteArray &json)
{
    qsizetype members = 0;
    bool inString = false;
    for (qsizetype index = 0; index < json.size(); ++index) {
        if (json[index] == '\\')
            ++index;
        else if (json[index] == '"')
            inString = !inString;
        else if (json[index] == ':' && !inString)
            ++members;
    }
    return members;
}

} // namespace

std::variant<Document, ReadError> readPackToChange(const QString &path)
{
    if (!fileExists(path))
        return Document{.title = QFileInfo(path).completeBaseName().toStdString()};
    if (!isOrdinaryFile(path))
        return ReadError{.cause = Formats::tr("it is not an ordinary file")};
    const InputResult input = readInput(path);
    if (const auto *error = std::get_if<ReadError>(&input))
        return *error;
    const auto &bytes = std::get<QByteArray>(input);
    ReadResult result = readBoards(bytes);
    if (const auto *error = std::get_if<ReadError>(&result))
        return *error;
    auto *reading = std::get_if<Reading>(&result);
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    if (!reading || json[u"format"] != QLatin1String("fliptile"))
        return ReadError{.cause =
                             Formats::tr("it is not a Fliptile pack and nothing else, so some of it would be lost")};
    if (reading->document.history)
        return ReadError{.cause = Formats::tr("it holds a game, whose moves would be lost")};
    // Of two members with one key, the parser silently keeps the last.
    if (countMembers(bytes) != countMembers(json.toJson(QJsonDocument::Compact)))
        return ReadError{.cause = Formats::tr("it gives a key twice, and one of the two would be lost")};
    return std::move(reading->document);
}

} // namespace fliptile
