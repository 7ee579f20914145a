#pragma once

#include "ui/mode.h"

#include <QFileDialog>

namespace fliptile {

/// A file dialog that starts in the folder last used, remembers the next, and deletes itself when it closes.
QFileDialog *newFileDialog(QWidget *parent, Profile &profile, const QString &title, QFileDialog::AcceptMode mode);

/// A title made into a file's name, without a suffix.
QString suggestedFileName(const QString &title);
/// A file's name as a message shows it.
QString shownFileName(const QString &path);

/// Writes the file, tells the player how it went, and returns whether it went well.
bool saveAndReport(const Shell &shell, const QString &path, const QByteArray &bytes);

/// Puts a file at the head of the recent ones.
void noteRecentFile(Profile &profile, const QString &path);

} // namespace fliptile
