#include "game/storage/autosave.h"

#include <QDir>

namespace fliptile {

namespace {

using namespace std::chrono_literals;

/// Changes within this time share a save.
constexpr std::chrono::milliseconds delay = 250ms;
/// While only the clock moves, each save still costs a flush to the disk, so they come less often.
constexpr std::chrono::milliseconds clockInterval = 10s;

} // namespace

GameSlot::GameSlot(const QString &dataFolder, Profile &profile)
    : m_folder(dataFolder), m_lock(dataFolder + "/games.lock"), m_store(dataFolder + "/games")
{
    QDir().mkpath(dataFolder);
    m_lock.setStaleLockTime(0); // A lock is stale when its process is gone, never by age.
    // Where not even the lock can be written, the games are still worth loading, and a save will say what is wrong.
    m_owned = m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError;
    if (!m_owned)
        return;
    if (const auto trouble = m_store.load(m_loaded))
        profile.report(*trouble);
}

Autosave::Autosave(GameSlot &slot, const Session &session, const Draft &draft, Profile &profile)
    : m_slot(slot), m_session(session), m_draft(draft), m_profile(profile)
{
    if (!slot.isOwned())
        return;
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
    const bool due = m_unsaved || m_task->isRunning() || m_timer.isActive();
    m_task.reset();
    if (!due)
        return;
    // The window has gone, so the terminal is the only place left to say it.
    if (const std::optional<SaveError> error = m_slot.store().save(m_session.snapshot(), openDraft()))
        qWarning("%s: %s", qUtf8Printable(m_slot.folder()), qUtf8Printable(error->cause));
}

void Autosave::schedule()
{
    if (!m_timer.isActive() || m_timer.remainingTimeAsDuration() > 2 * delay)
        m_timer.start(delay);
}

void Autosave::save()
{
    if (m_session.isClockRunning())
        m_timer.start(clockInterval);
    const auto job = [&store = m_slot.store(), timeline = m_session.snapshot(),
                      draft = openDraft()](const std::stop_token &) { return store.save(timeline, draft); };
    m_task->run(job, [this](const std::optional<SaveError> &error) {
        m_unsaved = error.has_value();
        m_profile.noteSave(m_slot.folder(), error);
        emit finished();
    });
}

std::optional<Puzzle> Autosave::openDraft() const
{
    return m_draft.isOpen() ? std::optional(m_draft.puzzle()) : std::nullopt;
}

} // namespace fliptile
