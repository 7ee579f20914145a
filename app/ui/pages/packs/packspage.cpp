#include "ui/pages/packs/packspage.h"

#include "ui/pages/packs/packcard.h"
#include "ui/pages/recent/worklist.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flowlayout.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace fliptile {

PacksPage::PacksPage(const PackParts &parts)
    : BrowsePage(tr("Packs")),
      m_parts(parts),
      m_list(new WorkList("packs", WorkList::Look::Brief, parts.store, parts.profile.progress())),
      m_card(new PackCard(parts))
{
    subtitle().setText(tr("Packs that come with the game, and those that you have opened or made. You can also drop a "
                          "file or some text on the window."));
    m_list->setAccessibleName(tr("Packs"));
    QPushButton *create = newButton("newPack", this, [this] { createPack({tr("My puzzles")}); });
    create->setText(tr("New pack"));
    auto *buttons = new FlowLayout;
    for (QPushButton *button :
         {create, parts.shell.commands.newButton(Command::Import), parts.shell.commands.newButton(Command::Paste)})
        buttons->addWidget(button);
    QBoxLayout &columns = addColumns(1);
    auto *side = new QVBoxLayout;
    columns.addLayout(side, 2);
    side->addLayout(buttons);
    side->addWidget(m_list, 1);
    columns.addWidget(m_card, 5);

    bindCommands();
    connect(&parts.shelf, &Shelf::changed, this, &PacksPage::refresh);
    connect(m_list, &WorkList::chosenChanged, this, &PacksPage::refresh);
    connect(m_card, &PackCard::copyWanted, this, &PacksPage::createPack);
    refresh();
    setFocusProxy(m_card);
}

void PacksPage::keyPressEvent(QKeyEvent *event)
{
    if (!m_card->hasPuzzles() || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        BrowsePage::keyPressEvent(event);
    else if (qobject_cast<QLineEdit *>(focusWidget()))
        m_card->setFocus();
    else
        m_card->play();
}

void PacksPage::bindCommands()
{
    Shelf &shelf = m_parts.shelf;
    const auto hasPuzzles = [this] { return m_card->hasPuzzles(); };
    bind(Command::Undo, {[this, &shelf] { shelf.undo(m_list->chosen()); },
                         [this, &shelf] { return shelf.canUndo(m_list->chosen()); }});
    bind(Command::Redo, {[this, &shelf] { shelf.redo(m_list->chosen()); },
                         [this, &shelf] { return shelf.canRedo(m_list->chosen()); }});
    bind(Command::SavePack, {[this] { m_parts.writer.save(m_list->chosen()); }, hasPuzzles});
    for (const auto &each :
         {std::pair(Command::Copy, &Exporter::copyBoard), std::pair(Command::Export, &Exporter::exportBoard),
          std::pair(Command::ExportPack, &Exporter::exportPack),
          std::pair(Command::CopyPuzzleForChat, &Exporter::copyPuzzleForChat),
          std::pair(Command::CopyPackForChat, &Exporter::copyPackForChat)})
        bind(each.first,
             {[this, send = each.second] { std::invoke(send, m_parts.exporter, m_card->exportable()); }, hasPuzzles});
    bind(Command::SaveWorksheet, {[this] { m_parts.printer.saveAsPdf(m_card->exportable()); }, hasPuzzles});
    bind(Command::PrintWorksheet, {[this] { m_parts.printer.print(m_card->exportable()); }, hasPuzzles});
}

void PacksPage::createPack(const Pack &start)
{
    m_list->choose(m_parts.shelf.create(start));
    m_card->focusTitle();
}

void PacksPage::refresh()
{
    m_list->present(m_parts.shelf.list());
    m_card->present(m_list->chosen());
    m_parts.shell.commands.refresh();
}

} // namespace fliptile
