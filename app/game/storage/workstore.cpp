#include "game/storage/workstore.h"

namespace fliptile {

WorkStore::WorkStore(const Environment &environment) : m_folder(environment.dataFolder), m_maySave(environment.maySave)
{
}

Stamp WorkStore::stamp()
{
    return m_lastStamp = std::max(m_lastStamp + 1, QDateTime::currentMSecsSinceEpoch());
}

std::optional<WorkPointer> WorkStore::held(const WorkId &id) const
{
    if (const auto shared = m_shared.find(id); shared != m_shared.end() && !shared->second.expired())
        return shared->second.lock();
    return m_unsaved.contains(id) || m_saving.contains(id) ? std::optional(WorkPointer()) : std::nullopt;
}

std::optional<Work> WorkStore::read(const WorkId &id, ReadDepth depth)
{
    // Damage is dealt with when a work is opened, since a look at it keeps nothing that it has rescued.
    const bool opens = depth == ReadDepth::Whole;
    try {
        std::optional<Work> work =
            m_folder.read(id, depth, opens && m_maySave() ? Access::ReadWrite : Access::ReadOnly, m_news);
        if (opens)
            m_unreadable.erase(id);
        return work;
    } catch (const std::exception &error) {
        if (opens && m_unreadable.emplace(id, QString::fromUtf8(error.what())).second)
            emit changed();
        return std::nullopt;
    }
}

WorkPointer WorkStore::find(const WorkId &id)
{
    if (const std::optional<WorkPointer> work = held(id); work || id.isEmpty())
        return work.value_or(nullptr);
    const std::size_t told = m_news.size();
    std::optional<Work> found = read(id, ReadDepth::Whole);
    WorkPointer work = found ? join(std::move(*found)) : nullptr;
    if (m_news.size() > told) {
        m_unsaved[id] = work;
        emit changed();
    }
    return work;
}

std::optional<Work> WorkStore::look(const WorkId &id, ReadDepth depth)
{
    if (const std::optional<WorkPointer> work = held(id))
        return *work ? std::optional(**work) : std::nullopt;
    return read(id, depth);
}

std::vector<ListedWork> WorkStore::list(const QStringList &prefixes) const
{
    const auto isWanted = [&prefixes](const WorkId &id) {
        return std::ranges::any_of(prefixes, [&id](const QString &prefix) { return id.startsWith(prefix); });
    };
    std::vector<ListedWork> works = m_folder.list([&](const WorkId &id) { return isWanted(id) && !held(id); });
    for (const auto &[id, shared] : m_shared) {
        if (const WorkPointer work = shared.lock(); work && work->isKept && isWanted(id))
            works.push_back({id, work->touched});
    }
    std::ranges::sort(works, std::greater(), [](const ListedWork &each) { return std::tie(each.touched, each.id); });
    return works;
}

WorkPointer WorkStore::join(Work work)
{
    WorkPointer own = held(work.id).value_or(nullptr);
    if (!own) {
        own = std::make_shared<Work>(std::move(work));
        m_shared[own->id] = own;
    } else if (auto *attempts = std::get_if<Attempts>(&own->content); attempts && work.isKept) {
        attempts->join(work.as<Attempts>());
        if (!std::exchange(own->isKept, true)) {
            attempts->last = work.as<Attempts>().last;
            own->touched = work.touched;
        }
    }
    return own;
}

WorkPointer WorkStore::add(Work work)
{
    const WorkPointer stored = find(work.id);
    return stored && !work.isKept ? stored : join(std::move(work));
}

void WorkStore::keep(const WorkPointer &work)
{
    work->touched = stamp();
    work->isKept = true;
    m_shared[work->id] = m_unsaved[work->id] = work;
    emit changed();
}

bool WorkStore::remove(const WorkId &id)
{
    const WorkPointer work = find(id);
    if (work) {
        const auto deleted = std::make_shared<Work>(Work{deletedPrefix + id, work->content});
        // A puzzle can be played and deleted more than once.
        if (const WorkPointer before = find(deleted->id); before && id.startsWith(Attempts::kind))
            deleted->as<Attempts>().join(before->as<Attempts>());
        erase(id);
        keep(deleted);
        emit removed(id);
    }
    return work != nullptr;
}

WorkId WorkStore::restore(const WorkId &deletedId)
{
    WorkId id = deletedId.sliced(deletedPrefix.size());
    if (const WorkPointer deleted = find(deletedId)) {
        keep(add({id, deleted->content, 0, true}));
        erase(deletedId);
        emit restored(id);
    }
    return id;
}

void WorkStore::erase(const WorkId &id)
{
    m_shared.erase(id);
    m_unreadable.erase(id);
    m_unsaved[id] = nullptr;
    emit changed();
}

std::vector<WorkPointer> WorkStore::adopt(std::vector<Work> works)
{
    std::vector<WorkPointer> adopted;
    for (Work &work : works) {
        // What was rescued from damage or found in the old layout has yet to be written.
        const bool isStored = work.written->boards && m_folder.has(work.id);
        adopted.push_back(isStored ? join(std::move(work)) : add(std::move(work)));
        if (!isStored)
            m_unsaved[adopted.back()->id] = adopted.back();
    }
    return adopted;
}

WorkFolder::Changes WorkStore::beginSave()
{
    for (const auto &each : std::map(m_unreadable)) {
        if (std::optional<Work> work = read(each.first, ReadDepth::Whole))
            m_unsaved[each.first] = join(std::move(*work));
    }
    std::erase_if(m_shared, [](const auto &each) { return each.second.expired(); });

    WorkFolder::Changes changes;
    changes.isAll =
        std::ranges::none_of(m_unreadable, [this](const auto &each) { return m_unsaved.contains(each.first); });
    for (const auto &[id, work] : std::exchange(m_unsaved, {})) {
        if (work ? m_unreadable.contains(id) : !changes.isAll) {
            m_unsaved[id] = work;
            continue;
        }
        m_saving[id] = work;
        if (work)
            changes.works.push_back(*work);
        else
            changes.erased << id;
    }
    return changes;
}

void WorkStore::finishSave(bool succeeded)
{
    if (!succeeded)
        m_unsaved.merge(m_saving);
    m_saving.clear();
}

std::map<QString, QString> WorkStore::unreadable() const
{
    std::map<QString, QString> causes;
    for (const auto &[id, cause] : m_unreadable)
        causes[m_folder.path(id)] = cause;
    return causes;
}

} // namespace fliptile
