#include "game/storage/oldlayout.h"

#include "game/storage/boardfiles.h"
#include "game/storage/json.h"

namespace fliptile {

using namespace json;

namespace {

/// The folder `name` holds `name.json`, and its boards in `packs`.
struct OldFolder {
    OldFolder(const QString &dataFolder, const QString &name)
        : path(dataFolder + u'/' + name), file(path + u'/' + name + ".json", "fliptile-" + name, 1, path)
    {
    }

    [[nodiscard]] Stamp lastSaved() const { return QFileInfo(file.path()).lastModified().toMSecsSinceEpoch(); }
    [[nodiscard]] std::vector<Puzzle> puzzlesOf(const QJsonValue &pack) const
    {
        return readBoardFiles(path + "/packs", toStrings(pack[u"files"]));
    }

    QString path;
    StateFile file;
};

WorkId idOf(QLatin1StringView kind, Stamp saved, std::size_t number)
{
    return QStringLiteral("%1-%2-%3").arg(kind).arg(saved).arg(number);
}

void readShelf(const OldFolder &folder, const QJsonObject &content, OldLayout &old)
{
    require(takeWhole(toArray(content[u"packs"]), [&](const QJsonObject &entry) {
        const WorkId id = idOf(ShelvedPack::kind, folder.lastSaved(), old.works.size());
        old.works.push_back(
            {id, toShelved(entry, folder.puzzlesOf(entry), id), folder.lastSaved() - std::ssize(old.works), true});
    }));
}

/// The games had their own copies of their packs, which may since have left the shelf.
PackPointer shelved(Pack pack, Stamp saved, OldLayout &old)
{
    for (const Work &work : old.works) {
        const auto *each = std::get_if<ShelvedPack>(&work.content);
        if (each && each->pack->title == pack.title && each->pack->puzzles == pack.puzzles)
            return each->pack;
    }
    if (pack.puzzles.size() > 1)
        pack.id = idOf(ShelvedPack::kind, saved, old.works.size());
    PackPointer pointer = std::make_shared<const Pack>(std::move(pack));
    if (!pointer->id.isEmpty())
        old.works.push_back({pointer->id, ShelvedPack{pointer, pointer}, saved, true});
    return pointer;
}

void readGames(const OldFolder &folder, const QJsonObject &content, OldLayout &old)
{
    const Stamp saved = folder.lastSaved();
    const QJsonArray references = toArray(content[u"packs"]);
    std::vector<PackPointer> packs(references.size());
    const auto packAt = [&](const QJsonValue &value) {
        const int number = toInt(value, 0, static_cast<int>(packs.size()) - 1);
        if (!packs[number])
            packs[number] = shelved(toPack(references[number], folder.puzzlesOf(references[number])), saved, old);
        require(!packs[number]->puzzles.empty());
        return packs[number];
    };

    QJsonArray entries = toArray(content[u"games"]);
    entries.append(entries.takeAt(toInt(content[u"current"], 0, static_cast<int>(entries.size()) - 1)));
    Whereabouts &whereabouts = old.whereabouts.emplace();
    Stamp begun = saved - entries.size();
    const bool allWhole = takeWhole(entries, [&](const QJsonObject &entry) {
        const PackPointer pack = packAt(entry[u"pack"]);
        const Game game = toGame(entry, pack, toInt(entry[u"puzzle"], 0, static_cast<int>(pack->puzzles.size()) - 1));
        const auto found = std::ranges::find(old.works, gameIdOf(game.start()), &Work::id);
        Work &work = found == old.works.end() ? old.works.emplace_back(workOn(game.start())) : *found;
        work.isKept = true;
        work.touched = work.as<Attempts>().last = ++begun;
        work.as<Attempts>().games.emplace(begun, game);
        whereabouts.games.removeAll(work.id);
        whereabouts.games << work.id;
    });
    if (content.contains(u"draft")) {
        const Drawing drawing{packOf(packAt(content[u"draft"])->puzzles.front())};
        old.works.push_back({idOf(Drawing::kind, saved, 0), drawing, saved, true});
        whereabouts = {whereabouts.games, old.works.back().id, toBool(content[u"editing"]), true};
    }
    require(allWhole);
}

} // namespace

OldLayout readOldLayout(const QString &dataFolder, Access access, std::vector<SetAside> &news)
{
    const OldFolder shelf(dataFolder, QStringLiteral("shelf"));
    const OldFolder games(dataFolder, QStringLiteral("games"));
    OldLayout old;
    // Neither is set aside until both could be read, or what was rescued from it would be dropped with the failure.
    for (const Access each : {Access::ReadOnly, access}) {
        old = {};
        shelf.file.load(each, news, [&](const QJsonObject &content) { readShelf(shelf, content, old); });
        games.file.load(each, news, [&](const QJsonObject &content) { readGames(games, content, old); });
    }
    return old;
}

void removeOldLayout(const QString &dataFolder)
{
    // The games go first: read without the shelf, they would put their packs on it a second time.
    for (const char *name : {"games", "shelf"}) {
        if (const OldFolder folder(dataFolder, name); QFile::remove(folder.file.path()))
            QDir(folder.path).removeRecursively();
    }
}

} // namespace fliptile
