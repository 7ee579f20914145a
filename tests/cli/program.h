#pragma once

#include <QProcess>

#include <functional>

namespace fliptile::test {

/// How a run of fliptile-cli ended.
struct Run {
    int status = -1; ///< -1 after a crash
    QByteArray out;
    QByteArray err;
};

inline void startCli(QProcess &process, const QString &arguments)
{
    process.start(qEnvironmentVariable("FLIPTILE_CLI"), QProcess::splitCommand(arguments));
}

inline Run finish(QProcess &process)
{
    process.waitForFinished(-1);
    const bool ended = process.exitStatus() == QProcess::NormalExit && process.error() != QProcess::FailedToStart;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Run cli(const QString &arguments, const QByteArray &input = {},
               const std::function<void(QProcess &)> &prepare = {})
{
    QProcess process;
    if (prepare)
        prepare(process);
    startCli(process, arguments);
    if (!input.isEmpty())
        process.write(input);
    process.closeWriteChannel();
    return finish(process);
}

} // namespace fliptile::test
