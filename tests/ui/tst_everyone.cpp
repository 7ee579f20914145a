#include "game/levels/campaign.h"
#include "tests/support/othergame.h"
#include "tests/ui/player.h"
#include "ui/words/language.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QPainter>
#include <QPushButton>
#include <QScopeGuard>
#include <QScrollArea>
#include <QTest>

#include <cmath>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// As WCAG 2 defines it. It depends on luminance alone, so what passes also reads in greyscale.
double contrast(const QColor &a, const QColor &b)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

constexpr int pitch = 100;

/// A scene of one cell, as the screen would show it.
QImage drawnCell(const Scene &scene, const Theme &theme)
{
    QImage image(pitch + 20, pitch + 20, QImage::Format_RGB32);
    image.fill(theme.tray);
    QPainter painter(&image);
    ScenePainter().paint(painter, scene, theme, {scene.geometry, {10, 10}, pitch}, image.rect());
    return image;
}

/// How many pixels differ between two pictures by a contrast of 3:1 or more.
int pixelsThatStandOut(const QImage &a, const QImage &b)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += contrast(a.pixelColor(x, y), b.pixelColor(x, y)) >= 3 ? 1 : 0;
    }
    return count;
}

QList<QAction *> allItems(const QWidget &menu)
{
    QList<QAction *> items;
    for (const auto actions = menu.actions(); QAction * action : actions)
        items += action->menu() ? allItems(*action->menu()) : QList{action};
    return items;
}

/// The names of the visible labels and buttons that leave the window or have less room than their text needs.
QStringList clippedIn(const QWidget &window)
{
    // Each level of nested layouts asks the next to follow by an event of its own.
    constexpr int deepestNesting = 10;
    for (int level = 0; level < deepestNesting; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QStringList clipped;
    for (const auto widgets = window.findChildren<QWidget *>(); const QWidget *widget : widgets) {
        const auto *label = qobject_cast<const QLabel *>(widget);
        const bool hasText = (label && !label->text().isEmpty()) || qobject_cast<const QPushButton *>(widget);
        if (!hasText || !widget->isVisible())
            continue;
        const int sparePadding = qobject_cast<const QPushButton *>(widget) ? 16 : 0;
        const QSize needed = widget->hasHeightForWidth() ? QSize(0, widget->heightForWidth(widget->width()))
                                                         : QSize(widget->minimumSizeHint().width() - sparePadding, 0);
        // What is above or below the fold of an area that scrolls is within reach.
        const QWidget *frame = widget;
        while (frame != &window && !qobject_cast<const QScrollArea *>(frame))
            frame = frame->parentWidget();
        const QRect place = widget->rect().translated(widget->mapTo(frame, QPoint()));
        const bool isInside = frame == &window ? widget->visibleRegion().boundingRect() == widget->rect()
                                               : place.left() >= 0 && place.right() < frame->width();
        if (widget->width() < needed.width() || widget->height() < needed.height() || !isInside)
            clipped << widget->objectName() + u':' + widget->property("text").toString();
    }
    return clipped;
}

} // namespace

class TestEveryone : public QObject
{
    Q_OBJECT

private slots:
    void everyThemeHasEnoughContrast_data()
    {
        QTest::addColumn<Theme>("theme");
        QTest::newRow("light") << Theme::light();
        QTest::newRow("dark") << Theme::dark();
        QTest::newRow("high contrast") << Theme::highContrast();
        QTest::newRow("black and white tiles") << Theme::dark().withPlainTiles();
        QTest::newRow("paper") << Theme::paper();
    }

    void everyThemeHasEnoughContrast()
    {
        QFETCH(Theme, theme);
        for (const QColor &ground : {theme.window, theme.surface}) {
            for (const QColor &ink : {theme.text, theme.mutedText, theme.warning, theme.accent})
                QCOMPARE_GE(contrast(ink, ground), 4.5);
            QCOMPARE_GE(contrast(theme.star, ground), 3.0);
        }
        QCOMPARE_GE(contrast(theme.accentText, theme.accent), 4.5);
        QCOMPARE_GE(contrast(theme.unlitEdge, theme.tray), 3.0);
        QCOMPARE_GE(contrast(theme.trayText, theme.tray), 4.5);
        QCOMPARE_GE(contrast(theme.trayAccent, theme.tray), 4.5);
        QCOMPARE_GE(contrast(theme.inkOn(1), theme.litDeep),
                    theme == Theme::paper() ? 3.0 : 4.5); // Only a screen has digits on it.
        QVERIFY(!theme.lamps || theme.litDeep.lightness() > theme.unlit.lightness());
        for (const QColor &lit : {theme.litLight, theme.litDeep, theme.third})
            QCOMPARE_GE(contrast(lit, theme.unlit), 3.0);

        // In the pixels: each mark stands out on each kind of cell, and each kind from the others by its outline.
        for (Grid::Value value = 0; value < 3; ++value) {
            const Board board({1, 1}, value);
            const QImage bare = drawnCell({board}, theme);
            const std::array<Scene, 9> marked{{{.board = board, .plan = Plan({1, 1}, 1)},
                                               {.board = board, .plan = Plan({1, 1}, 2)},
                                               {.board = board, .witness = Witness({1, 1}, 1)},
                                               {.board = board, .pencilled = Plan({1, 1}, 1)},
                                               {.board = board, .becomes = Board({1, 1}, value == 1 ? 0 : 1)},
                                               {.board = board, .annotation = {.outlines = {{{0, 0}}}}},
                                               {.board = board, .annotation = {.overlaps = {{0, 0}}}},
                                               {.board = board, .annotation = {.marks = {{0, 0}}}},
                                               {.board = board, .cursor = Cell{0, 0}}}};
            for (const Scene &scene : marked)
                QCOMPARE_GE(pixelsThatStandOut(drawnCell(scene, theme), bare), 120);
            const Board next({1, 1}, static_cast<Grid::Value>((value + 1) % 3));
            QCOMPARE_GE(pixelsThatStandOut(drawnCell({next}, theme), bare), 2000);
        }
    }

    void everyCommandIsAMenuItemWithAKeyOfItsOwn()
    {
        Player player;
        const QList<QAction *> items = allItems(*player.window().menuBar());
        QStringList keys;
        for (const auto actions = player.window().actions(); QAction * action : actions) {
            QVERIFY2(items.contains(action), qPrintable(action->text()));
            keys += QKeySequence::listToString(action->shortcuts()).split("; ", Qt::SkipEmptyParts);
        }
        QCOMPARE(keys.removeDuplicates(), 0);
    }

    void noTwoItemsOfAMenuShareALetter()
    {
        Player player;
        for (const QStringList all = languages(); const QString &language : all) {
            player.model().profile.set(&Settings::language, language);
            player.settle();
            QList<QWidget *> menus{player.window().menuBar()};
            for (const auto children = player.window().findChildren<QMenu *>(); QMenu * menu : children)
                menus << menu;
            for (const QWidget *menu : std::as_const(menus)) {
                QStringList letters;
                for (const auto actions = menu->actions(); const QAction *action : actions) {
                    if (!action->isSeparator())
                        letters << QKeySequence::mnemonic(action->text()).toString();
                }
                QVERIFY2(!letters.contains("") && QStringList(letters).removeDuplicates() == 0,
                         qPrintable(letters.join(' ')));
            }
        }
    }

    void tabGoesFromTheBoardAlongTheButtonsAndNoneInvitesAnInputMethod()
    {
        Player player(contest("1000/0000/0001"));
        player.keys("Space");
        QStringList order;
        do {
            QVERIFY(!QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
            player.keys("Tab");
            order << QApplication::focusWidget()->property("text").toString();
        } while (!player.board().hasFocus() && order.size() < 30);
        QCOMPARE(order, (QStringList{"Undo", "Restart", "Pencil", "Hint", "Lesson: Chase, fix, chase again", "Hide",
                                     "Show it on the board", "How to work this out", "All lessons…", "Play", "Levels",
                                     "Daily", "Free play", "Solve", "Packs", "Recent", "Progress", ""}));

        player.keys("Tab, Tab, Tab, Tab, Return, Return");
        QVERIFY(player.scene().nextCell);
        QVERIFY(!player.scene().cursor);
    }

    void aScreenReaderSeesATableAndCanPressItsCells()
    {
        Player player(contest("0100/1110/0100"));
        QAccessibleInterface *board = QAccessible::queryAccessibleInterface(&player.board());
        QCOMPARE(board->role(), QAccessible::Table);
        QCOMPARE(board->tableInterface()->rowCount(), 3);
        QCOMPARE(board->tableInterface()->columnCount(), 4);
        QAccessibleInterface *cell = board->tableInterface()->cellAt(1, 1);
        QCOMPARE(board->child(5), cell);
        QCOMPARE(board->indexOfChild(cell), 5);
        QCOMPARE(board->childAt(cell->rect().center().x(), cell->rect().center().y()), cell);
        QVERIFY(cell->state().checked);
        QCOMPARE(board->child(3)->text(QAccessible::Name), "Row 1, column 4, unlit");

        player.keys("H");
        QCOMPARE(cell->text(QAccessible::Name), "Row 2, column 2, lit, next press");
        QVERIFY(player.board().announcement().endsWith("Next: row 2, column 2\n" + player.text("reason")));
        cell->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QVERIFY(player.hasWon());
        QVERIFY(player.board().announcement().startsWith("Solved!"));
        QVERIFY(QApplication::focusWidget()->accessibleDescription().contains("1 press · par 1"));

        player.paste(contest("1"));
        QVERIFY(!cell->isValid());
        QCOMPARE(cell->text(QAccessible::Name), "");
    }

    // Qt sends accessibility events only to a real bus, so tests/e2e listens for those.
    void aScreenReaderFindsTheCursorAndWhatAPressDid()
    {
        Player player(contest("1000/0000/0001"));
        const QAccessibleInterface *board = QAccessible::queryAccessibleInterface(&player.board());
        player.keys("Right");
        QCOMPARE(board->focusChild()->text(QAccessible::Name), "Row 1, column 2, unlit");
        player.keys("Space, M");
        QCOMPARE(board->focusChild()->text(QAccessible::Name),
                 "Row 1, column 2, lit, pressed, pencilled, would become unlit");
        QCOMPARE(board->focusChild()->text(QAccessible::Description), "Row 1, column 2\n4 cells lit\n1 press made");
    }

    void theLanguageFollowsTheSystem()
    {
        QCOMPARE(bestLanguage({"zh-Hans-CN", "en"}), "zh_CN");
        QCOMPARE(bestLanguage({"fi-FI", "zh-SG"}), "zh_CN");
        QCOMPARE(bestLanguage({"en-GB", "zh-CN"}), "en");
        QCOMPARE(bestLanguage({"fi"}), "en");
        QCOMPARE(bestLanguage({"de-AT"}), "de");
        QCOMPARE(bestLanguage({"pt-PT", "es-MX"}), "pt_BR");
    }

    void everyTextOfTheCampaignReachesTheCatalogue()
    {
        Player player;
        player.model().profile.set(&Settings::language, "zh_CN");
        for (const Level &level : campaign().levels) {
            std::vector<Words> texts{level.name, level.tip};
            for (const Lesson lesson = level.lesson.value_or(Lesson()); const LessonStep &step : lesson.steps)
                texts.push_back(step.say);
            for (const Words &words : texts)
                QVERIFY2(words.isEmpty() || words.text().toUtf8() != words.english, words.english);
        }
    }

    void theLanguageSwitchesLiveAndLeavesNoEnglish()
    {
        Player player;
        player.keys("F2, F2, N");
        player.chooseInMenu("languages", "简体中文");
        QVERIFY(player.window().windowTitle().endsWith("翻转棋"));
        const auto englishIn = [](const QWidget &window) {
            QStringList found;
            static const QRegularExpression word("[a-z]{3}");
            for (const auto widgets = window.findChildren<QWidget *>(); const QWidget *widget : widgets) {
                if (widget->isVisible())
                    found << widget->property("text").toString() << widget->property("currentText").toString();
                if (widget->objectName() == u"languages") // where each names itself
                    continue;
                for (const auto actions = widget->actions(); const QAction *action : actions)
                    found << action->text().section('\t', 0, 0);
            }
            return found.filter(word).join('|');
        };
        QCOMPARE(englishIn(player.window()), "");
        player.keys("F2");
        QCOMPARE(englishIn(player.window()), "");
        for (const Command page :
             {Command::Levels, Command::Calendar, Command::ChooseGame, Command::ShowPack, Command::Statistics}) {
            player.choose(page);
            QCOMPARE(englishIn(player.window()), "");
        }
        player.keys("Esc");
        player.paste("2 2\n10\n1\n");
        QVERIFY2(player.notice().contains("第 3 行"), qPrintable(player.notice()));

        player.chooseInMenu("languages", "English");
        QCOMPARE(player.text("winHeading"), "Solved!");
    }

    void nothingIsClippedInASmallWindow_data()
    {
        QTest::addColumn<int>("points");
        QTest::addColumn<QString>("language");
        for (const QStringList all = languages(); const QString &language : all)
            QTest::newRow(qPrintable(language)) << 10 << language;
        QTest::newRow("English, large font") << 16 << "en";
        QTest::newRow("Chinese, large font") << 16 << "zh_CN";
    }

    void nothingIsClippedInASmallWindow()
    {
        QFETCH(int, points);
        QFETCH(QString, language);
        const auto restore = qScopeGuard([font = QApplication::font()] { QApplication::setFont(font); });
        QApplication::setFont(QFont(QApplication::font().families(), points));
        Player player;
        player.model().profile.set(&Settings::language, language);
        player.window().resize(640, 480);
        const auto check = [&] {
            player.settle();
            QCOMPARE(player.window().size(), QSize(640, 480));
            QCOMPARE(clippedIn(player.window()).join(u'|'), "");
            QCOMPARE_GE(player.board().viewport().rectOf({0, 0}).width(), 24.0);
        };
        check();
        player.keys("Ctrl+D");
        player.solveUnaided();
        check();
        player.paste(contest("10000/00000/00000/00000/00000"));
        check();
        player.playLevel("zigzag");
        check();
        player.keys("Esc");
        QVERIFY(!player.find("coach"));
        player.keys("C");
        QVERIFY(player.find("methodRows"));
        player.keys("H");
        check();
        for (const Command page : {Command::Levels, Command::Calendar, Command::ChooseGame, Command::ShowPack,
                                   Command::Recent, Command::Statistics}) {
            player.choose(page);
            player.settle();
            QCOMPARE(clippedIn(player.window()).join(u'|'), "");
        }
        player.keys("F2");
        player.settle();
        QCOMPARE(player.window().size(), QSize(640, 480));
        QCOMPARE(clippedIn(player.window()).join(u'|'), "");
        for (const char *cells : {"_", "012/100/021"}) {
            QGuiApplication::clipboard()->setImage(OtherGame(cells).screenshot());
            player.keys("Ctrl+V");
            player.settle();
            QCOMPARE(player.window().size(), QSize(640, 480));
            QCOMPARE(clippedIn(player.window()).join(u'|'), "");
        }
    }
};

QTEST_MAIN(TestEveryone)
#include "tst_everyone.moc"
