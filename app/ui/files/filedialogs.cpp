#include "ui/files/filedialogs.h"

#include "ui/texts.h"
#include "ui/widgets/noticebar.h"
#include "ui/widgets/statusline.h"

#include <QStandardPaths>

namespace fliptile {

QFileDialog *newFileDialog(QWidget *parent, Profile &profile, const QString &title, QFileDialog::AcceptMode mode)
{
    QString folder = profile.settings().lastFolder;
    if (folder.isEmpty() || !QFileInfo(folder).isDir())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto *dialog = new QFileDialog(parent, title, QFileInfo(folder).isDir() ? folder : QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(mode);
    dialog->setFileMode(mode == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &profile, [&profile](const QString &path) {
        profile.set(&Settings::lastFolder, QFileInfo(path).absolutePath());
    });
    return dialog;
}

QString suggestedFileName(const QString &title)
{
    QString name = title.left(60);
    for (QChar &character : name) {
        if (!character.isLetterOrNumber() && character != u'-' && character != u'_')
            character = u' ';
    }
    name = name.simplified();
    return name.isEmpty() ? QCoreApplication::translate("Files", "puzzles") : name;
}

QString shownFileName(const QString &path)
{
    return Texts::oneLine(QFileInfo(path).fileName());
}

bool saveAndReport(const Shell &shell, const QString &path, const QByteArray &bytes)
{
    const QString name = shownFileName(path);
    if (const std::optional<SaveError> error = saveFile(path, bytes)) {
        shell.status.flash({});
        shell.notices.tell(QCoreApplication::translate("Files", "Could not write %1: %2").arg(name, error->cause));
        return false;
    }
    shell.notices.clearTold();
    shell.status.flash(QCoreApplication::translate("Files", "Saved %1").arg(name));
    return true;
}

void noteRecentFile(Profile &profile, const QString &path)
{
    constexpr int mostRecentFiles = 9;
    QStringList files = profile.settings().recentFiles;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    files.removeAll(absolute);
    files.prepend(absolute);
    profile.set(&Settings::recentFiles, files.first(std::min<qsizetype>(files.size(), mostRecentFiles)));
}

} // namespace fliptile
