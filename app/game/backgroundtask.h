#pragma once

#include "game/mailbox.h"

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>

namespace fliptile {

/// Runs one job at a time off the window's thread. A new job cancels the last, whose result is then never delivered.
/// It stops and joins its thread when it dies; nothing else waits.
class BackgroundTask
{
public:
    BackgroundTask() = default;
    ~BackgroundTask();
    Q_DISABLE_COPY_MOVE(BackgroundTask)

    /// Calls `job(stop_token)` on the task's thread, then `done(result)` on this one.
    template <typename Job, typename Done>
    void run(Job job, Done done)
    {
        start([job = std::move(job), done = std::move(done)](const std::stop_token &stop) -> Delivery {
            auto result = std::make_shared<decltype(job(stop))>(job(stop));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// For a job to report on its way: makes the call on the owner's thread, unless the job is cancelled by then.
    void post(const std::stop_token &stop, std::function<void()> call);

    void cancel();
    [[nodiscard]] bool isRunning() const { return m_running; }

private:
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(const std::stop_token &)>;

    void start(Work work);
    void serve(const std::stop_token &quit);

    Mailbox m_mailbox;
    bool m_running = false;
    std::mutex m_mutex;
    std::condition_variable_any m_wake;
    Work m_waiting;
    std::stop_source m_stop;
    std::jthread m_thread;
};

} // namespace fliptile
