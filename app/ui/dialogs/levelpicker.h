#pragma once

#include "game/core.h"
#include "ui/dialogs/dialog.h"

class QListWidget;

namespace fliptile {

class PlainLabel;

/// The campaign, chapter by chapter, with a thumbnail and the stars of each level. Nothing is locked.
class LevelPicker : public Dialog
{
    Q_OBJECT

public:
    LevelPicker(Core &core, QWidget *parent);

    void accept() override;

private:
    void showChapter(int index);

    Core &m_core;
    QListWidget *m_chapters;
    PlainLabel *m_lesson;
    QListWidget *m_levels;
};

} // namespace fliptile
