#pragma once

#include <QDir>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <sys/resource.h>
#endif

namespace fliptile::test {

#ifdef Q_OS_WIN

/// While it lives the file cannot be opened: it is held as a virus scanner may hold it.
class OutOfReach
{
public:
    explicit OutOfReach(const QString &path)
        : m_file(CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), GENERIC_READ, 0, nullptr,
                             OPEN_EXISTING, 0, nullptr))
    {
    }
    ~OutOfReach() { CloseHandle(m_file); }
    Q_DISABLE_COPY_MOVE(OutOfReach)

    [[nodiscard]] bool isInPlace() const { return m_file != INVALID_HANDLE_VALUE; }

private:
    HANDLE m_file;
};

#else

/// While it lives no file can grow, as on a full disk. Permissions would not stop root.
class FullDisk
{
public:
    FullDisk()
    {
        std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit none{0, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &none);
    }
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_before); }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

/// While it lives the file cannot be opened: in its place stands a link to itself.
class OutOfReach
{
public:
    explicit OutOfReach(QString path) : m_path(std::move(path))
    {
        QFile::rename(m_path, m_path + ".away");
        QFile::link(m_path, m_path);
    }
    ~OutOfReach()
    {
        QFile::remove(m_path);
        QFile::rename(m_path + ".away", m_path);
    }
    Q_DISABLE_COPY_MOVE(OutOfReach)

    [[nodiscard]] bool isInPlace() const { return QFileInfo(m_path).isSymLink(); }

private:
    QString m_path;
};

#endif

} // namespace fliptile::test
