#include "game/storage/workfolder.h"

#include "game/storage/json.h"
#include "game/storage/oldlayout.h"
#include "game/storage/tracingfile.h"

#include <QDirIterator>

namespace fliptile {

using namespace json;

namespace {

/// An id names a folder, so it must not lead out of ours. A folder that was set aside has a dot in its name.
bool isId(const QString &name)
{
    return std::ranges::all_of(name, [](QChar each) { return each.isLetterOrNumber() || each == u'-'; });
}

WorkId toId(const QJsonValue &value)
{
    require(isId(toString(value)));
    return value.toString();
}

QJsonObject toJson(const Attempts &attempts)
{
    QJsonArray games;
    for (const auto &[begun, game] : attempts.games) {
        if (game.isUntouched() && begun != attempts.last)
            continue;
        QJsonObject object = fromGame(game);
        QJsonObject pack = fromPack(*game.pack());
        pack[u"id"] = game.pack()->id;
        object[u"pack"] = pack;
        object[u"title"] = QString::fromStdString(game.start().title);
        object[u"begun"] = begun;
        games.append(object);
    }
    return {{"games", games}, {"last", attempts.last}};
}

QJsonObject toJson(const Drawing &drawing)
{
    return drawing.forPack ? QJsonObject{{"pack", drawing.forPack->id}, {"place", drawing.forPack->place}}
                           : QJsonObject();
}

QJsonObject toJson(const ShelvedPack &shelved)
{
    QJsonObject object = fromShelved(shelved);
    object[u"count"] = shelved.count();
    return object;
}

PackPointer boardsOf(const Attempts &attempts)
{
    return attempts.puzzle;
}

PackPointer boardsOf(const Drawing &drawing)
{
    if (!drawing.forPack || !drawing.forPack->source)
        return drawing.puzzle;
    return std::make_shared<const Pack>(
        Pack{.puzzles = {drawing.puzzle->puzzles[0], drawing.forPack->source->puzzles[0]}});
}

PackPointer boardsOf(const ShelvedPack &shelved)
{
    return shelved.pack;
}

/// Takes the games that are whole.
Attempts toAttempts(const QJsonObject &content, const Puzzle &puzzle)
{
    Attempts attempts{packOf(puzzle)};
    takeWhole(toArray(content[u"games"]), [&](const QJsonObject &object) {
        Pack pack = toPack(object[u"pack"], {puzzle});
        pack.id = toId(object[u"pack"][u"id"]);
        pack.puzzles[0].title = toString(object[u"title"]).toStdString();
        attempts.games.emplace(toTime(object[u"begun"]).count(),
                               toGame(object, std::make_shared<const Pack>(std::move(pack)), 0));
    });
    require(!attempts.games.empty());
    const Stamp last = content[u"last"].toInteger();
    attempts.last = attempts.games.contains(last) ? last : attempts.games.rbegin()->first;
    return attempts;
}

Drawing toDrawing(const QJsonObject &content, const std::vector<Puzzle> &boards)
{
    Drawing drawing{packOf(boards[0])};
    if (content.contains(u"pack"))
        drawing.forPack = {toId(content[u"pack"]), boards.size() > 1 ? packOf(boards[1]) : nullptr,
                           toInt(content[u"place"])};
    return drawing;
}

} // namespace

WorkFolder::WorkFolder(const QString &dataFolder)
    : m_dataFolder(dataFolder), m_whereabouts(path() + "/whereabouts.json", QStringLiteral("fliptile-whereabouts"), 1)
{
}

StateFile WorkFolder::fileOf(const WorkId &id) const
{
    return {path(id) + "/work.json", QStringLiteral("fliptile-work"), 1, path(id)};
}

std::vector<ListedWork> WorkFolder::list(const std::function<bool(const WorkId &)> &isWanted) const
{
    std::vector<ListedWork> works;
    for (QDirIterator folders(path(), QDir::Dirs); folders.hasNext();) {
        const QString id = folders.nextFileInfo().fileName();
        if (!isWanted(id) || id.endsWith(untouchedSuffix) || !isId(id))
            continue;
        if (const QFileInfo file(folders.filePath() + "/work.json"); file.exists())
            works.push_back({id, file.lastModified().toMSecsSinceEpoch()});
    }
    return works;
}

std::optional<Work> WorkFolder::read(const WorkId &id, ReadDepth depth, Access access,
                                     std::vector<SetAside> &news) const
{
    std::optional<Work> work;
    fileOf(id).load(access, news, [&](const QJsonObject &content) {
        const WorkId ownId = id.startsWith(deletedPrefix) ? id.sliced(deletedPrefix.size()) : id;
        const QStringList files = toStrings(content[u"files"]);
        std::vector<Puzzle> boards = readBoardFiles(path(id), files, depth);
        Work found{id, {}, QFileInfo(fileOf(id).path()).lastModified().toMSecsSinceEpoch(), true};
        if (ownId.startsWith(ShelvedPack::kind)) {
            const int count = toInt(content[u"count"]);
            const int unread = count - static_cast<int>(boards.size());
            require(depth == ReadDepth::Whole ? unread == 0 : unread >= 0);
            found.content = toShelved(content, std::move(boards), ownId, unread);
        } else {
            require(!boards.empty());
            if (ownId.startsWith(Drawing::kind))
                found.content = toDrawing(content, boards);
            else
                found.content = toAttempts(content, boards[0]);
        }
        *found.written = {std::visit([](const auto &each) { return boardsOf(each); }, found.content), files};
        work = std::move(found);
        if (auto *drawing = std::get_if<Drawing>(&work->content);
            drawing && depth == ReadDepth::Whole && content.contains(u"picture")) {
            const StoredTracing stored = readTracing(path(id), content[u"picture"], drawing->puzzle->puzzles[0]);
            drawing->tracing = stored.tracing;
            require(stored.isWhole);
        }
        if (const auto *attempts = std::get_if<Attempts>(&work->content))
            require(std::ssize(attempts->games) == content[u"games"].toArray().size());
    });
    return work;
}

std::optional<SaveError> WorkFolder::write(const Work &work) const
{
    // The boards first, then the file that names them, and only then away with the old ones.
    QDir folder(path(work.id));
    const PackPointer boards = std::visit([](const auto &each) { return boardsOf(each); }, work.content);
    WrittenBoards &written = *work.written;
    if (written.boards != boards || !std::ranges::all_of(std::as_const(written.files), [&](const QString &name) {
            return folder.exists(name);
        })) {
        auto files = writeBoardFiles(folder, boards->puzzles);
        if (const auto *error = std::get_if<SaveError>(&files))
            return *error;
        written = {boards, std::get<QStringList>(std::move(files))};
    }
    QJsonObject content = std::visit([](const auto &each) { return toJson(each); }, work.content);
    content[u"files"] = QJsonArray::fromStringList(written.files);
    QStringList wanted = written.files + QStringList{"work.json"};
    if (const auto *drawing = std::get_if<Drawing>(&work.content); drawing && drawing->tracing) {
        const auto picture = writeTracing(folder, *drawing->tracing, drawing->puzzle->puzzles[0]);
        if (const auto *error = std::get_if<SaveError>(&picture))
            return *error;
        content[u"picture"] = std::get<QJsonObject>(picture);
        wanted << std::get<QJsonObject>(picture)[u"file"].toString();
    }
    const StateFile file = fileOf(work.id);
    if (std::optional<SaveError> error = file.save(content))
        return error;
    // A list is sorted by this, without reading any work.
    if (QFile stamped(file.path()); stamped.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        stamped.setFileTime(QDateTime::fromMSecsSinceEpoch(work.touched), QFileDevice::FileModificationTime);
    for (const QStringList names = folder.entryList(QDir::Files); const QString &name : names) {
        if (!wanted.contains(name))
            folder.remove(name);
    }
    return std::nullopt;
}

Loaded<WorkFolder::Opening> WorkFolder::load(Access access)
{
    Loaded<Opening> loaded;
    Opening &opening = loaded.value;
    m_whereabouts.load(access, loaded.setAside, [&](const QJsonObject &content) {
        const QStringList games = toStrings(content[u"games"]);
        const WorkId drawing = toId(content[u"drawing"]);
        require(std::ranges::all_of(games, [](const WorkId &id) { return isId(id) && id.startsWith(Attempts::kind); })
                && (drawing.isEmpty() || drawing.startsWith(Drawing::kind)));
        opening.whereabouts = {games, drawing, toBool(content[u"solving"]), toBool(content[u"unfinished"])};
    });
    OldLayout old = readOldLayout(m_dataFolder, access, loaded.setAside);
    const Whereabouts named = opening.whereabouts.value_or(Whereabouts());
    if (!opening.whereabouts)
        opening.whereabouts = old.whereabouts;

    // Reading these here keeps a large one from holding up the window. The store tries again any that fails.
    const auto readAhead = [&](const WorkId &id) {
        try {
            std::optional<Work> work =
                id.isEmpty() ? std::nullopt : read(id, ReadDepth::Whole, access, loaded.setAside);
            return work ? &opening.works.emplace_back(std::move(*work)) : nullptr;
        } catch (const Unreadable &) {
            return static_cast<Work *>(nullptr);
        }
    };
    readAhead(named.drawing);
    Work *inPlay = nullptr;
    for (const WorkId &id : named.games)
        inPlay = readAhead(id);
    if (const Attempts *attempts = inPlay ? &inPlay->as<Attempts>() : nullptr)
        readAhead(WorkId(attempts->games.at(attempts->last).pack()->id));
    std::ranges::move(old.works, std::back_inserter(opening.works));
    return loaded;
}

std::optional<SaveError> WorkFolder::save(const Changes &changes)
{
    std::optional<SaveError> error;
    for (const Work &work : changes.works) {
        if (std::optional<SaveError> failed = write(work))
            error = std::move(failed);
    }
    const Whereabouts &now = changes.whereabouts;
    if (!error) {
        error = m_whereabouts.save({{"games", QJsonArray::fromStringList(now.games)},
                                    {"drawing", now.drawing},
                                    {"solving", now.isSolving},
                                    {"unfinished", now.isDrawingUnfinished}});
    }
    if (error || !changes.isAll)
        return error;
    for (const WorkId &id : changes.erased) {
        if (QFile file(fileOf(id).path()); file.exists() && !file.remove())
            return SaveError{file.errorString()};
        QDir(path(id)).removeRecursively();
    }
    if (!std::exchange(m_hasMoved, true))
        removeOldLayout(m_dataFolder);
    return std::nullopt;
}

} // namespace fliptile
