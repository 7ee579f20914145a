#include "game/backgroundtask.h"

#include <utility>

namespace fliptile {

BackgroundTask::~BackgroundTask()
{
    cancel();
}

void BackgroundTask::post(const std::stop_token &stop, std::function<void()> call)
{
    m_mailbox.post([stop, call = std::move(call)] {
        if (!stop.stop_requested())
            call();
    });
}

void BackgroundTask::cancel()
{
    const std::scoped_lock lock(m_mutex);
    m_stop.request_stop();
    m_waiting = {};
    m_running = false;
}

void BackgroundTask::start(Work work)
{
    {
        const std::scoped_lock lock(m_mutex);
        std::exchange(m_stop, {}).request_stop();
        m_waiting = std::move(work);
    }
    m_running = true;
    m_wake.notify_one();
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token &quit) { serve(quit); });
}

void BackgroundTask::serve(const std::stop_token &quit)
{
    for (;;) {
        std::unique_lock lock(m_mutex);
        if (!m_wake.wait(lock, quit, [this] { return m_waiting != nullptr; }))
            return;
        const Work work = std::exchange(m_waiting, {});
        const std::stop_token stop = m_stop.get_token();
        lock.unlock();

        post(stop, [this, deliver = work(stop)] {
            m_running = false;
            deliver();
        });
    }
}

} // namespace fliptile
