#include "game/tasks/worker.h"

#include <QThread>

#include <algorithm>

namespace fliptile {

namespace {

/// Runs the body of a thread that may paint. On Windows, Qt frees the fonts of a thread that it did not start only
/// later and on another thread, which can crash. So there the body runs on a thread of Qt's.
void runAsThread(const std::function<void()> &body)
{
#ifdef Q_OS_WIN
    const std::unique_ptr<QThread> thread(QThread::create(body));
    thread->start();
    thread->wait();
    if (thread->isFinished())
        return;
#endif
    body();
}

} // namespace

void Worker::post(const std::stop_token &cancel, std::function<void()> call)
{
    m_mailbox.post([cancel, call = std::move(call)] {
        if (!cancel.stop_requested())
            call();
    });
}

void Worker::wait(std::chrono::milliseconds patience)
{
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait_for(lock, patience, [this] { return m_queue.empty() && !m_running; });
    }
    m_mailbox.deliver();
}

void Worker::lowerThisThread()
{
    QThread::currentThread()->setPriority(QThread::IdlePriority);
}

void Worker::enqueue(Entry entry)
{
    try {
        if (!m_thread.joinable())
            m_thread = std::jthread([this](const std::stop_token &quit) { runAsThread([&] { serve(quit); }); });
    } catch (const std::exception &) {
        return reportFailure(entry);
    }
    const std::scoped_lock lock(m_mutex);
    if (m_running && m_running->givesWay && entry.terms.rank < m_running->rank)
        m_interrupt.request_stop();
    std::erase_if(m_queue, [](const Entry &queued) { return queued.terms.cancel.stop_requested(); });
    m_queue.push_back(std::move(entry));
    m_changed.notify_all();
}

void Worker::serve(const std::stop_token &quit)
{
    if (m_priority == Priority::Idle)
        lowerThisThread();
    for (;;) {
        std::unique_lock lock(m_mutex);
        m_running.reset();
        m_changed.notify_all();
        m_changed.wait(lock, quit, [this] { return !m_queue.empty(); });
        if (quit.stop_requested())
            return;
        const auto next = std::ranges::min_element(m_queue, {}, [](const Entry &entry) { return entry.terms.rank; });
        const Entry entry = std::move(*next);
        m_queue.erase(next);
        m_running = entry.terms;
        std::stop_source interrupt = m_interrupt = {};
        lock.unlock();
        carryOut(entry, std::move(interrupt), quit);
    }
}

void Worker::carryOut(const Entry &entry, std::stop_source interrupt, const std::stop_token &quit)
try {
    const auto interruptNow = [&interrupt] { interrupt.request_stop(); };
    const std::stop_callback onCancel(entry.terms.cancel, interruptNow);
    const std::stop_callback onQuit(quit, interruptNow);
    if (!entry.terms.cancel.stop_requested())
        post(entry.terms.cancel, entry.work(interrupt.get_token()));
} catch (...) {
    reportFailure(entry);
}

void Worker::reportFailure(const Entry &entry)
{
    // Worded on the owner's thread, once the memory that the job held is free.
    post(entry.terms.cancel, [failed = entry.failed, exception = std::current_exception()] {
        try {
            std::rethrow_exception(exception);
        } catch (const std::bad_alloc &) {
            failed(tr("there is not enough memory"));
        } catch (const std::exception &error) {
            failed(QString::fromUtf8(error.what()));
        } catch (...) {
            failed(tr("an unknown error"));
        }
    });
}

} // namespace fliptile
