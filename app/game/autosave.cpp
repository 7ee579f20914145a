#include "game/autosave.h"

#include "game/play/puzzleorder.h"

#include <QDir>

namespace fliptile {

namespace {

using namespace std::chrono_literals;

/// Changes within this time share a save.
constexpr std::chrono::milliseconds changeDelay = 250ms;
/// While only the clock moves.
constexpr std::chrono::milliseconds clockInterval = 1s;
/// While something fails and nothing changes.
constexpr std::chrono::milliseconds retryInterval = 3s;

} // namespace

Autosave::Autosave(const Environment &environment, Profile &profile, WorkStore &store, Session &session, Draft &draft)
    : m_maySave(environment.maySave),
      m_profile(profile),
      m_store(store),
      m_session(session),
      m_draft(draft),
      m_settings(environment.settingsFolder),
      m_progress(environment.dataFolder),
      m_work(environment.dataFolder)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::advanceAll);
    connect(&profile, &Profile::settingsChanged, this, [this] { noteChange(m_settings); });
    connect(&profile, &Profile::progressChanged, this, [this] { noteChange(m_progress); });
    connect(&profile, &Profile::windowMoved, this, [this] { noteChange(m_settings); });
    const auto noteWork = [this] { noteChange(m_work); };
    connect(&store, &WorkStore::changed, this, noteWork);
    connect(&session, &Session::replaced, this, noteWork);
    connect(&session, &Session::notesChanged, this, noteWork);
    connect(&draft, &Draft::changed, this, noteWork);
    advanceAll();
    m_worker.wait(environment.loadPatience);
}

Autosave::~Autosave()
{
    // The window has gone, so the terminal is the only place left to say it.
    if (!saveNow())
        qWarning("%s", qUtf8Printable(obstacles().join(u'\n')));
}

bool Autosave::saveNow()
{
    // One round ends what is under way, one reads what could not be read before, and one writes.
    m_worker.wait();
    for (int round = 0; round < 2; ++round) {
        advanceAll();
        m_worker.wait();
    }
    return !m_store.hasUnsaved()
           && std::ranges::none_of(states(), [](const State *file) { return file->changed && file->error; });
}

QStringList Autosave::obstacles() const
{
    if (!m_maySave())
        return {tr("Another Fliptile is running and did not answer. You can play here, but nothing will be saved.")};
    std::map<QString, QString> unreadable = m_store.unreadable();
    for (const State *file : states()) {
        if (file->error && !file->loaded)
            unreadable[file->path] = *file->error;
    }
    QStringList lines;
    for (const auto &[path, cause] : unreadable) {
        lines << tr("Could not read %1: %2. You can play on. Fliptile leaves the file as it is, and keeps trying.")
                     .arg(QDir::toNativeSeparators(path), cause);
    }
    // A full disk fails every file, which is worth saying only once.
    const auto all = states();
    const auto unsaved =
        std::find_if(all.rbegin(), all.rend(), [](const State *file) { return file->error && file->loaded; });
    if (unsaved != all.rend()) {
        lines << tr("Could not save %1: %2. You can play on, and Fliptile will keep trying.")
                     .arg(QDir::toNativeSeparators((*unsaved)->path), (*unsaved)->error.value_or(QString()));
    }
    if (!m_work.loaded && !m_work.error)
        lines << tr("Opening your saved games…");
    return lines;
}

QStringList Autosave::takeNews()
{
    std::ranges::move(m_store.takeNews(), std::back_inserter(m_news));
    QStringList lines;
    for (const SetAside &file : std::exchange(m_news, {}))
        lines << file.text();
    return lines;
}

template <typename Store, typename Restore, typename Snapshot>
void Autosave::advance(File<Store> &file, Restore restore, Snapshot snapshot)
{
    if (file.busy)
        return;
    if (!file.loaded) {
        file.busy = true;
        const Access access = m_maySave() ? Access::ReadWrite : Access::ReadOnly;
        m_worker.run(
            {}, [&file, access](const std::stop_token &) { return file.store.load(access); },
            [this, &file, restore](auto loaded) {
                file.loaded = true;
                std::ranges::move(loaded.setAside, std::back_inserter(m_news));
                restore(std::move(loaded.value));
                // What was rescued from a damaged file is on the disk again before the player has to do anything.
                file.changed = true;
                finish(file, std::nullopt);
            },
            [this, &file](const QString &cause) { finish(file, cause); });
    } else if (file.changed && m_maySave()) {
        file.busy = true;
        file.changed = false;
        const auto failed = [this, &file](const QString &cause) {
            file.changed = true;
            finish(file, cause);
        };
        m_worker.run(
            {}, [&file, value = snapshot()](const std::stop_token &) { return file.store.save(value); },
            [this, &file, failed](const std::optional<SaveError> &error) {
                if (error)
                    failed(error->cause);
                else
                    finish(file, std::nullopt);
            },
            failed);
    }
}

void Autosave::advanceAll()
{
    m_session.keepTime();
    m_timer.stop();
    if (m_maySave() && (m_session.isClockRunning() || !m_store.unreadable().empty())) {
        m_work.changed = true;
        schedule(m_session.isClockRunning() ? clockInterval : retryInterval);
    }
    advance(
        m_settings, [this](Settings saved) { m_profile.restore(std::move(saved)); },
        [this] { return m_profile.settings(); });
    advance(
        m_progress, [this](Progress saved) { restoreProgress(std::move(saved)); },
        [this] { return m_profile.progress(); });
    advance(
        m_work, [this](WorkFolder::Opening opening) { resume(std::move(opening)); },
        [this] { return changesToWork(); });
}

void Autosave::finish(State &file, std::optional<QString> error)
{
    file.busy = false;
    if (&file == &m_work)
        m_store.finishSave(!error);
    file.error = std::move(error);
    if (file.error || file.changed)
        schedule(file.error ? retryInterval : changeDelay);
    emit finished();
}

void Autosave::schedule(std::chrono::milliseconds delay)
{
    if (!m_timer.isActive() || m_timer.remainingTimeAsDuration() > delay)
        m_timer.start(delay);
}

void Autosave::noteChange(State &file)
{
    file.changed = true;
    schedule(changeDelay);
}

void Autosave::restoreProgress(Progress saved)
{
    m_profile.restore(std::move(saved));
    m_session.suggest(levelGame(m_profile.progress().firstUnsolvedLevel()));
}

void Autosave::resume(WorkFolder::Opening opening)
{
    const std::vector<WorkPointer> held = m_store.adopt(std::move(opening.works));
    const Whereabouts whereabouts = opening.whereabouts.value_or(Whereabouts());
    m_session.resume(whereabouts.games);
    if (const WorkPointer drawing = m_store.find(whereabouts.drawing); drawing && !m_draft.exists()) {
        m_draft.resume(*drawing);
        if (!whereabouts.isDrawingUnfinished)
            m_draft.markFinished();
        whereabouts.isSolving ? m_draft.reopen() : m_draft.close();
    }
}

WorkFolder::Changes Autosave::changesToWork()
{
    WorkFolder::Changes changes = m_store.beginSave();
    const auto idOnShow = [&changes](const Work &work, QLatin1StringView kind) {
        if (work.isKept)
            return work.id;
        return changes.works.emplace_back(work).id = kind + QString(untouchedSuffix);
    };
    const Timeline &timeline = m_session.timeline();
    changes.whereabouts = {timeline.otherIds() << idOnShow(timeline.work(), Attempts::kind),
                           m_draft.exists() ? idOnShow(m_draft.work(), Drawing::kind) : WorkId(), m_draft.isOpen(),
                           m_draft.isUnfinished()};
    return changes;
}

} // namespace fliptile
