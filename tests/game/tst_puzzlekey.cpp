#include "game/progress/puzzlekey.h"
#include "tests/support/pictures.h"

#include <QSet>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

class PuzzleKeyTest : public QObject
{
    Q_OBJECT

private slots:
    void aPlainPuzzleKeepsTheKeyThatProgressHasStored()
    {
        // The SHA-1 of "1 2 2 010/111/010 flat off 10".
        QCOMPARE(keyOf({drawn("10")}), "c97c51baea83fe3ec12d9e1d16cf3f0cf7e8402e");
    }

    void switchesLocksNumbersAndTheirPressesMakeOtherKeys()
    {
        const CellSet first({1, 2}, {true, false});
        const CellSet second({1, 2}, {false, true});
        const Rules two{.numbers = {{{0, 0}, 2}}};
        const std::vector<Rules> all{{},
                                     {.holes = first},
                                     {.switches = first},
                                     {.switches = second},
                                     {.locked = first},
                                     {.locked = second},
                                     two,
                                     {.numbers = {{{0, 0}, 0}}},
                                     {.numbers = {{{0, 1}, 2}}}};
        QSet<QString> keys{keyOf({two.applied(drawn("00"), drawn<Plan>("11")), Goal::Off, two})};
        for (const Rules &rules : all)
            keys << keyOf({drawn("00"), Goal::Off, rules});
        QCOMPARE(keys.size(), std::ssize(all) + 1);
    }
};

QTEST_APPLESS_MAIN(PuzzleKeyTest)
#include "tst_puzzlekey.moc"
