#include "game/progress/profile.h"

#include "game/progress/puzzlekey.h"

namespace fliptile {

void Profile::setWindowGeometry(const QByteArray &geometry)
{
    m_settings.change([geometry](Settings &all) { all.windowGeometry = geometry; });
    emit windowMoved();
}

void Profile::recordWin(const Game &game, std::optional<int> provenPar, QDate today)
{
    m_progress.change([=](Progress &progress) { progress.record(game, provenPar, today); });
    emit progressChanged();
}

void Profile::recordPlansGiven(std::span<const Puzzle> puzzles)
{
    std::vector<QString> keys;
    for (const Puzzle &puzzle : puzzles) {
        if (QString key = keyOf(puzzle); !progress().plansGiven.contains(key))
            keys.push_back(std::move(key));
    }
    if (keys.empty())
        return;
    m_progress.change([keys](Progress &progress) { progress.plansGiven.insert(keys.begin(), keys.end()); });
    emit progressChanged();
}

void Profile::resetStatistics()
{
    m_progress.change(&Progress::resetStatistics);
    emit progressChanged();
}

void Profile::restore(Settings saved)
{
    m_settings.restore(std::move(saved));
    emit settingsChanged();
}

void Profile::restore(Progress saved)
{
    m_progress.restore(std::move(saved));
    emit progressChanged();
}

} // namespace fliptile
