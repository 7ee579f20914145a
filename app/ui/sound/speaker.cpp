#include "ui/sound/speaker.h"

#include "ui/sound/audiodevice.h"

#include <QThread>

namespace fliptile {

Speaker::Speaker(std::chrono::milliseconds patience) : m_patience(patience)
{
    m_awake.setSingleShot(true);
    connect(&m_awake, &QTimer::timeout, this, &Speaker::rest);
}

Speaker::~Speaker()
{
    blockSignals(true);
    // A sound that is cut off clicks, so it gets a moment to fade.
    m_mixer.hush();
    for (int waits = 0; waits < 20 && !m_mixer.isSilent(); ++waits)
        QThread::msleep(5);
    if (m_awake.isActive())
        rest();
    m_worker.wait();
}

void Speaker::play(const Chime &sound)
{
    if (m_isMuted)
        return;
    m_mixer.add(sound);
    prepare();
}

void Speaker::prepare()
{
    if (m_isMuted)
        return;
    // With no device this fails, unseen, and is tried again after the next rest: by then one may be plugged in.
    if (!m_awake.isActive())
        m_worker.run(
            {}, [this](const std::stop_token &) { return audiodevice::open(m_mixer); }, [](bool) {},
            [](const QString &) {});
    m_awake.start(m_patience);
}

void Speaker::setMuted(bool muted)
{
    m_isMuted = muted;
    if (muted)
        m_mixer.hush();
}

void Speaker::rest()
{
    m_awake.stop();
    m_mixer.clear();
    const auto close = [](const std::stop_token &) {
        audiodevice::close();
        return true;
    };
    m_worker.run(
        {}, close, [this](bool) { emit rested(); }, [](const QString &) {});
}

} // namespace fliptile
