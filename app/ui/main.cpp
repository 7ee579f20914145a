#include "formats/io/filenames.h"
#include "ui/desktop/lastsave.h"
#include "ui/desktop/portalscheme.h"
#include "ui/desktop/windowsscheme.h"
#include "ui/mainwindow.h"
#include "ui/sound/gamesounds.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFontDatabase>
#include <QStandardPaths>

#include <algorithm>
#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace fliptile;

namespace {

constexpr int usageError = 2;

/// Handles --help, --version and bad usage by ending the program, and otherwise returns the file to open, if any.
QString parseArguments(const QCoreApplication &application, int argc, char **argv)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(QStringLiteral("Lights Out, with hints that are proven optimal."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(QStringLiteral("FILE"), QStringLiteral("A board file to play."),
                                 QStringLiteral("[FILE]"));
    const bool parsed = parser.parse(argumentsOf(argc, argv));
    if (!parsed || parser.positionalArguments().size() > 1) {
        const QString cause = parsed ? QStringLiteral("Only one file can be opened.") : parser.errorText();
        std::fprintf(stderr, "fliptile: %s\n", qPrintable(cause));
        std::exit(usageError);
    }
    QString path = absolutePath(parser.positionalArguments().value(0));
    parser.process(application);
    return path;
}

bool needsNoDisplay(std::string_view argument)
{
    return argument == "--help" || argument == "-h" || argument == "--version" || argument == "-v";
}

QIcon applicationIcon()
{
    QIcon icon;
    for (const int side : {16, 32, 48, 64, 128})
        icon.addFile(QStringLiteral(":/icons/fliptile-%1.png").arg(side), {side, side});
    return icon;
}

int play(int argc, char **argv)
{
    QCoreApplication::setApplicationName(QStringLiteral("fliptile"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FLIPTILE_VERSION));
    if (std::any_of(argv + 1, argv + argc, needsNoDisplay))
        parseArguments(QCoreApplication(argc, argv), argc, argv);

    const QApplication application(argc, argv);
    OpenRequest request{parseArguments(application, argc, argv)};
    // Listing the system's fonts is a third of the start-up, and needs nothing that happens meanwhile.
    Worker fontLister;
    fontLister.run(
        {}, [](const std::stop_token &) { return QFontDatabase::families(); }, [](const QStringList &) {},
        [](const QString &) {});
    QGuiApplication::setDesktopFileName(QStringLiteral("org.fliptile.Fliptile"));
    QGuiApplication::setWindowIcon(applicationIcon());
    Style::install();

    Environment environment = Environment::standard();
    SingleInstance instance(environment.dataFolder, QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation));
    if (instance.handOver(request))
        return 0;
    environment.maySave = [&instance] { return instance.maySave(); };
#ifdef FLIPTILE_HAS_DBUS
    const PortalScheme scheme;
#elif defined(Q_OS_WIN)
    const WindowsScheme scheme;
#endif
    GameModel model(std::move(environment));
    Speaker speaker;
    GameSounds sounds(model, speaker);
    MainWindow window(model);
    const LastSave lastSave([&autosave = model.autosave] {
        // There may be no display left to tell.
        const QSignalBlocker quiet(autosave);
        std::ignore = autosave.saveNow();
    });
    QObject::connect(&instance, &SingleInstance::requested, &window, &MainWindow::present);
    QObject::connect(&application, &QApplication::lastWindowClosed, &instance, &SingleInstance::stopListening);
    window.present(request);
    return QApplication::exec();
}

} // namespace

int main(int argc, char *argv[])
{
    const int status = play(argc, argv);
#ifdef Q_OS_WIN
    // All is saved by now. An ordinary exit could kill one of Qt's threads as it ends, while it holds a lock that
    // MinGW's libstdc++ then waits on for ever.
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
#endif
    return status;
}
