#include "ui/pages/recent/recentpage.h"

#include "ui/dialogs/dialog.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/choicerow.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"

#include <QKeyEvent>

namespace fliptile {

namespace {

/// How the ids start, for each button of the row.
QList<QStringList> prefixesOfKinds()
{
    return {{Attempts::kind, Drawing::kind, ShelvedPack::kind},
            {Attempts::kind},
            {Drawing::kind},
            {ShelvedPack::kind},
            {deletedPrefix}};
}

} // namespace

RecentPage::RecentPage(const Shell &shell, WorkStore &store, const Progress &progress,
                       std::function<void(const WorkId &)> reopen)
    : BrowsePage(tr("Recent")),
      m_shell(shell),
      m_store(store),
      m_reopen(std::move(reopen)),
      m_kinds(new ChoiceRow("kinds", static_cast<int>(prefixesOfKinds().size()))),
      m_list(new WorkList("recent", WorkList::Look::Detailed, store, progress)),
      m_empty(named(PlainLabel::wrapped(), "nothingRecent")),
      m_open(newButton("openWork", this, [this] { open(); })),
      m_delete(newButton("deleteWork", this, [this] { remove(); }))
{
    subtitle().setText(tr("Your games, drawings and packs. Each stays here until you delete it."));
    m_kinds->present(tr("What to list"), {{tr("All")}, {tr("Games")}, {tr("Drawings")}, {tr("Packs")}, {tr("Deleted")}},
                     0);
    m_list->setAccessibleName(tr("Recent work"));
    m_open->setProperty("accented", true);
    auto *buttons = new FlowLayout;
    for (QPushButton *button : {m_open, m_delete, shell.commands.newButton(Command::Undo)})
        buttons->addWidget(button);
    content().addWidget(m_kinds);
    content().addWidget(m_empty);
    content().addWidget(m_list, 1);
    content().addLayout(buttons);

    bind(Command::Undo, {[this] { restore(m_lastDeleted); }, [this] { return !m_lastDeleted.isEmpty(); }});
    connect(m_kinds, &ChoiceRow::chosen, this, [this] {
        m_list->present({});
        refresh();
    });
    connect(m_list, &WorkList::doubleClicked, this, &RecentPage::open);
    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &RecentPage::refresh);
    connect(&store, &WorkStore::changed, &m_refreshSoon, qOverload<>(&QTimer::start));
    refresh();
    setFocusProxy(m_list);
}

void RecentPage::keyPressEvent(QKeyEvent *event)
{
    if (m_list->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        open();
    else if (m_list->hasFocus() && event->key() == Qt::Key_Delete)
        remove();
    else
        BrowsePage::keyPressEvent(event);
}

bool RecentPage::showsDeleted() const
{
    return m_kinds->current() == prefixesOfKinds().size() - 1;
}

void RecentPage::open()
{
    if (m_list->isEmpty())
        return;
    if (showsDeleted())
        restore(m_list->chosen());
    else
        m_reopen(m_list->chosen());
}

void RecentPage::remove()
{
    if (m_list->isEmpty())
        return;
    const WorkId id = m_list->chosen();
    if (showsDeleted()) {
        return askBeforeLoss(window(), tr("Delete it for good?"), tr("This cannot be undone."), tr("Delete for good"),
                             [&store = m_store, id] { store.erase(id); });
    }
    if (!m_store.remove(id))
        return;
    refresh();
    m_shell.status.flash(tr("Deleted. Undo brings it back."));
}

void RecentPage::restore(const WorkId &deletedId)
{
    const WorkId id = m_store.restore(WorkId(deletedId));
    refresh();
    if (!showsDeleted())
        m_list->choose(id);
    m_shell.status.flash(tr("Brought back"));
}

void RecentPage::refresh()
{
    m_refreshSoon.stop();
    const std::vector<ListedWork> deleted = m_store.list({deletedPrefix});
    m_lastDeleted = deleted.empty() ? WorkId() : deleted.front().id;
    m_list->present(m_store.list(prefixesOfKinds().at(m_kinds->current())));
    m_empty->present(!m_list->isEmpty() ? QString()
                     : showsDeleted()   ? tr("Nothing has been deleted.")
                                        : tr("Nothing yet. Whatever you play, draw or open will be here."));
    m_open->setText(showsDeleted() ? tr("Bring back") : tr("Open"));
    m_delete->setText(showsDeleted() ? tr("Delete for good…") : tr("Delete"));
    m_open->setEnabled(!m_list->isEmpty());
    m_delete->setEnabled(!m_list->isEmpty());
    m_shell.commands.refresh();
}

} // namespace fliptile
