#pragma once

#include "formats/writer.h"
#include "ui/files/subject.h"

#include <QCoreApplication>

#include <functional>

namespace fliptile {

/// One entry in a save dialog's list of file types.
struct ExportForm {
    QString name;
    QStringList suffixes; ///< the first is the usual one
    std::function<std::variant<QByteArray, Refusal>()> write;
    bool givesPlan = false;

    [[nodiscard]] QString filter() const;
};

/// The ways in which a subject can be written. The first in each list is the one to offer.
class ExportForms
{
    Q_DECLARE_TR_FUNCTIONS(ExportForms)

public:
    static std::vector<ExportForm> ofBoard(const Subject &subject);
    static std::vector<ExportForm> ofPack(const Subject &subject);
    static std::vector<ExportForm> ofPlan(const Subject &subject);

    /// The form chosen in the dialog, unless the file's name ends the way that another form's do.
    static const ExportForm &chosen(const std::vector<ExportForm> &forms, const QString &filter, const QString &path);

    static QString nameOf(Form form);

private:
    static std::vector<ExportForm> ofDocument(Document document);
    static std::vector<ExportForm> ofPicture(const Subject &subject, bool withPlan);
};

} // namespace fliptile
