#pragma once

#include "ui/files/exportforms.h"
#include "ui/files/fileparts.h"

namespace fliptile {

/// Sends boards, packs and plans to the clipboard and to files, and says how it went.
class Exporter
{
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    explicit Exporter(const FileParts &parts) : m_parts(parts) {}

    void copyBoard(const Exportable &exportable);
    void copyPlan(const Exportable &exportable);
    void exportBoard(const Exportable &exportable);
    void exportPack(const Exportable &exportable);
    void exportPlan(const Exportable &exportable);
    /// As text that comes through a chat and pastes back whole, with titles and rules.
    void copyPuzzleForChat(const Exportable &exportable);
    void copyPackForChat(const Exportable &exportable);

private:
    void ask(const QString &title, const QString &name, std::vector<ExportForm> forms, const Exportable &exportable);
    void write(const QString &path, const ExportForm &form, const Exportable &exportable);
    void copyForChat(const Document &document, const QString &news);
    /// Asks first, if the plan would count as help.
    void givePlan(const Exportable &exportable, std::function<void()> give);

    FileParts m_parts;
};

} // namespace fliptile
