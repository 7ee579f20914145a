#include "game/advice/review.h"
#include "game/analysis/analysis.h"
#include "game/levels/campaign.h"
#include "game/play/daily.h"
#include "game/play/puzzleorder.h"
#include "game/progress/progress.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

constexpr QDate anyDay = QDate::fromJulianDay(2'462'565);

Game gameOn(const char *board)
{
    return {packOf({drawn(board)}), 0};
}

Game won(Game game, const Result &result)
{
    game.notes().result = result;
    return game;
}

} // namespace

class TestGame : public QObject
{
    Q_OBJECT

private slots:
    void starsFollowParAndHelp()
    {
        QCOMPARE(Result{8}.stars(8), 3);
        QCOMPARE(Result{9}.stars(8), 2);
        QCOMPARE(Result{80}.stars(8), 2);
        QCOMPARE(Result{8}.stars(std::nullopt), 2);
        QCOMPARE((Result{8, 0s, Help::Clues}.stars(8)), 2);
        QCOMPARE((Result{8, 0s, Help::PressesLeft}.stars(8)), 1);
    }

    void whatIsKnownAfterAPressAgreesWithBruteForce()
    {
        Random random(1);
        for (const NamedRules &named : allRules()) {
            const Size size = named.rules.colors == 3 ? Size{2, 3} : Size{2, 5};
            const Rules rules = withCellRules(named.rules, size, random);
            for (const Goal &goal : namedGoals()) {
                const auto optimal = bruteForce(size, goal, rules);
                for (const auto &[values, plan] : optimal) {
                    for (int move = 0; move < 2 * size.cellCount(); ++move) {
                        const Cell cell = size.cellAt(move / 2);
                        const int times = move % 2 == 0 ? 1 : -1;
                        Puzzle next{Board(size, values), goal, rules};
                        rules.press(next.board, cell, times);
                        const Solution known = Solution::optimal(plan).afterPress(rules, cell, times);
                        QVERIFY2(next.isSolvedBy(*known.plan()), named.name.c_str());
                        QVERIFY2(known.isProven() || times != 1 || plan.at(cell) == 0,
                                 "a press on the plan needs no search");
                        const std::vector key(next.board.values().begin(), next.board.values().end());
                        QVERIFY2(!known.isProven() || *known.plan() == optimal.at(key), named.name.c_str());
                    }
                }
            }
        }
    }

    void aPressAfterAnUndoReplacesWhatWasUndone()
    {
        Game game = gameOn("110/000");
        game.press({0, 0});
        game.press({0, 1});
        game.undo();
        game.press({1, 2});
        QVERIFY(!game.canRedo());
        QCOMPARE(game.presses(), 2);
        QCOMPARE(picture(game.position().board), "001/111");
    }

    void progressKeepsTheBestOfEachResultInAnyOrder()
    {
        const QString id = campaign().levels[0].id;
        const std::array all{Result{1, 1s, Help::NextCell}, Result{3, 30s}, Result{7, 9s}};
        std::array order{0, 1, 2};
        do {
            Progress progress;
            for (const int index : order)
                progress.record(won(levelGame(0), all[index]), {}, anyDay);
            QCOMPARE(progress.stars(id), 2);
            QCOMPARE(progress.levelBests.at(id), (Best{3, 9s, false}));
        } while (std::next_permutation(order.begin(), order.end()));
    }

    void anEasyWinDoesNotReplaceAHardOne()
    {
        Progress progress;
        const auto win = [&progress](Difficulty difficulty, int presses, int par) {
            progress.record(won({packOf({Board({5, 5})}), 0, Recipe{.target = difficulty}}, {presses}), par, anyDay);
        };
        win(Difficulty::Hard, 14, 14);
        win(Difficulty::Easy, 3, 3);
        win(Difficulty::Hard, 13, 11);
        win(Difficulty::Hard, 12, 12);
        QCOMPARE(progress.sizeBests.at({{}, 5, 5, Grade::Hard}), (Best{14, 0s, false, 14}));
        QCOMPARE(progress.sizeBests.at({{}, 5, 5, Grade::Easy}).presses, 3);
        QCOMPARE(progress.games.size(), 4U);
    }

    void aResetKeepsTheStars()
    {
        Progress progress;
        progress.record(won(levelGame(0), {1, 1s}), {}, anyDay);
        progress.resetStatistics();
        QVERIFY(progress.levelBests.empty());
        QCOMPARE(progress.stars(campaign().levels[0].id), 3);
    }

    void everyDailyPuzzleOfFiveYearsHasItsPar()
    {
        for (QDate date = firstDailyDate(); date < QDate(2030, 12, 1); date = date.addDays(1))
            QCOMPARE(byFirstRows(dailyGame(date).start().board).value().presses(), dailyPar(date));
    }

    void releasedDailyPuzzlesNeverChange()
    {
        QStringList week;
        for (int day = 4; day <= 10; ++day)
            week << picture(dailyGame(QDate(2030, 3, day)).start().board).c_str();
        QCOMPARE(week,
                 QString("11100/01001/00110/11100/11101 10110/10000/00101/01001/01000 00100/10011/01101/10100/01110 "
                         "10110/10010/10111/00110/11110 000011/001110/000010/100110/111010/100100 "
                         "011101/010010/101011/100011/011001/001011 "
                         "1101011/1001011/0001001/0110110/0111100/1101101/0001111")
                     .split(' '));
    }

    void aReviewMeasuresEachPressAgainstTheOptimum()
    {
        Random random(2);
        Game game(packOf({scrambled({5, 5}, {}, 12, random)}), 0);
        std::vector<int> distances{byFirstRows(game.position().board).value().presses()};
        for (int move = 0; move < 40; ++move) {
            game.press(Size{5, 5}.cellAt(move * 7 % 25));
            distances.push_back(byFirstRows(game.position().board).value().presses());
        }
        QCOMPARE(pressesToGo(game), (std::vector<std::optional<int>>(distances.begin(), distances.end())));
    }

    void theClockShowsHoursOnlyWhenThereAreAny()
    {
        QCOMPARE(clockText(59s + 999ms), "0:59");
        QCOMPARE(clockText(59min + 5s), "59:05");
        QCOMPARE(clockText(1h + 2min + 3s), "1:02:03");
    }
};

QTEST_GUILESS_MAIN(TestGame)
#include "tst_game.moc"
