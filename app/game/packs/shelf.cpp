#include "game/packs/shelf.h"

#include "game/editor/undostep.h"
#include "game/play/puzzleorder.h"
#include "game/progress/puzzlekey.h"

#include <QSet>

namespace fliptile {

namespace {

/// Each step of undo is a whole copy, so a very large pack has fewer.
int mostStepsFor(const Pack &pack)
{
    constexpr std::size_t mostBytes = std::size_t{256} << 20;
    constexpr std::size_t mostSteps = 200;
    std::size_t bytes = sizeof(Pack);
    for (const Puzzle &puzzle : pack.puzzles)
        bytes += sizeof(Puzzle) + puzzle.board.values().size();
    return static_cast<int>(std::clamp<std::size_t>(mostBytes / bytes, 1, mostSteps));
}

bool holdsAllOf(const Pack &pack, const Pack &other)
{
    if (std::ranges::mismatch(pack.puzzles, other.puzzles).in2 == other.puzzles.end())
        return true;
    QSet<QString> keys;
    for (const Puzzle &puzzle : pack.puzzles)
        keys << keyOf(puzzle);
    return std::ranges::all_of(other.puzzles, [&keys](const Puzzle &puzzle) { return keys.contains(keyOf(puzzle)); });
}

/// The place of the puzzle that `other` lacks, if the two differ by just that one.
std::optional<int> onlyIn(const Pack &pack, const Pack &other)
{
    const auto same = [](const Puzzle &a, const Puzzle &b) { return a.posesSameAs(b); };
    const std::vector<Puzzle> &own = pack.puzzles;
    const auto first = std::mismatch(own.begin(), own.end(), other.puzzles.begin(), other.puzzles.end(), same).first;
    const auto last = std::mismatch(own.rbegin(), own.rend(), other.puzzles.rbegin(), other.puzzles.rend(), same).first;
    return last.base() - first == 1 && !other.placeOf(*first, 0) ? std::optional(static_cast<int>(first - own.begin()))
                                                                 : std::nullopt;
}

/// Of a puzzle that has left its pack.
WorkId idOutside(const WorkId &pack, const Puzzle &puzzle)
{
    return drawingPrefixFor(pack) + keyOf(puzzle);
}

WorkId idOf(const Chapter &pack)
{
    return ShelvedPack::kind + u'-' + pack.id;
}

PackPointer shelvedFrom(const Chapter &chapter)
{
    Pack pack = packFrom(chapter);
    pack.id = idOf(chapter);
    return std::make_shared<const Pack>(std::move(pack));
}

} // namespace

Shelf::Shelf(WorkStore &store, Session &session) : m_store(store), m_session(session)
{
    connect(&session, &Session::chosen, this, [this] {
        const Game &game = m_session.game();
        if (const ShelvedPack *shelved = find(game.pack()->id); shelved && shelved->pack == game.pack())
            turnTo(game.pack()->id, game.index());
        else if (const Chapter *chapter = chapterOf(game); chapter && chapter->isPack())
            turnTo(idOf(*chapter), levelIndex(game).value_or(0) - chapter->firstLevel);
    });
    connect(&store, &WorkStore::restored, this, &Shelf::putBack);
    connect(&store, &WorkStore::removed, this, [this](const WorkId &id) {
        m_opened.erase(id);
        emit changed();
    });
}

std::vector<ListedWork> Shelf::listOwn() const
{
    std::vector<ListedWork> packs = m_store.list({ShelvedPack::kind});
    for (const auto &[id, opened] : m_opened) {
        if (!opened.work->isKept && !shipped(id))
            packs.push_back({id, opened.work->touched});
    }
    std::ranges::stable_sort(packs, std::greater(), &ListedWork::touched);
    return packs;
}

std::vector<ListedWork> Shelf::list()
{
    std::vector<ListedWork> packs = listOwn();
    for (const Chapter &chapter : campaign().packs()) {
        const Opened &opened = *open(idOf(chapter));
        // Its titles follow the language.
        if (ShelvedPack &shelved = opened.shelved(); *shelvedFrom(chapter) != *shelved.pack)
            shelved.original = shelved.pack = shelvedFrom(chapter);
        packs.push_back({opened.work->id, opened.work->touched});
    }
    std::ranges::stable_sort(packs, std::greater(), &ListedWork::touched);
    return packs;
}

const Chapter *Shelf::shipped(const WorkId &id)
{
    const std::span<const Chapter> packs = campaign().packs();
    const auto found = std::ranges::find(packs, id, idOf);
    return found == packs.end() ? nullptr : &*found;
}

Game Shelf::gameOn(const WorkId &id, int index)
{
    const Chapter *chapter = shipped(id);
    return chapter ? levelGame(chapter->firstLevel + index) : Game(find(id)->pack, index);
}

// Nothing is stored for it, so its games say when it was last played, and where it was left.
Work Shelf::workFor(const Chapter &pack) const
{
    const PackPointer puzzles = shelvedFrom(pack);
    Work work{puzzles->id, ShelvedPack{puzzles, puzzles}};
    QStringList games;
    for (const Puzzle &puzzle : puzzles->puzzles)
        games << gameIdOf(puzzle);
    for (const ListedWork &played : m_store.list(games)) {
        if (const qsizetype place = games.indexOf(played.id); place >= 0 && played.touched > work.touched) {
            work.touched = played.touched;
            work.as<ShelvedPack>().place = static_cast<int>(place);
        }
    }
    return work;
}

Shelf::Opened *Shelf::open(const WorkId &id)
{
    if (const auto found = m_opened.find(id); found != m_opened.end())
        return &found->second;
    const Chapter *chapter = shipped(id);
    WorkPointer work = chapter ? m_store.add(workFor(*chapter)) : m_store.find(id);
    if (!work)
        return nullptr;
    Opened &opened = m_opened[id];
    opened.work = std::move(work);
    opened.undo.setUndoLimit(mostStepsFor(*opened.shelved().pack));
    return &opened;
}

const ShelvedPack *Shelf::find(const WorkId &id)
{
    const Opened *opened = open(id);
    return opened ? &opened->shelved() : nullptr;
}

QStringList Shelf::select(const std::function<bool(const ShelvedPack &)> &test) const
{
    QStringList ids;
    for (const ListedWork &each : listOwn()) {
        if (std::optional<Work> work = m_store.look(each.id, ReadDepth::Bare); work && test(work->as<ShelvedPack>()))
            ids << each.id;
    }
    return ids;
}

WorkId Shelf::takeOpened(Pack pack, const PackFile &file)
{
    // A file is known by its path or, once it has been moved, by its bytes. Pasted text has only its puzzles.
    const QStringList readings = select([&](const ShelvedPack &each) {
        return !each.isChanged()
               && (file.path.isEmpty() ? each.file.path.isEmpty() && each.pack->title == pack.title
                                             && each.count() == std::ssize(pack.puzzles)
                                       : each.file.path == file.path || each.file.digest == file.digest);
    });
    WorkId id;
    for (const WorkId &each : readings) {
        Opened *earlier = open(each);
        if (earlier && id.isEmpty() && holdsAllOf(pack, *earlier->shelved().pack)
            && (!file.path.isEmpty() || earlier->shelved().pack->puzzles == pack.puzzles))
            id = each;
        else if (earlier && !file.path.isEmpty() && earlier->shelved().file.path == file.path)
            detach(*earlier);
    }
    std::erase_if(m_opened, [&id](const auto &each) {
        return each.first != id && each.second.undo.count() == 0 && !shipped(each.first);
    });
    if (id.isEmpty())
        return add(std::move(pack), file, true);
    change(id, std::move(pack));
    Opened &opened = *open(id);
    opened.shelved().original = opened.shelved().pack;
    opened.shelved().file = file;
    keep(opened);
    return id;
}

WorkId Shelf::create(Pack pack)
{
    return add(std::move(pack), {}, false);
}

WorkId Shelf::add(Pack pack, const PackFile &file, bool isAsRead)
{
    pack.id = ShelvedPack::kind + u'-' + QString::number(m_store.stamp());
    const auto pointer = std::make_shared<const Pack>(std::move(pack));
    const WorkPointer work = m_store.add({pointer->id, ShelvedPack{pointer, isAsRead ? pointer : nullptr, file}});
    keep(*open(work->id));
    return work->id;
}

void Shelf::keep(Opened &opened)
{
    const ShelvedPack &shelved = opened.shelved();
    const bool isPastedBoard = !shelved.isChanged() && shelved.file.path.isEmpty() && shelved.count() == 1;
    if (opened.work->isKept || !(isPastedBoard || shipped(opened.work->id)))
        m_store.keep(opened.work);
    else
        opened.work->touched = m_store.stamp();
    emit changed();
}

void Shelf::detach(Opened &opened)
{
    opened.shelved().file = {};
    keep(opened);
}

void Shelf::turnTo(const WorkId &id, int place)
{
    if (Opened *opened = open(id)) {
        if (place < opened->shelved().count())
            opened->shelved().place = place;
        keep(*opened);
    }
}

void Shelf::change(const WorkId &id, Pack next, const QString &run)
{
    next.id = id;
    if (const ShelvedPack *shelved = find(id); !shelved || shipped(id) || *shelved->pack == next)
        return;
    edit(id, [&](Opened &opened) {
        if (std::exchange(opened.run, run) != run || run.isEmpty() || !opened.shelved().isChanged())
            ++opened.step;
        opened.undo.push(
            new UndoStep(opened.shelved().pack, std::make_shared<const Pack>(std::move(next)), opened.step));
    });
}

void Shelf::putBack(const WorkId &drawingId)
{
    const WorkPointer work = drawingId.startsWith(Drawing::kind) ? m_store.find(drawingId) : nullptr;
    const std::optional<ForPack> from = work ? work->as<Drawing>().forPack : std::nullopt;
    if (!from || !find(from->id))
        return;
    const Puzzle &puzzle = work->as<Drawing>().puzzle->puzzles.front();
    if (drawingId != idOutside(from->id, puzzle))
        return;
    Pack pack = *find(from->id)->pack;
    pack.puzzles.insert(pack.puzzles.begin() + std::min<std::ptrdiff_t>(from->place, std::ssize(pack.puzzles)), puzzle);
    change(from->id, std::move(pack));
    m_store.erase(drawingId);
}

void Shelf::undo(const WorkId &id)
{
    edit(id, [](Opened &opened) {
        opened.undo.undo();
        opened.run.clear();
    });
}

void Shelf::redo(const WorkId &id)
{
    edit(id, [](Opened &opened) {
        opened.undo.redo();
        opened.run.clear();
    });
}

void Shelf::edit(const WorkId &id, const std::function<void(Opened &)> &apply)
{
    Opened *opened = open(id);
    if (!opened)
        return;
    ShelvedPack &shelved = opened->shelved();
    const PackPointer old = shelved.pack;
    apply(*opened);
    // Undo ends with the program, so a puzzle that leaves is among the deleted work until it comes back.
    if (const std::optional<int> place = onlyIn(*old, *shelved.pack)) {
        const Drawing gone{packOf(old->puzzles[*place]), ForPack{id, nullptr, *place}};
        m_store.keep(std::make_shared<Work>(Work{deletedPrefix + idOutside(id, old->puzzles[*place]), gone}));
    }
    if (const std::optional<int> place = onlyIn(*shelved.pack, *old))
        m_store.erase(deletedPrefix + idOutside(id, shelved.pack->puzzles[*place]));
    const int nearest = std::min(shelved.place, std::max(shelved.count() - 1, 0));
    if (!old->puzzles.empty())
        shelved.place = shelved.pack->placeOf(old->puzzles[shelved.place], shelved.place).value_or(nearest);
    m_session.followPack();
    keep(*opened);
}

void Shelf::noteSaved(const WorkId &id, const PackPointer &saved, const PackFile &file)
{
    for (const QStringList ids =
             select([&file](const ShelvedPack &each) { return each.file.path == file.path && !each.isChanged(); });
         const WorkId &each : ids) {
        if (Opened *other = open(each); other && each != id)
            detach(*other);
    }
    if (Opened *opened = open(id); opened && !shipped(id)) {
        opened->shelved().original = saved;
        opened->shelved().file = file;
        keep(*opened);
    }
}

void Shelf::noteAppended(const Pack &written, const PackFile &file, const QByteArray &before)
{
    const QStringList changed = select([&](const ShelvedPack &each) {
        return each.isChanged() && each.file == PackFile{file.path, before};
    });
    for (const WorkId &id : changed) {
        if (Opened *opened = open(id)) {
            Pack longer = *opened->shelved().pack;
            longer.puzzles.push_back(written.puzzles.back());
            opened->shelved().file = file;
            opened->shelved().original.reset();
            change(id, std::move(longer));
        }
    }
    const auto isStale = [&file](const ShelvedPack &each) { return !each.isChanged() && each.file.path == file.path; };
    if (changed.isEmpty() || !select(isStale).isEmpty())
        takeOpened(written, file);
}

} // namespace fliptile
