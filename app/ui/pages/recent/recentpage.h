#pragma once

#include "ui/pages/browse/browsepage.h"
#include "ui/pages/recent/worklist.h"
#include "ui/shell/shell.h"

#include <QTimer>

class QPushButton;

namespace fliptile {

class ChoiceRow;

/// All that the player has made or begun, the latest first, to reopen or delete; and what was deleted, to bring back.
class RecentPage : public BrowsePage
{
    Q_OBJECT

public:
    RecentPage(const Shell &shell, WorkStore &store, const Progress &progress,
               std::function<void(const WorkId &)> reopen);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    [[nodiscard]] bool showsDeleted() const;
    void open();
    void remove();
    void restore(const WorkId &deletedId);
    void refresh();

    Shell m_shell;
    WorkStore &m_store;
    std::function<void(const WorkId &)> m_reopen;
    ChoiceRow *m_kinds;
    WorkList *m_list;
    PlainLabel *m_empty;
    QPushButton *m_open;
    QPushButton *m_delete;
    WorkId m_lastDeleted;
    QTimer m_refreshSoon;
};

} // namespace fliptile
