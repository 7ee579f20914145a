#include "game/storage/tracingfile.h"

#include "game/picture/tracing.h"
#include "game/storage/json.h"
#include "game/storage/statefile.h"
#include "vision/picturefile.h"

#include <QBuffer>

namespace fliptile {

using namespace json;

namespace {

constexpr std::array<std::pair<QStringView, bool Tracing::Known::*>, 4> knownKeys{{{u"colors", &Tracing::Known::colors},
                                                                                   {u"goal", &Tracing::Known::goal},
                                                                                   {u"order", &Tracing::Known::order},
                                                                                   {u"rule", &Tracing::Known::rule}}};

QByteArray pngOf(const QImage &picture)
{
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

/// After its pixels, so that a picture which is there already need not be compressed again.
QString fileNameOf(const QImage &picture)
{
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    const QByteArrayView bytes(pixels.constBits(), pixels.sizeInBytes());
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex()) + ".png";
}

template <typename Range, typename Convert>
QJsonArray arrayOf(const Range &range, Convert convert)
{
    QJsonArray array;
    for (const auto &each : range)
        array.append(convert(each));
    return array;
}

template <typename Convert>
auto listOf(const QJsonValue &value, Convert convert)
{
    std::vector<std::invoke_result_t<Convert, QJsonValue>> list;
    for (const QJsonArray array = toArray(value); const auto &each : array)
        list.push_back(convert(each));
    return list;
}

QJsonArray fromPoint(QPointF point)
{
    return {point.x(), point.y()};
}

QPointF toPoint(const QJsonValue &value)
{
    constexpr double farthest = 1e7;
    require(std::abs(value[0].toDouble(farthest)) < farthest && std::abs(value[1].toDouble(farthest)) < farthest);
    return {value[0].toDouble(), value[1].toDouble()};
}

QSize toPictureSize(const QJsonValue &width, const QJsonValue &height)
{
    const QSize size(toInt(width, 1), toInt(height, 1));
    require(!refusalOf(size));
    return size;
}

QJsonObject fromLearning(const Learning &learning, Size size)
{
    const auto fromChange = [size](const ColorChange &change) {
        return QJsonArray{size.indexOf(change.cell), change.from, change.to};
    };
    const auto fromPress = [&](const SeenPress &press) {
        return QJsonObject{{"cell", size.indexOf(press.cell)},
                           {"changes", arrayOf(press.changes, fromChange)},
                           {"certain", press.isCertain}};
    };
    QJsonObject object{{"presses", arrayOf(learning.presses, fromPress)}, {"waitsForOrder", learning.waitsForOrder}};
    if (learning.before)
        object[u"before"] = arrayOf(learning.before->values(), [](int value) { return value; });
    return object;
}

Cell toCellOf(const QJsonValue &value, const Puzzle &puzzle)
{
    return puzzle.board.size().cellAt(toInt(value, 0, puzzle.board.size().cellCount() - 1));
}

Learning toLearning(const QJsonValue &value, const Puzzle &puzzle)
{
    const auto toColor = [&](const QJsonValue &each) {
        return static_cast<Grid::Value>(toInt(each, 0, puzzle.rules.colors - 1));
    };
    const auto toChange = [&](const QJsonValue &each) {
        return ColorChange{toCellOf(each[0], puzzle), toColor(each[1]), toColor(each[2])};
    };
    const auto toPress = [&](const QJsonValue &each) {
        return SeenPress{toCellOf(each[u"cell"], puzzle), listOf(each[u"changes"], toChange), toBool(each[u"certain"])};
    };
    Learning learning{listOf(value[u"presses"], toPress), {}, toBool(value[u"waitsForOrder"])};
    if (!value[u"before"].isUndefined()) {
        std::vector<Grid::Value> values = listOf(value[u"before"], toColor);
        require(values.size() == puzzle.board.values().size());
        learning.before = Board(puzzle.board.size(), std::move(values));
    }
    return learning;
}

constexpr int readAsHole = -1;

/// Each cell that the player has corrected, with what it was read as.
QJsonArray misreadingsOf(const Tracing &tracing, const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    QJsonArray misread;
    for (int index = 0; tracing.asRead.size() == size && index < size.cellCount(); ++index) {
        const Cell cell = size.cellAt(index);
        const int read = tracing.holesAsRead.contains(cell) ? readAsHole : tracing.asRead.at(cell);
        if (read != (puzzle.rules.holes.contains(cell) ? readAsHole : puzzle.board.at(cell)))
            misread.append(QJsonArray{index, read});
    }
    return misread;
}

void readMisreadings(Tracing &tracing, const QJsonValue &stored, const Puzzle &puzzle)
{
    for (const QJsonArray misread = stored.toArray(); const auto &entry : misread) {
        const QJsonValue each = entry;
        const Cell cell = toCellOf(each[0], puzzle);
        const int read = toInt(each[1], readAsHole, mostColors - 1);
        tracing.asRead.set(cell, std::max(read, 0));
        tracing.holesAsRead = tracing.holesAsRead.with(puzzle.board.size(), cell, read == readAsHole);
    }
}

void readLayout(Tracing &tracing, const QJsonValue &stored, Size size)
{
    if (stored[u"corners"].isUndefined()) {
        tracing.lights = listOf(stored[u"lights"], toPoint);
        return require(size == Size{1, static_cast<int>(tracing.lights.size())});
    }
    const std::vector<QPointF> corners = listOf(stored[u"corners"], toPoint);
    require(corners.size() == 4);
    tracing.grid = {{corners[0], corners[1], corners[2], corners[3]}, size, toBool(stored[u"hex"])};
    tracing.isGridFound = toBool(stored[u"found"]);
    require(tracing.grid->toPicture().has_value());
}

} // namespace

std::variant<QJsonObject, SaveError> writeTracing(const QDir &folder, const Tracing &tracing, const Puzzle &puzzle)
{
    const Tracing kept = tracing.cutToBoard(puzzle.rules.holes);
    const QImage picture = kept.picture.convertToFormat(QImage::Format_ARGB32);
    const QString name = fileNameOf(picture);
    if (!folder.exists(name)) {
        if (const std::optional<SaveError> error = saveStoredFile(folder.filePath(name), pngOf(picture)))
            return *error;
    }
    const Size size = puzzle.board.size();
    QJsonObject known;
    for (const auto &[key, flag] : knownKeys)
        known[key] = kept.known.*flag;
    QJsonObject object{
        {"file", name},
        {"size", QJsonArray{picture.width(), picture.height()}},
        {"whole", QJsonArray{kept.wholeSize.width(), kept.wholeSize.height()}},
        {"cut", QJsonArray{kept.cut.x(), kept.cut.y(), kept.cut.width(), kept.cut.height()}},
        {"palette", arrayOf(kept.palette, [](const QColor &color) { return color.name(); })},
        {"swatches",
         arrayOf(kept.swatches, [](const QImage &each) { return QString::fromLatin1(pngOf(each).toBase64()); })},
        {"doubtful", arrayOf(kept.doubtful, [size](Cell cell) { return size.indexOf(cell); })},
        {"misread", misreadingsOf(kept, puzzle)},
        {"clear", kept.isClear},
        {"showsColors", kept.showsColors},
        {"known", known},
        {"ruleInDoubt", kept.isRuleInDoubt},
        {"learntFrom", kept.learntFrom}};
    if (kept.grid) {
        object[u"corners"] = arrayOf(kept.grid->corners, fromPoint);
        object[u"hex"] = kept.grid->isHex;
        object[u"found"] = kept.isGridFound;
    } else {
        object[u"lights"] = arrayOf(kept.lights, fromPoint);
    }
    if (kept.learning)
        object[u"learning"] = fromLearning(*kept.learning, size);
    return object;
}

StoredTracing readTracing(const QDir &folder, const QJsonValue &stored, const Puzzle &puzzle)
{
    Tracing tracing{.asRead = puzzle.board, .holesAsRead = puzzle.rules.holes};
    readLayout(tracing, stored, puzzle.board.size());
    const QJsonValue cut = stored[u"cut"];
    tracing.wholeSize = toPictureSize(stored[u"whole"][0], stored[u"whole"][1]);
    tracing.cut = {QPoint(toInt(cut[0]), toInt(cut[1])), toPictureSize(cut[2], cut[3])};
    for (const QStringList names = toStrings(stored[u"palette"]); const QString &name : names)
        tracing.palette << QColor(name);
    for (const QStringList swatches = toStrings(stored[u"swatches"]); const QString &each : swatches)
        tracing.swatches << QImage::fromData(QByteArray::fromBase64(each.toLatin1()), "PNG");
    tracing.palette.resize(puzzle.rules.colors);
    tracing.swatches.resize(puzzle.rules.colors);
    tracing.doubtful = listOf(stored[u"doubtful"], [&](const QJsonValue &each) { return toCellOf(each, puzzle); });
    readMisreadings(tracing, stored[u"misread"], puzzle);
    tracing.isClear = toBool(stored[u"clear"]);
    tracing.showsColors = stored[u"showsColors"].toBool(true);
    for (const auto &[key, flag] : knownKeys)
        tracing.known.*flag = toBool(stored[u"known"][key]);
    tracing.isRuleInDoubt = toBool(stored[u"ruleInDoubt"]);
    tracing.learntFrom = toInt(stored[u"learntFrom"]);
    if (!stored[u"learning"].isUndefined())
        tracing.learning = toLearning(stored[u"learning"], puzzle);

    const QString name = QFileInfo(toString(stored[u"file"])).fileName();
    const QSize size = toPictureSize(stored[u"size"][0], stored[u"size"][1]);
    tracing.picture = QImage::fromData(readStoredFile(folder.filePath(name)).value_or(QByteArray()), "PNG");
    const bool isWhole = tracing.picture.size() == size && fileNameOf(tracing.picture) == name;
    if (!isWhole) {
        tracing.picture = QImage(size, QImage::Format_RGB32);
        tracing.picture.fill(Qt::darkGray);
    }
    return {std::make_shared<const Tracing>(std::move(tracing)), isWhole};
}

} // namespace fliptile
