#include "game/editor/brush.h"
#include "game/editor/edits.h"
#include "game/levels/campaign.h"
#include "game/progress/puzzlekey.h"
#include "tests/ui/player.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QSpinBox>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

class Monkey
{
public:
    Monkey(Machine &machine, std::uint64_t seed) : player(machine), m_random(seed) {}

    Player player;

    /// Goes to any page, and there tries any key or button, whether or not there is anything for it to work on.
    void roam()
    {
        const int roll = below(100);
        if (roll < 15) {
            constexpr std::array likelier{PageId::Packs, PageId::Recent, PageId::Solve};
            emit player.window().findChild<Rail *>()->chosen(
                roll < 8 ? likelier.at(roll % 3) : static_cast<PageId>(below(static_cast<int>(PageId::Progress) + 1)));
        } else if (roll < 45) {
            const char *key =
                oneOf({"Del", "Del", "Del", "Alt+Left", "Alt+Right", "Return", "Home", "End", "Down", "Ctrl+Z"});
            for (int times = 1 + below(4); times > 0 && !player.dialog(); --times)
                player.keys(key);
        } else if (roll < 65) {
            const auto keys = player.window().commands().keyList();
            if (const QString key = keys[below(static_cast<int>(keys.size()))].first; key != "Ctrl+Q")
                player.keys(key);
        } else if (roll < 90) {
            auto buttons = player.window().centralWidget()->findChildren<QAbstractButton *>();
            buttons.removeIf([](const QAbstractButton *button) { return !button->isVisible(); });
            // There is none while the window has made way for a capture.
            if (QAbstractButton *button = buttons.value(below(static_cast<int>(buttons.size()))))
                button->click();
        } else {
            act();
        }
        if (QWidget *menu = QApplication::activePopupWidget()) {
            menu->actions().at(below(static_cast<int>(menu->actions().size())))->trigger();
            menu->close();
        }
        QCoreApplication::processEvents();
        while (player.dialog())
            player.dialog()->reject();
    }

    /// Does one thing at random, and usually does not wait for what it sets off.
    void act()
    {
        const int roll = below(100);
        if (roll < 40)
            click(roll < 37 ? Qt::LeftButton : Qt::RightButton);
        else if (roll < 80)
            player.keys(oneOf({"Ctrl+Z",  "Ctrl+Z", "Ctrl+Shift+Z", "N",    "N",     "N",      "H", "G", "P",
                               "Shift+N", "Esc",    "Right",        "Down", "Space", "+",      "-", "0", "PgDown",
                               "PgUp",    "Ctrl+R", "Ctrl+Shift+C", "P",    "L",     "Shift+M"}));
        else if (roll < 85)
            import();
        else if (roll < 88)
            player.model().dealer.deal({anySize(), Goal::Off, anyRules(), Difficulty::Hard, m_random.next()});
        else if (roll < 93)
            edit();
        else if (roll < 94)
            changeLook();
        else if (roll < 95)
            player.model().lessons.openLessonOf(
                campaign().indexOf(oneOf({"girder", "leftovers", "pillar", "jewel-box"})).value());
        else if (roll < 97)
            player.keys(
                oneOf({"Ctrl+N", "Ctrl+D", "F2", "Ctrl+C, Ctrl+V", "Ctrl+L, End, Return", "Ctrl+Shift+D, Esc"}));
        else
            player.settle();
        QCoreApplication::processEvents();
        if (player.dialog())
            player.keys("Esc");
    }

private:
    int below(int bound) { return m_random.below(bound); }
    const char *oneOf(std::initializer_list<const char *> choices)
    {
        return std::data(choices)[below(static_cast<int>(choices.size()))];
    }
    Size anySize() { return {1 + below(7), 1 + below(7)}; }
    Cell anyCell() { return player.scene().board.size().cellAt(below(player.scene().board.size().cellCount())); }
    Rules anyRules() { return allRules()[below(static_cast<int>(allRules().size()))].rules; }

    void click(Qt::MouseButton button)
    {
        if (!player.board().isVisible())
            return;
        const Cell cell = anyCell();
        player.board().reveal(cell);
        QTest::mouseClick(player.window().windowHandle(), button, {}, player.pointAt(cell));
    }

    void import()
    {
        Document document;
        for (int count = 1 + below(3); count > 0; --count) {
            const Size size = anySize();
            const Rules rules = withCellRules(anyRules(), size, m_random);
            const std::vector<Goal> goals = namedGoals();
            document.puzzles.push_back(
                {below(4) == 0 ? randomBoard(size, rules.colors, m_random) : scrambled(size, rules, 6, m_random),
                 goals[below(static_cast<int>(goals.size()))], rules});
        }
        QByteArray bytes = std::get<QByteArray>(writeBoards(document, Form::Fliptile));
        if (below(5) == 0)
            bytes.chop(9);
        QApplication::clipboard()->setText(bytes);
        player.choose(Command::Paste);
    }

    void edit()
    {
        if (!player.model().draft.isOpen())
            return player.choose(Command::Editor);
        const int roll = below(4);
        // A control that is hidden, as all are during a capture, is not found.
        if (roll == 1) {
            choose(player.find(oneOf({"shape", "goal", "colors", "tool", "clueTool"})));
        } else if (roll == 0) {
            if (auto *side = player.find<QSpinBox>(oneOf({"rows", "columns"})))
                side->setValue(1 + below(7));
        } else if (auto *button = player.find<QAbstractButton>(roll == 2 ? oneOf({"wrap", "invert"}) : "play")) {
            button->click();
        }
    }

    /// The tools are hidden while a plan is stepped through.
    void choose(const QWidget *row)
    {
        const auto buttons = row ? row->findChildren<QAbstractButton *>("choice") : QList<QAbstractButton *>();
        if (QAbstractButton *button = buttons.value(below(5)))
            button->click();
    }

    void changeLook()
    {
        player.model().profile.set(&Settings::language, oneOf({"en", "zh_CN"}));
        player.model().profile.set(&Settings::theme, static_cast<ThemeChoice>(below(4)));
    }

    Random m_random;
};

/// Watches what the player makes, from outside the store, and finds each thing again by way of the Recent list.
class Witnessed
{
public:
    std::set<QString> made;

    void watch(GameModel &model)
    {
        const auto noteGame = [this, &model](bool isSameAttempt) {
            const Game &game = model.session.game();
            if (const QString before = std::exchange(m_game, nameOf(game)); isSameAttempt)
                made.erase(before);
            if (!game.history().moves.empty())
                made.insert(m_game);
            for (const Puzzle &puzzle : game.pack()->puzzles) {
                if (game.pack()->puzzles.size() > 1 && !game.pack()->id.isEmpty() && !m_drawn.contains(keyOf(puzzle)))
                    made.insert(keyOf(puzzle));
            }
        };
        noteGame(false);
        noteDrawing(model.draft);
        QObject::connect(&model.session, &Session::replaced, &model.session, [=] { noteGame(false); });
        QObject::connect(&model.session, &Session::moved, &model.session, [=] { noteGame(true); });
        QObject::connect(&model.draft, &Draft::changed, &model.draft, [this, &model] { noteDrawing(model.draft); });
    }

    /// Something that was made and cannot be reached; empty if all can.
    [[nodiscard]] QString missingFrom(WorkStore &store)
    {
        std::set<QString> reached;
        for (const ListedWork &each : store.list({Attempts::kind, Drawing::kind, ShelvedPack::kind, deletedPrefix})) {
            const auto [found, isNew] = m_read.try_emplace({each.id, each.touched});
            if (isNew)
                found->second = namesIn(*store.find(each.id));
            reached.insert(found->second.begin(), found->second.end());
        }
        const auto missing = std::ranges::find_if(made, [&](const QString &name) { return !reached.contains(name); });
        return missing == made.end() ? QString() : *missing;
    }

    /// So that what is checked next comes from the disk.
    void forgetWhatWasRead() { m_read.clear(); }

private:
    static QString nameOf(const Game &game)
    {
        QString name = keyOf(game.start()) + " played " + QString::number(game.presses());
        for (const Cell cell : game.history().moves)
            name += u' ' + QString::number(game.start().board.size().indexOf(cell));
        return name;
    }

    static QStringList namesIn(Work &work)
    {
        QStringList names;
        if (const auto *attempts = std::get_if<Attempts>(&work.content)) {
            for (const auto &attempt : attempts->games)
                names << nameOf(attempt.second);
        } else {
            const auto *drawing = std::get_if<Drawing>(&work.content);
            for (const Puzzle &puzzle : (drawing ? drawing->puzzle : work.as<ShelvedPack>().pack)->puzzles)
                names << keyOf(puzzle);
        }
        return names;
    }

    void noteDrawing(const Draft &draft)
    {
        if (!draft.exists())
            return;
        const WorkId id = draft.work().id;
        const QString now = keyOf(draft.puzzle());
        const QString &first = m_firstVersions.try_emplace(id, now).first->second;
        const QString before = std::exchange(m_drawing[id], now);
        if (before.isEmpty() || before == now)
            return;
        m_drawn.insert({before, now});
        made.erase(before);
        // One that is put into a pack can be taken out again by that pack's undo.
        if (now != first && !draft.forPack())
            made.insert(now);
    }

    QString m_game;
    std::map<WorkId, QString> m_drawing;
    std::map<WorkId, QString> m_firstVersions;
    std::set<QString> m_drawn;
    std::map<std::pair<WorkId, Stamp>, QStringList> m_read;
};

} // namespace

class TestSoak : public QObject
{
    Q_OBJECT

private slots:
    void whateverWasMadeCanBeReachedAfterEachStepKillAndRestart()
    {
        const int runs = qEnvironmentVariableIsSet("FLIPTILE_SLOW_TESTS") ? 100 : 12;
        Machine machine;
        Witnessed seen;
        std::set<QString> pagesSeen;
        for (int run = 0; run < runs; ++run) {
            machine.maySave = true;
            Monkey monkey(machine, run);
            GameModel &model = monkey.player.model();
            seen.forgetWhatWasRead();
            QCOMPARE(seen.missingFrom(model.store), QString());
            QCOMPARE(model.autosave.takeNews() + model.autosave.obstacles(), QStringList());
            seen.watch(model);
            const bool isKilled = run % 2 == 1;
            std::optional<Witnessed> saved;
            for (int step = 0; step < 150; ++step) {
                if (isKilled && step == 140) {
                    QVERIFY(model.autosave.saveNow());
                    saved = seen;
                    machine.maySave = false;
                }
                step % 50 < 15 ? monkey.act() : monkey.roam();
                pagesSeen.insert(
                    monkey.player.window().findChild<QStackedWidget *>()->currentWidget()->metaObject()->className());
                QVERIFY2(
                    seen.missingFrom(model.store).isEmpty(),
                    qPrintable(QString("run %1, step %2: %3").arg(run).arg(step).arg(seen.missingFrom(model.store))));
            }
            if (saved)
                seen = *saved;
        }
        QCOMPARE(pagesSeen.size(), static_cast<std::size_t>(PageId::Progress) + 1);
        QCOMPARE_GT(seen.made.size(), 40U);
    }

    void whateverIsDoneThePlanShownSolvesTheBoardShown()
    {
        Machine machine;
        Monkey monkey(machine, 2030);
        Player &player = monkey.player;
        player.window().resize(640, 480);
        int plansSeen = 0;
        int witnessesSeen = 0;
        for (int action = 0; action < 10'000; ++action) {
            monkey.act();
            const GameModel &model = player.model();
            const Scene &scene = player.scene();
            const Puzzle &puzzle = model.draft.isOpen() ? model.draft.puzzle() : model.onShow.game().position();
            const QByteArray where = "after action " + QByteArray::number(action);
            if (player.find("step")) {
                // The board on show is then some way along the plan, and what is left of the plan finishes it.
                const Puzzle stepped{scene.board, puzzle.goal, puzzle.rules};
                QVERIFY2(stepped.isSolvedBy(scene.plan.value()), where);
                continue;
            }
            const bool showsTarget = player.find("tool")
                                     && player.find("tool")
                                            ->findChildren<QAbstractButton *>("choice")
                                            .at(static_cast<int>(Brush::Tool::Wanted))
                                            ->isChecked();
            QVERIFY2(scene.board == (showsTarget ? edits::targetOf(puzzle) : puzzle.board), where);
            QVERIFY2(!scene.plan || puzzle.isSolvedBy(*scene.plan), where);
            // Clues that contradict each other are no sum, and tst_numbers checks the solver's against brute force.
            if (scene.witness && scene.witness->kind == Witness::Kind::Clues)
                QVERIFY2(solve(puzzle.beforeCounting()).witness() == scene.witness, where);
            else if (scene.witness)
                QVERIFY2(isWitness(*scene.witness, puzzle), where + ": " + picture(*scene.witness).c_str());
            if (scene.nextCell)
                QVERIFY2(player.window().page().analysis().solution().plan()->at(*scene.nextCell) > 0, where);
            if (scene.plan && model.hints.advice().proven)
                QVERIFY2(scene.plan == solve(puzzle).plan(), where);
            if (const ExplainedPress *press = model.hints.advice().reason)
                QVERIFY2(press->cell == model.hints.advice().nextCell.value_or(press->cell)
                             && press->pressesLeft == model.hints.advice().pressesLeft,
                         where);
            plansSeen += scene.plan ? 1 : 0;
            witnessesSeen += scene.witness ? 1 : 0;
        }
        QCOMPARE_GT(plansSeen, 500);
        QCOMPARE_GT(witnessesSeen, 200);
    }
};

QTEST_MAIN(TestSoak)
#include "tst_soak.moc"
