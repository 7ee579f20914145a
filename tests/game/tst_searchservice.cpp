#include "game/advice/hintladder.h"
#include "game/session/dealer.h"
#include "tests/solver/oracles.h"
#include "tests/support/machine.h"
#include "tests/support/pictures.h"

#include <QTest>

using namespace fliptile;
using namespace fliptile::test;
using namespace std::chrono_literals;

namespace {

/// With 2^160 plans, its search never ends by itself.
Game endlessGame()
{
    Random random(3);
    return {packOf({boardOfKind(Kind::Random, {247, 247}, {}, random)}), 0};
}

struct Table {
    explicit Table(Game game, std::chrono::milliseconds budget = 1h)
        : machine{.searchBudget = budget},
          store(machine.environment()),
          session(store, std::move(game), service, machine.environment(), [](const Game &) { return false; })
    {
        // Whatever plan is on offer, at any moment when anyone is told of it, solves the board as it then stands.
        const auto check = [this] {
            const Solution &solution = position().solution();
            stale += solution.plan() && !session.game().position().isSolvedBy(*solution.plan()) ? 1 : 0;
        };
        QObject::connect(&session.analysis(), &GameAnalysis::solutionChanged, check);
        QObject::connect(&session, &Session::moved, check);
        QObject::connect(&session, &Session::replaced, check);
    }

    [[nodiscard]] const Analysis &position() const { return session.analysis().position(); }
    [[nodiscard]] bool reaches(SearchStage stage) const
    {
        return eventually([&] { return position().stage() == stage; });
    }

    Machine machine;
    SearchService service;
    WorkStore store;
    Session session;
    int stale = 0;
};

} // namespace

class TestSearchService : public QObject
{
    Q_OBJECT

private slots:
    void rapidPressesEndInTheOptimalPlan()
    {
        Random random(1);
        const Size size{9, 9};
        const Board start = scrambled(size, {}, 40, random);
        Table table({packOf({start}), 0});
        for (int move = 0; move < 600; ++move) {
            if (move % 5 == 4)
                table.session.undo();
            else
                table.session.press(size.cellAt(move * move % size.cellCount()));
            if (move % 3 == 0)
                QCoreApplication::processEvents();
            if (move % 50 == 49) {
                QVERIFY(table.reaches(SearchStage::Over));
                QVERIFY(table.position().solution().isProven());
                QCOMPARE(table.position().solution().plan(), byFirstRows(table.session.game().position().board));
            }
        }
        QCOMPARE(table.stale, 0);
        QVERIFY(eventually([&] { return table.session.analysis().start().isSettled(); }));
        QCOMPARE(table.session.analysis().start().solution().plan(), byFirstRows(start));
    }

    void aPressOnThePlanNeedsNoSearch()
    {
        Table table({packOf({Board({5, 5}, 1)}), 0});
        QVERIFY(table.reaches(SearchStage::Over));
        for (int left = 15; left > 0; --left) {
            QCOMPARE(table.position().stage(), SearchStage::Over);
            QCOMPARE(table.position().fewestPresses(), left);
            table.session.press(table.position().solution().plan()->nextCell().value());
        }
        QVERIFY(table.session.game().isSolved());
    }

    void anotherBoardInMidSearchGetsItsOwnAnswer()
    {
        Table table(endlessGame());
        QVERIFY(table.reaches(SearchStage::Deep));
        QVERIFY(!table.position().solution().isProven());
        table.session.begin({packOf({drawn("1001/0110/0110/1001")}), 0});
        QVERIFY(!table.position().solution().plan());
        QVERIFY(table.reaches(SearchStage::Over));
        QCOMPARE(picture(table.position().solution().plan().value()), "0000/1001/1001/0000");
        QCOMPARE(table.stale, 0);
    }

    void aPressLeavesTheSearchForParRunning()
    {
        Table table(endlessGame());
        QVERIFY(table.reaches(SearchStage::Deep));
        table.session.press({3, 3});
        QVERIFY(table.position().solution().plan());
        QVERIFY(table.reaches(SearchStage::Deep));
        QCOMPARE(table.session.analysis().start().stage(), SearchStage::Deep);
        QCOMPARE(table.stale, 0);
    }

    void aSearchStopsAtItsBudgetAndGoesOnWhenAsked()
    {
        Table table(endlessGame(), 20ms);
        QVERIFY(table.reaches(SearchStage::Over));
        QVERIFY(table.position().isStopped());
        QVERIFY(!table.position().fewestPresses());
        const Plan first = table.position().solution().plan().value();

        table.session.analysis().resumeSearching();
        QVERIFY(!table.position().isStopped());
        QVERIFY(table.reaches(SearchStage::Over));
        QVERIFY(!first.isBetterThan(table.position().solution().plan().value()));
    }

    void aDealtGameStartsFromThePlanThatMadeIt()
    {
        const Recipe recipe{.size = {123, 123}, .target = Difficulty::Easy, .seed = 5};
        const Plan made = std::get<Deal>(deal(recipe)).plan;
        Table table(endlessGame());
        Dealer dealer(table.session);
        std::optional<Plan> first;
        connect(&dealer, &Dealer::dealt, this, [&] { first = table.position().solution().plan(); });
        dealer.deal(recipe);
        QVERIFY(eventually([&] { return !dealer.isDealing(); }));
        QVERIFY(first == made);

        // Coming back to it later, the presses made meanwhile are taken off that plan.
        table.session.press({0, 0});
        table.session.begin(endlessGame());
        table.session.goBack();
        const Plan known = table.position().solution().plan().value();
        QVERIFY(table.session.game().position().isSolvedBy(known));
        QCOMPARE_LE(known.presses(), made.presses() + 1);
    }

    void afterAStopAPressStartsNoLongSearch()
    {
        Table table(endlessGame());
        QVERIFY(table.reaches(SearchStage::Deep));
        table.session.analysis().stopSearching();
        QVERIFY(table.position().isStopped());
        table.session.press({0, 0});
        QVERIFY(table.reaches(SearchStage::Over));
        QVERIFY(table.position().solution().plan());
    }

    void shuttingDownInAnyStageDeliversNothingLate()
    {
        for (const SearchStage stage : {SearchStage::FirstLook, SearchStage::Deep}) {
            auto service = std::make_unique<SearchService>();
            SearchStage reached = SearchStage::FirstLook;
            int reports = 0;
            const auto onReport = [&](const SearchReport &report) {
                reached = report.stage;
                ++reports;
            };
            service->search({endlessGame().start(), Urgency::Start, {}, 1h, onReport}, {});
            QVERIFY(eventually([&] { return reached == stage; }));
            const int before = reports;
            service.reset(); // With an hour's budget, this returns only because it stops the search.
            QCoreApplication::processEvents();
            QCOMPARE(reports, before);
        }
    }

    void playNextWaitsForTheOptimalPlan()
    {
        // After this press the old plan, with the press put back, is longer than the new optimum.
        Table table({packOf({Board({5, 5}, 1)}), 0});
        Profile profile;
        HelpRecorder helpRecorder(table.session, profile);
        Explanations explanations(table.session);
        HintLadder hints(table.session, helpRecorder, explanations);
        QVERIFY(table.reaches(SearchStage::Over));
        table.session.press({0, 0});
        const Plan optimal = byFirstRows(table.session.game().position().board).value();
        QVERIFY(optimal.presses() < table.position().solution().plan()->presses());

        for (int press = 0; press < optimal.presses(); ++press)
            hints.playNext();
        QVERIFY(eventually([&] { return table.session.game().isSolved(); }));
        QCOMPARE(table.session.game().presses(), 1 + optimal.presses());
    }
};

QTEST_GUILESS_MAIN(TestSearchService)
#include "tst_searchservice.moc"
