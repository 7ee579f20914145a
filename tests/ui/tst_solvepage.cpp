#include "tests/ui/solving.h"
#include "ui/widgets/boardpicture.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

class TestSolvePage : public QObject
{
    Q_OBJECT

private slots:
    void holesAndATargetArePaintedAndThePlanFollows()
    {
        Player player;
        player.keys("F2");
        player.paste(contest("110/000/001"));
        player.pick("tool", "Holes");
        player.click({0, 2});
        player.pick("tool", "Target");
        player.click({2, 0});
        QCOMPARE(places(player), "00_/000/100");
        player.pick("tool", "Lights");
        player.settle();
        QCOMPARE(places(player), "11_/000/001");
        const Holes holes = Holes().with({3, 3}, {0, 2}, true);
        QCOMPARE(player.marks(), bestPlanOf({drawn("110/000/001"), Goal(drawn("000/000/100")), {.holes = holes}}));
        QCOMPARE(player.text("proof"), "the fewest possible");
    }

    void linksAreTaughtByExample()
    {
        Player player;
        player.keys("F2");
        player.paste(contest("101/000"));
        player.pick("tool", "Links");
        player.push("unlink");
        player.click({1, 1});
        player.click({0, 0});
        player.click({0, 2});
        player.click({1, 1});
        player.push("linksDone");
        player.settle();
        QCOMPARE(player.scene().links, (Links{{0}, {1}, {2}, {3}, {0, 2}, {5}}));
        QCOMPARE(player.marks(), "000/010");
    }

    void aPlanIsSteppedThroughAndTheBoardStaysAsDrawn()
    {
        Player player;
        player.keys("F2");
        player.paste(contest("111/111/111"));
        QCOMPARE(player.marks(), "101/010/101");
        player.push("stepThrough");
        QCOMPARE(player.scene().nextCell, (Cell{0, 0}));
        player.keys("N");
        QCOMPARE(player.cells(), "001/011/111");
        player.click({2, 2});
        QCOMPARE(player.cells(), "001/011/111");
        player.click({0, 2});
        player.keys("Ctrl+Z");
        QCOMPARE(player.scene().nextCell, (Cell{0, 2}));
        player.keys("N, N, N, N");
        QCOMPARE(player.cells(), "000/000/000");
        player.keys("Esc");
        QCOMPARE(player.cells(), "111/111/111");
    }

    void aStartingPointHasTheRulesOfItsKind_data()
    {
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("places");
        QTest::addColumn<QString>("verdict");
        // Each press in a ring changes three lamps, so two opposite ones light six.
        QTest::newRow("ring") << "6 lamps"
                              << "000000"
                              << "2 presses";
        QTest::newRow("dials") << "A row of dials with four states"
                               << "0000"
                               << "Already solved";
        QTest::newRow("corners") << "A grid without corners"
                                 << "_000_/00000/00000/00000/_000_"
                                 << "Already solved";
    }

    void aStartingPointHasTheRulesOfItsKind()
    {
        QFETCH(QString, item);
        Player player;
        player.keys("F2");
        player.push("starts");
        player.chooseInPopup(item);
        player.settle();
        QTEST(QString::fromStdString(places(player)), "places");
        QTEST(player.text("verdict"), "verdict");
    }

    void aPlanThatWouldCostStarsIsWithheldUntilItIsAskedFor_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"level", "daily", "free play", "pasted"})
            QTest::newRow(kind) << kind;
    }

    void aPlanThatWouldCostStarsIsWithheldUntilItIsAskedFor()
    {
        QFETCH(const QString, kind);
        Player player;
        if (kind == u"pasted")
            player.paste(contest("111/111/111"));
        else if (kind != u"level")
            player.choose(kind == u"daily" ? Command::Daily : Command::NewGame);
        player.settle();
        const std::string board = player.cells();
        player.keys("F2");
        player.push("showAlgebra");
        player.settle();
        QCOMPARE(player.cells(), board);
        QVERIFY(player.text("noPlan").contains("counts as help"));
        QCOMPARE(player.marks(), "");
        QVERIFY(!player.find("stepThrough")->isEnabled() && !player.find("allPlans"));
        QVERIFY(!player.window().commands().action(Command::CopyPlan)->isEnabled());
        QCOMPARE(player.model().session.game().notes().help, Help::None);
        player.push("showPlan");
        player.settle();
        QVERIFY(!player.marks().empty() && !player.find("noPlan"));
        QCOMPARE(player.model().session.game().notes().help, Help::WholePlan);
    }

    void theAlgebraFollowsTheBoard()
    {
        Player player;
        player.keys("F2");
        player.paste(contest("11111/11111/11111/11111/11111"));
        player.push("showAlgebra");
        // Anderson and Feil, Turning Lights Out with Linear Algebra (1998).
        QVERIFY(
            eventually([&] { return player.text("algebraFacts").startsWith("Rank 23, nullity 2. One board in 4 "); }));
        QVERIFY(eventually([&] { return player.text("aboutPlans") == "4 plans have the fewest presses:"; }));
        for (const auto pictures = player.find("quietPatterns")->findChildren<QWidget *>("planPicture");
             const QWidget *each : pictures) {
            const Plan quiet = dynamic_cast<const BoardPicture &>(*each).scene().value().plan.value();
            QVERIFY(quiet.presses() > 0 && Rules().applied(Board({5, 5}), quiet).isAll(0));
        }
        const auto *first = dynamic_cast<BoardPicture *>(player.find("allPlans")->findChild<QWidget *>("planPicture"));
        QCOMPARE(picture(first->scene().value().plan.value()), player.marks());

        player.click({0, 0});
        QVERIFY(!player.find("allPlans"));
        player.paste(contest("110/100/000"));
        QVERIFY(eventually([&] { return player.text("algebraFacts").startsWith("Rank 9, nullity 0. Every board"); }));
        QVERIFY(!player.find("quietPatterns"));
    }

    void largerDigitsAreOfferedAsColoursBeforeTheyAreOpened()
    {
        Player player;
        player.paste("0 1 3\n2 0 1\n3 3 0\n");
        QVERIFY(player.text("readingNotes").contains("colours"));
        player.type("readingColors", "5");
        player.keys("Return");
        QVERIFY(eventually([&] { return !player.dialog(); }));
        QCOMPARE(player.cells(), "013/201/330");
        QCOMPARE(player.scene().colors, 5);
    }
};

QTEST_MAIN(TestSolvePage)
#include "tst_solvepage.moc"
