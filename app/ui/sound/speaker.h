#pragma once

#include "game/tasks/worker.h"
#include "ui/sound/mixer.h"

#include <QTimer>

namespace fliptile {

/// Plays sounds, and holds the device only around them, so that a game at rest costs nothing and keeps no sound card
/// awake. The device is opened and closed on a worker, and no call waits for it.
class Speaker : public QObject
{
    Q_OBJECT

public:
    /// The device rests when `patience` has passed since the last sound began. No sound is as long as the default.
    explicit Speaker(std::chrono::milliseconds patience = std::chrono::seconds(4));
    ~Speaker() override;

    void play(const Chime &sound);
    /// A sound is likely soon, so the device opens now.
    void prepare();
    /// Lets go of the device now.
    void rest();
    /// Drops what is still to come of the sounds played.
    void dropWaiting() { m_mixer.dropWaiting(); }
    void setMuted(bool muted);
    [[nodiscard]] bool isMuted() const { return m_isMuted; }

    /// How many the driver has been given.
    [[nodiscard]] std::int64_t samplesSent() const { return m_mixer.samplesRendered(); }

signals:
    /// The device has been let go of.
    void rested();

private:
    std::chrono::milliseconds m_patience;
    bool m_isMuted = false;
    QTimer m_awake; ///< runs from the request to open the device until the request to close it
    Mixer m_mixer;
    Worker m_worker;
};

} // namespace fliptile
