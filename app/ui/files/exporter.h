#pragma once

#include "ui/files/exportforms.h"
#include "ui/mode.h"

namespace fliptile {

/// Sends boards, packs and plans to the clipboard and to files, and says how it went.
class Exporter : public QObject
{
    Q_OBJECT

public:
    Exporter(const Shell &shell, QWidget &window);

    void copyBoard(const Subject &subject);
    void copyPlan(const Subject &subject);
    void exportBoard(const Subject &subject);
    void exportPack(const Subject &subject);
    void exportPlan(const Subject &subject);
    /// Appends the board to a `.fliptile` pack, which is made if it does not exist.
    void addToPack(const Subject &subject);

signals:
    void planGiven();

private:
    void ask(const QString &title, const QString &name, std::vector<ExportForm> forms, bool planUnproven);
    void write(const QString &path, const ExportForm &form, bool planUnproven);
    void append(const QString &path, Puzzle puzzle);

    Shell m_shell;
    QWidget &m_window;
    QString m_lastPack;
};

} // namespace fliptile
