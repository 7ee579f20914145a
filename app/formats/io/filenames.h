#pragma once

#include <QStringList>

#include <filesystem>

/// On Unix a file's name is any bytes. A path keeps each byte that is not UTF-8 as a lone surrogate, U+DC80 to U+DCFF,
/// which no text holds.
namespace fliptile {

QString pathFromBytes(QByteArrayView bytes);
QByteArray bytesOfPath(const QString &path);
/// For the standard library's functions, which on Windows would take bytes in the system's code page.
std::filesystem::path systemPath(const QString &path);

/// QFileInfo would look at another file.
bool fileExists(const QString &path);
bool isOrdinaryFile(const QString &path);

/// Unlike QFileInfo, this does not take a leading colon for one of Qt's resources.
QString absolutePath(const QString &path);

/// The program's arguments with every byte kept. On Windows there must be an application object.
QStringList argumentsOf(int argc, char **argv);

} // namespace fliptile
