#pragma once

#include "ui/files/exporter.h"
#include "ui/files/importer.h"
#include "ui/files/worksheetprinter.h"
#include "ui/mode.h"
#include "ui/presence.h"

#include <QMainWindow>

class QStackedLayout;

namespace fliptile {

class EditMode;
class PlayMode;

/// The window: it wires the commands to the game, the modes and the dialogs, and does none of their work.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The core must outlive the window.
    explicit MainWindow(Core &core);
    ~MainWindow() override;

    /// Goes straight to the file's first board.
    void openFile(const QString &path);

    [[nodiscard]] const Commands &commands() const { return m_commands; }
    [[nodiscard]] Mode &mode() const { return *m_mode; }

protected:
    bool event(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void layOut();
    void restorePlace();
    void bindGameCommands();
    void bindFileCommands();
    void followCore();
    void applySettings();
    void showMode();
    void showProblems();
    void notePresence();
    void stopSomething();

    Core &m_core;
    Commands m_commands;
    Shell m_shell;
    Importer m_importer;
    Exporter m_exporter;
    WorksheetPrinter m_printer;
    Presence m_presence;
    Bindings m_bindings;
    QStackedLayout *m_pages = nullptr;
    PlayMode *m_play = nullptr;
    EditMode *m_edit = nullptr; ///< made when it is first needed
    Mode *m_mode = nullptr;
    std::optional<ThemeChoice> m_theme; ///< as last applied
};

} // namespace fliptile
