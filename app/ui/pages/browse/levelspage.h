#pragma once

#include "game/progress/profile.h"
#include "game/session/session.h"
#include "ui/pages/browse/browsepage.h"

class QListWidget;

namespace fliptile {

/// The road, chapter by chapter, with a thumbnail and the stars of each level. Nothing is locked.
class LevelsPage : public BrowsePage
{
    Q_OBJECT

public:
    LevelsPage(Session &session, const Profile &profile);

private:
    void play();
    void showChapter(int index);

    Session &m_session;
    const Profile &m_profile;
    QListWidget *m_chapters;
    PlainLabel *m_tip;
    QListWidget *m_levels;
};

} // namespace fliptile
