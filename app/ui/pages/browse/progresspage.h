#pragma once

#include "game/launcher.h"
#include "ui/pages/browse/browsepage.h"

namespace fliptile {

/// Stars by chapter, the techniques met, games against par, the streaks, and the records, which can be reset.
class ProgressPage : public BrowsePage
{
    Q_OBJECT

public:
    ProgressPage(Profile &profile, Launcher &launcher);

private:
    static QWidget *newChaptersCard(const Progress &progress);
    static QWidget *newTechniquesCard(const Progress &progress, Launcher &launcher);
    static QWidget *newGamesCard(const Progress &progress);
    QWidget *newRecordsCard(Profile &profile);
    static QString nameOf(const BoardKind &kind);
};

} // namespace fliptile
