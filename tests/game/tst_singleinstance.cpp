#include "game/machine/singleinstance.h"
#include "tests/support/machine.h"

#include <QDir>
#include <QTest>

#include <future>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

/// One start of the game.
struct Start {
    explicit Start(const Machine &machine, OpenRequest given = {}, std::chrono::milliseconds patience = 2min)
        : instance(machine.path("data"), machine.home.path()),
          request(std::move(given)),
          handedOver(instance.handOver(request, patience))
    {
    }

    SingleInstance instance;
    OpenRequest request;
    bool handedOver;
};

/// What the first start hears from a second.
OpenRequest heardFromSecond(const Machine &machine, const OpenRequest &request)
{
    const Start first(machine);
    std::optional<OpenRequest> heard;
    QObject::connect(&first.instance, &SingleInstance::requested, [&](const OpenRequest &got) { heard = got; });
    auto second = std::async(std::launch::async, [&] { return Start(machine, request).handedOver; });
    if (!eventually([&] { return heard.has_value(); }) || !second.get())
        throw std::runtime_error("nothing was handed over");
    return heard.value_or(OpenRequest());
}

} // namespace

class TestSingleInstance : public QObject
{
    Q_OBJECT

private slots:
    void aSecondStartHandsOverItsFileByAPathThatHoldsAnywhere()
    {
        const Machine machine;
        QCOMPARE(heardFromSecond(machine, {"boards/a.txt"}).path, QDir::currentPath() + "/boards/a.txt");
        QCOMPARE(heardFromSecond(machine, {}).path, "");
    }

    void theWindowIsRaisedWithTheSecondStartsToken()
    {
        const Machine machine;
        const Start first(machine);
        QByteArray token;
        connect(&first.instance, &SingleInstance::requested, this, [&] { token = qgetenv("XDG_ACTIVATION_TOKEN"); });
        qputenv("XDG_ACTIVATION_TOKEN", "from the desktop");
        const OpenRequest request;
        qunsetenv("XDG_ACTIVATION_TOKEN");
        auto second = std::async(std::launch::async, [&] { return Start(machine, request).handedOver; });
        QVERIFY(eventually([&] { return token == "from the desktop"; }) && second.get());
        QVERIFY(qEnvironmentVariableIsEmpty("XDG_ACTIVATION_TOKEN"));
    }

#ifdef Q_OS_UNIX
    void aPipeIsHandedOverByItsBytes()
    {
        std::array<int, 2> ends{};
        QVERIFY(pipe(ends.data()) == 0 && write(ends[1], "101\n", 4) == 4 && close(ends[1]) == 0);
        QCOMPARE(heardFromSecond(Machine(), {QString("/dev/fd/%1").arg(ends[0])}).content, "101\n");
    }

    void onlyThisUserCanReachTheSocket()
    {
        const Machine machine;
        const Start first(machine);
        QVERIFY(QFileInfo::exists(first.instance.socketName()));
        QCOMPARE(QFile::permissions(first.instance.socketName()).toInt() & 0x0077, 0);
    }
#endif

    void whatAnotherRunLeftBehindStopsNothing()
    {
        const Machine machine;
        const QString socket = QFileInfo(Start(machine).instance.socketName()).fileName();
        for (const char *lock : {"", "1\nfliptile\nanother-machine\n"}) {
            machine.write("data/games.lock", lock);
            machine.write(socket, {});
            QVERIFY(Start(machine).instance.maySave());
            machine.write(socket, {});
            QCOMPARE(heardFromSecond(machine, {machine.path("a")}).path, machine.path("a"));
        }
    }

    void ifTheFirstDoesNotAnswerTheSecondPlaysWithoutSaving()
    {
        const Machine machine;
        auto first = std::make_unique<Start>(machine); // Its event loop does not run meanwhile.
        bool heard = false;
        connect(&first->instance, &SingleInstance::requested, this, [&] { heard = true; });
        Start second(machine, {"/a"}, 50ms);
        QVERIFY(!second.handedOver && !second.instance.maySave());
        for (int turn = 0; turn < 3; ++turn)
            QCoreApplication::processEvents();
        QVERIFY(!heard);
        first.reset();
        QVERIFY(!second.instance.maySave());
    }

    void aStartWaitsForAGameThatIsClosing()
    {
        const Machine machine;
        auto first = std::make_unique<Start>(machine);
        first->instance.stopListening();
        auto second = std::async(std::launch::async, [&] { return Start(machine).instance.maySave(); });
        first.reset();
        QVERIFY(second.get());
    }

    void aFolderThatCouldNotBeMadeAtFirstIsLockedLater()
    {
        const Machine machine;
        const QString obstacle = machine.write("data", "no room for a folder");
        Start first(machine);
        QVERIFY(first.instance.maySave());
        QVERIFY(QFile::remove(obstacle));
        QVERIFY(first.instance.maySave());
        QVERIFY(FolderLock(machine.path("data")).tryLock() == FolderLock::State::TakenByAnother);
    }
};

QTEST_GUILESS_MAIN(TestSingleInstance)
#include "tst_singleinstance.moc"
