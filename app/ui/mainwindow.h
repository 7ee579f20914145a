#pragma once

#include "game/gamemodel.h"
#include "game/machine/daywatcher.h"
#include "game/machine/singleinstance.h"
#include "ui/files/exporter.h"
#include "ui/files/importer.h"
#include "ui/files/packwriter.h"
#include "ui/pagestack.h"
#include "ui/shell/idlewatcher.h"
#include "ui/worksheet/worksheetprinter.h"

#include <QMainWindow>

namespace fliptile {

/// The window: it wires the commands to the game, the pages and the dialogs, and does none of their work.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The model must outlive the window.
    explicit MainWindow(GameModel &model);
    ~MainWindow() override;

    /// Goes straight to the file's first board.
    void openFile(const QString &path);
    /// Comes to the front, with the file that this or a later start was given.
    void present(const OpenRequest &request);

    [[nodiscard]] const Commands &commands() const { return m_commands; }
    /// The page whose board is on show or, while none is, the play page.
    [[nodiscard]] BoardPage &page() const { return m_pages->boardPage(); }

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void layOut();
    void restorePlace();
    void bindGameCommands();
    void bindFileCommands();
    void followModel();
    void applySettings();
    QWidget *makePage(PageId page);
    void openPage(PageId page);
    void reopen(const WorkId &id);
    void showPage();
    void showProblems();
    void notePresence();
    void stopSomething();

    GameModel &m_model;
    Commands m_commands;
    Shell m_shell;
    FileDialogs m_dialogs;
    std::unique_ptr<FileWriter> m_writer; ///< ends first, while there is still a window to tell
    Importer m_importer;
    Exporter m_exporter;
    PackWriter m_packWriter;
    WorksheetPrinter m_printer;
    IdleWatcher m_idleWatcher;
    DayWatcher m_dayWatcher;
    Bindings m_bindings;
    Rail *m_rail = nullptr;
    PageStack *m_pages = nullptr;
    bool m_quitsUnsaved = false;
    std::optional<std::pair<ThemeChoice, bool>> m_look; ///< the theme and the tiles, as last applied
};

} // namespace fliptile
