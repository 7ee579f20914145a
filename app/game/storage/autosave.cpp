#include "game/storage/autosave.h"

#include <QDir>

namespace fliptile {

namespace {

using namespace std::chrono_literals;

/// Changes within this time share a save.
constexpr std::chrono::milliseconds delay = 250ms;
/// While only the clock moves.
constexpr std::chrono::milliseconds clockInterval = 1s;

} // namespace

GameSlot::GameSlot(const QString &dataFolder, Profile &profile)
    : m_folder(dataFolder), m_profile(profile), m_lock(dataFolder + "/games.lock"), m_store(dataFolder + "/games")
{
    QDir().mkpath(dataFolder);
    m_lock.setStaleLockTime(0); // A lock is stale when its process is gone, never by age.
    take();
}

bool GameSlot::take()
{
    // Where not even the lock can be written, the games are still worth loading, and a save will say what is wrong.
    if (m_owned || (!m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError))
        return false;
    m_owned = true;
    if (const auto trouble = m_store.load(m_loaded))
        m_profile.report(*trouble);
    return true;
}

Autosave::Autosave(GameSlot &slot, Session &session, Draft &draft, Profile &profile)
    : m_slot(slot), m_session(session), m_draft(draft), m_profile(profile)
{
    restoreDraft();
    if (slot.loaded().editing)
        draft.reopen();

    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::save);
    connect(&session, &Session::moved, this, &Autosave::schedule);
    connect(&session, &Session::replaced, this, &Autosave::schedule);
    connect(&session, &Session::notesChanged, this, &Autosave::schedule);
    connect(&draft, &Draft::changed, this, &Autosave::schedule);
    // Games rescued from a damaged save are on the disk again before the player has to do anything.
    schedule();
}

Autosave::~Autosave()
{
    // A second window in which nothing was played has no reason to displace the first one's game.
    if (!m_session.game().isUntouched() || m_draft.isUnfinished())
        takeOverIfFree();
    const bool due = m_slot.isOwned() && (m_unsaved || m_task->isRunning() || m_timer.isActive());
    m_task.reset();
    if (!due)
        return;
    // The window has gone, so the terminal is the only place left to say it.
    if (const std::optional<SaveError> error = m_slot.store().save(snapshot()))
        qWarning("%s: %s", qUtf8Printable(m_slot.folder()), qUtf8Printable(error->cause));
}

void Autosave::takeOverIfFree()
{
    if (!m_slot.take())
        return;
    if (std::optional<Timeline> earlier = std::exchange(m_slot.loaded().timeline, std::nullopt))
        m_session.adoptEarlierGames(std::move(*earlier));
    restoreDraft();
    schedule();
    emit tookOver();
}

void Autosave::restoreDraft()
{
    std::optional<Puzzle> saved = std::exchange(m_slot.loaded().draft, std::nullopt);
    if (saved && !m_draft.isOpen() && !m_draft.isUnfinished())
        m_draft.restore(std::move(*saved));
}

void Autosave::schedule()
{
    if (!m_timer.isActive() || m_timer.intervalAsDuration() > delay)
        m_timer.start(delay);
}

void Autosave::save()
{
    takeOverIfFree();
    if (!m_slot.isOwned())
        return;
    if (m_session.isClockRunning())
        m_timer.start(clockInterval);
    const auto job = [&store = m_slot.store(), saved = snapshot()](const std::stop_token &) {
        return store.save(saved);
    };
    m_task->run(job, [this](const std::optional<SaveError> &error) {
        m_unsaved = error.has_value();
        m_profile.noteSave(m_slot.folder(), error);
        emit finished();
    });
}

SavedGames Autosave::snapshot() const
{
    SavedGames saved{.timeline = m_session.snapshot(), .editing = m_draft.isOpen()};
    if (m_draft.isOpen() || m_draft.isUnfinished())
        saved.draft = m_draft.puzzle();
    return saved;
}

} // namespace fliptile
