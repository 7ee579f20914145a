#include "formats/io/filenames.h"
#include "tests/ui/player.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTest>
#include <QTextBlock>

#include <cstdio>
#include <fstream>

using namespace fliptile;
using namespace fliptile::test;

namespace {

const char *const oblong = "11000/00101";

/// The stretches of the dialog's text whose format passes the test.
template <typename Test>
QStringList stretches(const Player &player, Test test)
{
    QStringList found;
    const QTextDocument *text = player.find<QPlainTextEdit>("readingText")->document();
    for (QTextBlock block = text->begin(); block.isValid(); block = block.next()) {
        for (auto at = block.begin(); !at.atEnd(); ++at) {
            if (test(at.fragment().charFormat()))
                found << at.fragment().text();
        }
    }
    return found;
}

QString shownReading(const Player &player)
{
    const QListWidgetItem *item = player.find<QListWidget>("readings")->currentItem();
    return item == nullptr ? QString() : item->text();
}

} // namespace

class TestReading : public QObject
{
    Q_OBJECT

private slots:
    void aCleanTextOpensAtOnce()
    {
        Player player;
        player.paste("Monday\n101\n010\n");
        QVERIFY(player.dialog() == nullptr);
        QCOMPARE(player.cells(), "101/010");
    }

    void aNoteShowsWhatWasUnderstoodBeforeTheGameIsReplaced()
    {
        Player player(contest(oblong));
        player.paste("<b>Ann</b>: 101\n010\n110\n\nany idea?");
        QCOMPARE(player.cells(), oblong);
        QCOMPARE(shownReading(player), "1 board of 3×3");
        QCOMPARE(stretches(player, [](const QTextCharFormat &format) { return format.background() != Qt::NoBrush; }),
                 (QStringList{"101", "010", "110"}));
        QCOMPARE(stretches(player, [](const QTextCharFormat &format) { return format.fontStrikeOut(); }),
                 (QStringList{"<b>Ann</b>:", "any idea?"}));
        QVERIFY(player.text("readingNotes").contains("\"<b>Ann</b>:\" was left out"));
        player.keys("Return");
        QCOMPARE(player.cells(), "101/010/110");
        QCOMPARE(player.notice(), "");
    }

    void cancellingLeavesTheGame()
    {
        Player player(contest(oblong));
        player.paste("board: 101\n010\n110");
        player.keys("Esc");
        QVERIFY(player.dialog() == nullptr);
        QCOMPARE(player.cells(), oblong);
    }

    void twoReadingsAreOfferedAsPictures()
    {
        QStringList opened;
        for (const char *keys : {"Return", "Right, Return"}) {
            Player player;
            player.paste("#O#\nOOO\n###\n");
            const auto *list = player.find<QListWidget>("readings");
            QCOMPARE(list->count(), 2);
            QVERIFY(list->item(0)->icon().pixmap(180).toImage() != list->item(1)->icon().pixmap(180).toImage());
            player.keys(keys);
            opened << player.cells().c_str();
        }
        opened.sort();
        QCOMPARE(opened, (QStringList{"010/111/000", "101/000/111"}));
    }

    void theSizeCanBeChangedAndChangedBack()
    {
        Player player;
        player.paste("[1,1,0,0,1,0,0,0,1]");
        QCOMPARE(shownReading(player), "1 board of 3×3");
        player.keys("Right");
        QCOMPARE(shownReading(player), "1 board of 1×9");
        player.find<QSpinBox>("readingRows")->setValue(3);
        QVERIFY(eventually([&] { return player.text("readingNotes").startsWith("These choices do not fit"); }));
        player.keys("Return");
        QVERIFY(player.dialog() != nullptr);
        player.push("Reset");
        QVERIFY(eventually([&] { return shownReading(player) == "1 board of 3×3"; }));

        // Enter does not wait for the new reading to be shown, and must open that one all the same.
        player.find<QListWidget>("readings")->setCurrentRow(1);
        player.find<QSpinBox>("readingRows")->setValue(3);
        player.find<QSpinBox>("readingColumns")->setValue(3);
        player.dialog()->accept();
        QVERIFY(eventually([&] { return player.cells() == "110/010/001"; }));
    }

    void aLongRowIsOfferedAsASquareToo()
    {
        Player player;
        player.paste("110010001");
        QCOMPARE(shownReading(player), "1 board of 1×9");
        player.keys("Right, Return");
        QCOMPARE(player.cells(), "110/010/001");
        player.paste("1 9\n110010001");
        QCOMPARE(player.cells(), "110010001");
    }

    void theLitSymbolCanBeChanged()
    {
        Player player;
        player.paste("011\n111\nany idea?");
        player.pick("readingLit", "0");
        QVERIFY(eventually([&] { return shownReading(player).contains("0 is lit"); }));
        player.push("Open");
        QCOMPARE(player.cells(), "100/000");
    }

    void aDoubtIsAskedAboutWithEachRemedy()
    {
        for (const bool wraps : {true, false}) {
            Player player;
            player.paste(R"({"wrap": true, "board": [[1,0,1],[0,1,0],[1,1,1]]})");
            QVERIFY(player.text("readingHeading").contains("may state a rule"));
            QCOMPARE(player.items("readings").size(), 2);
            player.keys(wraps ? "Return" : "Right, Return");
            QCOMPARE(player.model().session.game().start().rules.wrap, wraps);
        }
        Player player(contest(oblong));
        player.paste("1?1??\n01010\n10101");
        QVERIFY(player.text("readingHeading").contains("\"1?1??\" may be a part of the board"));
        QCOMPARE(player.cells(), oblong);
        player.push("Open");
        QCOMPARE(player.cells(), "01010/10101");
    }

    void moreColorsAreOfferedUntilTheyFit()
    {
        Player player;
        player.paste("2 2\n1 2\n4 0");
        QCOMPARE(player.find<QSpinBox>("readingColors")->value(), 5);
        player.keys("Return");
        QCOMPARE(player.cells(), "12/40");
    }

    void aStartWithAGoalIsOnePuzzleOnTheSolvePageToo()
    {
        Player player;
        player.model().launcher.openDraft();
        player.paste("Start:\n100\n011\n\nGoal:\n010\n111\n");
        QVERIFY(player.dialog() == nullptr && player.model().draft.isOpen());
        QCOMPARE(player.model().draft.puzzle(), (Puzzle{drawn("100/011"), Goal(drawn("010/111"))}));
    }

    void theEncodingIsChosenFromAList()
    {
        Player player;
        player.open(player.machine().write("sheet.csv", "\xc8\xd1\xd2\xc8\xcd\xc0;\xcb\xce\xc6\xdc\r\n"));
        QVERIFY(player.text("readingHeading").contains("Choose its encoding"));
        player.pick("readingEncoding", "Cyrillic (windows-1251)");
        QVERIFY(eventually([&] { return shownReading(player) == "1 board of 1×2"; }));
        player.push("Open");
        QCOMPARE(player.cells(), "10");

        player.open(player.machine().write("titled.txt", "R\xe4tsel\n101\n010"));
        QVERIFY(player.text("readingNotes").contains("choose their encoding"));
        player.pick("readingEncoding", "Western European (windows-1252)");
        player.dialog()->accept();
        QVERIFY(eventually([&] { return player.text("title") == "Rätsel"; }));
    }

    void aPictureIsTakenAsChromiumOffersIt()
    {
        QFile file("tests/vision/samples/fliptile-plain.png");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray png = file.readAll();
        for (const bool isInAddress : {false, true}) {
            Player player;
            auto *data = new QMimeData;
            const QByteArray address =
                isInAddress ? "data:image/png;base64," + png.toBase64() : "https://example.org/b.png";
            data->setData("text/uri-list", address);
            data->setText(address);
            if (!isInAddress)
                data->setData("application/octet-stream;name=\"b.png\"", png);
            QApplication::clipboard()->setMimeData(data);
            player.keys("Ctrl+V");
            player.settle();
            QCOMPARE(player.cells(), "00101/00111/00010/11001/01100");
        }
    }

    void eachOfSeveralFilesIsOpenedOrAskedAboutInTurn()
    {
        Player player;
        QList<QUrl> files;
        const std::pair<const char *, QByteArray> contents[] = {
            {"a", "110"}, {"b", "#O#"}, {"c", "hello"}, {"d", "y.y\nbye"}, {"e", "011"}};
        for (const auto &[name, text] : contents)
            files << QUrl::fromLocalFile(player.machine().write(name, text));
        auto *data = new QMimeData;
        data->setUrls(files);
        QApplication::clipboard()->setMimeData(data);
        player.keys("Ctrl+V");
        player.settle();
        QCOMPARE(player.cells(), "110");
        QVERIFY(player.text("readingHeading").startsWith("b "));
        player.keys("Return");
        player.settle();
        QVERIFY(player.text("readingHeading").startsWith("d "));
        player.keys("Esc");
        player.settle();
        QCOMPARE(player.cells(), "011");
        QVERIFY(player.notice().startsWith("Could not open c"));
        QCOMPARE(player.model().profile.settings().recentFiles.size(), 3);
    }

#ifdef Q_OS_UNIX
    void aFileWhoseNameIsNotUtf8OpensAndIsRemembered()
    {
        Machine machine;
        const QByteArray name = machine.path("caf").toUtf8() + "\xe9.txt";
        std::ofstream(name.toStdString()) << "101\n010\n";
        {
            Player player(machine);
            auto *data = new QMimeData;
            data->setData("text/uri-list", "file://" + name.toPercentEncoding("/"));
            QApplication::clipboard()->setMimeData(data);
            player.keys("Ctrl+V");
            player.settle();
            QCOMPARE(player.cells(), "101/010");
            QCOMPARE(player.text("title"), "caf\ufffd");
            player.keys("Ctrl+Q");
        }
        QCOMPARE(bytesOfPath(Player(machine).model().profile.settings().recentFiles.value(0)), name);
        QCOMPARE(std::remove(name.constData()), 0); // Qt could not
    }
#endif
};

QTEST_MAIN(TestReading)
#include "tst_reading.moc"
