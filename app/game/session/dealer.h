#pragma once

#include "game/session/session.h"
#include "game/tasks/latesttask.h"

#include <QObject>

namespace fliptile {

/// Puts generated puzzles into play, without making the window wait for the generator.
class Dealer : public QObject
{
    Q_OBJECT

public:
    explicit Dealer(Session &session);

    /// Ends in dealt() or failed(), unless it is cancelled or another game begins first.
    void deal(const Recipe &recipe);
    /// Hands the puzzle to `play`, in place of beginning a game on it. There is no dealt() then.
    void deal(const Recipe &recipe, const std::function<void(Deal)> &play);
    void cancel() { m_task.cancel(); }
    [[nodiscard]] bool isDealing() const { return m_task.isRunning(); }

    /// Makes the recipe's puzzle without putting it into play. `failed` gets a whole sentence.
    static void makePuzzle(LatestTask &task, const Recipe &recipe, const std::function<void(Deal)> &done,
                           const Worker::Failed &failed);

signals:
    void dealt(const fliptile::Recipe &recipe);
    void failed(const QString &cause);

private:
    Session &m_session;
    LatestTask m_task;
};

} // namespace fliptile
