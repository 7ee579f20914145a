#include "solver/solve.h"
#include "tests/ui/player.h"
#include "ui/worksheet/workedsolution.h"

#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// With pars 1, none and 5.
QString mixed()
{
    return contest("110/100/000") + contest("10/00/00") + contest("111/111/111");
}

/// What a shell command prints of the PDF, which it knows as $1.
QString outputOf(const QString &command, const QString &pdf)
{
    // Through a file: under Wine the command is still Linux's, and can neither be given a pipe nor be waited for.
    const QFileInfo source(pdf);
    const QString script = command + " >output.part || echo failed >output.part; mv output.part output";
    QFile output(source.dir().filePath("output"));
    output.remove();
    QTimer looks;
    looks.start(std::chrono::milliseconds(10));
    QProcess::startDetached("/bin/sh", {"-c", script, "sh", source.fileName()}, source.path());
    if (!eventually([&] { return output.exists(); }) || !output.open(QIODevice::ReadOnly) || output.peek(6) == "failed")
        throw std::runtime_error("could not run " + command.toStdString());
    return QString::fromUtf8(output.readAll());
}

/// The words on each page, as another program reads them.
QStringList pagesOf(const QString &pdf)
{
    QStringList pages = outputOf("pdftotext -raw $1 -", pdf).split(u'\f');
    pages.removeLast();
    for (QString &page : pages)
        page = page.simplified();
    return pages;
}

QString verdictsIn(const QString &page)
{
    static const QRegularExpression verdict("Par \\d+|Unsolvable|Solvable");
    QStringList found;
    for (auto matches = verdict.globalMatch(page); matches.hasNext();)
        found << matches.next().captured();
    return found.join(", ");
}

QStringList save(Player &player)
{
    player.push("Save…");
    player.chooseFile(player.machine().path("sheet"));
    return pagesOf(player.machine().path("sheet.pdf"));
}

} // namespace

class TestWorksheet : public QObject
{
    Q_OBJECT

private slots:
    void aSecondWorksheetWaitsForTheFirst()
    {
        Player player(mixed().repeated(40));
        for (const char *name : {"first", "second"}) {
            // No event is handled in between, so the first is still under way when the second is ordered.
            player.window().commands().action(Command::SaveWorksheet)->trigger();
            player.dialog()->accept();
            player.find<QLineEdit>("fileNameEdit")->setText(player.machine().path(name));
            player.dialog()->accept();
        }
        player.finishWriting();
        QCOMPARE(pagesOf(player.machine().path("first.pdf")).size(), 40);
        QCOMPARE(pagesOf(player.machine().path("second.pdf")).size(), 40);
    }

    void theStudentsPageTellsOnlyWhatWasChosen_data()
    {
        QTest::addColumn<QString>("boards");
        QTest::addColumn<QStringList>("toggled");
        QTest::addColumn<QString>("told");
        QTest::newRow("all solvable") << contest("110/100/000") + contest("111/111/111") << QStringList()
                                      << "Par 1, Par 5";
        QTest::newRow("a missing par would tell") << mixed() << QStringList() << "";
        QTest::newRow("everything") << mixed() << QStringList{"showsSolvability"} << "Par 1, Unsolvable, Par 5";
        QTest::newRow("solvability") << mixed() << QStringList{"showsSolvability", "showsPar"}
                                     << "Solvable, Unsolvable, Solvable";
    }

    void theStudentsPageTellsOnlyWhatWasChosen()
    {
        QFETCH(QString, boards);
        QFETCH(QStringList, toggled);
        QFETCH(QString, told);
        Player player(boards);
        player.choose(Command::SaveWorksheet);
        for (const QString &box : std::as_const(toggled))
            player.push(box);
        const QWidget *preview = player.find("worksheetPreview");
        QVERIFY(eventually(
            [&] { return !preview->accessibleName().isEmpty() && verdictsIn(preview->accessibleName()) == told; }));
        QCOMPARE(verdictsIn(save(player).constFirst()), told);
    }

    void aTeacherGetsASheetAndASeparateKeyWithWorkedSolutions()
    {
        Player player(mixed());
        player.choose(Command::SaveWorksheet);
        QVERIFY(eventually([&] { return player.text("worksheetNote").startsWith("The pars are left off"); }));
        player.pick("perPage", "2");
        player.pick("paper", "Letter");
        player.pick("key", "In a file of its own");
        player.push("worked");
        player.push("Save…");
        player.chooseFile(player.machine().path("sheet"));
        player.chooseFile(player.machine().path("key"));
        QCOMPARE(player.text("status"), "Saved sheet.pdf and key.pdf");

        const QStringList sheet = pagesOf(player.machine().path("sheet.pdf"));
        QCOMPARE(sheet.size(), 2);
        QCOMPARE(verdictsIn(sheet.join(u' ')), "");
        QVERIFY(outputOf("pdfinfo $1", player.machine().path("sheet.pdf")).contains("612 x 792"));
        const QStringList key = pagesOf(player.machine().path("key.pdf"));
        QCOMPARE(key.size(), 5);
        QCOMPARE(verdictsIn(key[0]), "Par 1, Unsolvable");
        QCOMPARE(verdictsIn(key[1]), "Par 5");
        QVERIFY(key[3].contains("An odd number of the crossed cells are lit"));
        // A chase of the lit 3×3 presses its middle row and its bottom middle, and leaves the ends of the bottom row
        // lit.
        QVERIFY2(key[4].contains("leave these wrong: r3c1, r3c3."), qPrintable(key[4]));
    }

    void theKeyRingsTheOptimalPlanAndTheStudentsPageNothing()
    {
        Random random(7);
        Pack pack;
        for (int count = 0; count < 40; ++count)
            pack.puzzles.push_back(
                {count % 2 == 0 ? randomBoard({5, 5}, 2, random) : scrambled({4, 6}, {}, 9, random)});
        Worksheet worksheet(std::make_shared<const Pack>(pack), "Class", {});
        QVERIFY(worksheet.solve(Worksheet::Depth::Whole, {}));
        std::size_t index = 0;
        for (const Worksheet::Leaf leaf : worksheet.teacherPages()) {
            for (const Page::Place &place : worksheet.pageAt(leaf).places) {
                const Puzzle &puzzle = pack.puzzles.at(index++);
                QVERIFY(place.card.scene.plan == byFirstRows(puzzle.board));
                QVERIFY(place.card.scene.plan || isWitness(place.card.scene.witness.value(), puzzle));
            }
        }
        QCOMPARE(index, pack.puzzles.size());
        for (const Worksheet::Leaf leaf : worksheet.studentPages()) {
            for (const Page::Place &place : worksheet.pageAt(leaf).places)
                QVERIFY(!place.card.scene.plan && !place.card.scene.witness);
        }
    }

    void workedStepsFollowOneAnotherToTheGoalAndFrameOnlyCellsThatMissIt()
    {
        Random random(3);
        for (const NamedRules &named : allRules()) {
            const Size size{4, 5};
            const Rules rules = withCellRules(named.rules, size, random);
            Puzzle position{scrambled(size, rules, 12, random), Goal::Off, rules};
            const Solution solution = solve(position);
            int presses = 0;
            for (const Page::Place &step : WorkedSolution::stepsOf(position, solution)) {
                const Scene &scene = step.card.scene;
                QVERIFY2(scene.board == position.board, named.name.c_str());
                for (const Cell cell : scene.annotation.marks)
                    QVERIFY2(scene.board.at(cell) != 0, named.name.c_str());
                position.board = rules.applied(position.board, scene.plan.value());
                presses += scene.plan->presses();
            }
            QVERIFY2(position.isSolved() && presses == solution.fewestPresses(), named.name.c_str());
        }
    }

    void aLogicPuzzleIsPrintedWithItsSignsAndReasonedOutInTheKey()
    {
        Player player(R"({"format": "fliptile", "version": 3, "puzzles": [{
            "board":  ["101?0", "1?00?", "0?1?1", "?10??", "0?001"],
            "counts": ["1....", "3..2.", ".....", "..0..", "....1"],
            "locked": ["00000", "00100", "00000", "00000", "00000"]}]})");
        player.choose(Command::SaveWorksheet);
        player.push("worked");
        const QStringList pages = save(player);
        for (const char *sign : {"four neighbours", "A number says", "is a switch", "padlock"})
            QVERIFY2(pages.at(0).contains(sign), sign);
        QVERIFY(pages.at(2).contains("One clue") && pages.join(u' ').contains("Two clues"));

        const Puzzle &puzzle = player.model().session.game().start();
        std::vector<Cell> ringed;
        for (const Page::Place &step : WorkedSolution::stepsOf(puzzle, solve(puzzle)))
            std::ranges::copy(step.card.scene.annotation.rings, std::back_inserter(ringed));
        QCOMPARE(picture(Plan::of({5, 5}, ringed, 2)), "10011/01010/11000/00001/00000");
    }

    void aDrawnShapeAndTheOrderOfTheColoursAreOnThePage()
    {
        Player player;
        player.model().draft.open(
            {drawn("120/000"), Goal::Off, {.shape = Shape::drawn("110/010/001").value(), .colors = 3}});
        player.choose(Command::SaveWorksheet);
        const QString page = QString(save(player).constFirst()).remove(u' ');
        QVERIFY2(page.contains("■■□/□■□/□□■") && page.contains("whitetodarktodiamond"), qPrintable(page));
    }

    void thePrintDialogsRangeAndOrderAreHonoured()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("the print dialog is the system's own here");
#endif
        Player player(mixed());
        player.keys("Ctrl+P");
        player.pick("perPage", "1");
        player.push("Print…");
        auto *dialog = qobject_cast<QPrintDialog *>(player.dialog());
        QPrinter &printer = *dialog->printer();
        printer.setOutputFileName(player.machine().path("some.pdf"));
        printer.setPageRanges(QPageRanges::fromString("2,4-5"));
        printer.setPageOrder(QPrinter::LastPageFirst);
        dialog->QDialog::accept();
        player.finishWriting();
        QStringList footers;
        for (const QStringList pages = pagesOf(player.machine().path("some.pdf")); const QString &page : pages)
            footers << page.mid(page.indexOf("Page "), 11);
        QCOMPARE(footers.join(", "), "Page 5 of 6, Page 4 of 6, Page 2 of 6");
    }

    void theKeyCountsAsHelpAndTheStudentsPagesDoNot()
    {
        Player player;
        player.choose(Command::SaveWorksheet);
        player.pick("key", "None");
        QCOMPARE(save(player).filter("Answer key").size(), 0);
        QCOMPARE(player.model().session.game().notes().help, Help::None);
        player.choose(Command::SaveWorksheet);
        player.pick("key", "After the puzzles");
        player.pick("previewPart", "Key");
        QCOMPARE(player.model().session.game().notes().help, Help::WholePlan);
    }

    void largeBoardsAreSmallLosslessImages()
    {
        Random random(1);
        QString boards;
        for (int count = 0; count < 3; ++count)
            boards += contest(randomBoard({200, 200}, 2, random));
        Player player(boards);
        player.choose(Command::SaveWorksheet);
        QCOMPARE(save(player).size(), 2);
        const QByteArray pdf = player.machine().read("sheet.pdf");
        QVERIFY(!pdf.contains("DCTDecode"));
        QCOMPARE_LT(pdf.size(), 6 * 200 * 200 * 3);
    }

    void thePaperFollowsTheLocale()
    {
        const QByteArray before = qgetenv("LC_ALL");
        const auto restore = qScopeGuard([&] { qputenv("LC_ALL", before); });
        for (const auto &[locale, paper] :
             {std::pair("en_US.UTF-8", QPageSize::Letter), std::pair("fr_CA.UTF-8", QPageSize::Letter),
              std::pair("es_MX", QPageSize::Letter), std::pair("en_GB.UTF-8", QPageSize::A4),
              std::pair("C", QPageSize::A4)}) {
            qputenv("LC_ALL", locale);
            QCOMPARE(WorksheetOptions::localPaper(), paper);
        }
    }
};

QTEST_MAIN(TestWorksheet)
#include "tst_worksheet.moc"
