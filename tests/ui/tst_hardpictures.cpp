#include "tests/ui/solving.h"

#include <QLineF>

using namespace fliptile;
using namespace fliptile::test;

namespace {

/// What a picture shows, as its index says.
struct Truth {
    QList<QPointF> centres; ///< in the picture
    std::string states;     ///< from 0
    int count = 2;
    int goal = 0;
    qreal reach = 0; ///< a press changes the lights that are nearer than this
};

/// Columns of cells, from the left and each from the top, about one middle line.
QList<QPointF> columns(QPointF middleOfFirst, QSizeF pitch, const QList<int> &lengths)
{
    QList<QPointF> centres;
    for (int column = 0; column < lengths.size(); ++column) {
        for (int row = 0; row < lengths[column]; ++row)
            centres << middleOfFirst
                           + QPointF(column * pitch.width(), (row - (lengths[column] - 1) / 2.0) * pitch.height());
    }
    return centres;
}

/// Does what the page asks, as someone who can see the truth, and counts the clicks.
class Visitor
{
public:
    Visitor(Player &player, Truth truth) : m_player(player), m_truth(std::move(truth)) {}

    [[nodiscard]] int clicks() const { return m_clicks; }
    [[nodiscard]] bool sawEarlyPlan() const { return m_sawEarlyPlan; }

    void answer()
    {
        if (const std::optional<Offer> offer = m_player.model().tracer.offer()) {
            const std::vector<Placement> &grids = offer->grids.candidates;
            const auto right = std::ranges::find_if(grids, [this](const Placement &grid) { return fits(grid); });
            // In these pictures, more than two states are petals or directions.
            if (right == grids.end() || m_truth.count > 2)
                return placeLights();
            click([&] {
                m_player.window().findChildren<QAbstractButton *>("candidate").at(right - grids.begin())->click();
            });
        }
        // What is not marked as doubtful is taken on trust.
        if (tracing().question() == Question::Cells) {
            correctCells();
            if (tracing().question() == Question::Cells)
                click([&] { m_player.push("confirmCells"); });
        }
        click([&] { chooseColor(m_player, "goalColor", colorOf(m_truth.goal)); });
    }

    /// The lights' states once the marked presses have been made in the other game.
    [[nodiscard]] std::string afterPlan() const
    {
        std::string states = m_truth.states;
        for (const QPointF pressed : m_truth.centres) {
            for (int light = 0; light < m_truth.centres.size(); ++light) {
                const int times = m_player.scene().plan.value().at(tracing().cellAt(pressed).value());
                if (QLineF(pressed, m_truth.centres[light]).length() < m_truth.reach)
                    states[light] = static_cast<char>('0' + (states[light] - '0' + times) % m_truth.count);
            }
        }
        return states;
    }

private:
    [[nodiscard]] const Tracing &tracing() const { return *m_player.model().draft.tracing(); }

    void click(const std::function<void()> &act)
    {
        m_sawEarlyPlan = m_sawEarlyPlan || !m_player.marks().empty();
        act();
        m_player.settle();
        ++m_clicks;
    }

    [[nodiscard]] bool fits(const Placement &grid) const
    {
        const auto isCentred = [&](QPointF centre) {
            const std::optional<Cell> cell = grid.cellAt(centre);
            return cell && QLineF(grid.centreOf(*cell), centre).length() < m_truth.reach / 5;
        };
        return std::ranges::all_of(m_truth.centres, isCentred)
               && (grid.isHex || grid.size.cellCount() == m_truth.centres.size());
    }

    /// Of a grid's two colours, the one that most of the lights in this state were read as.
    [[nodiscard]] int colorOf(int state) const
    {
        int agreeing = 0;
        for (int light = 0; light < m_truth.centres.size(); ++light)
            agreeing += m_player.scene().board.at(tracing().cellAt(m_truth.centres[light]).value())
                                == m_truth.states[light] - '0'
                            ? 1
                            : -1;
        return agreeing > 0 ? state : 1 - state;
    }

    void correctCells()
    {
        for (int light = 0; light < m_truth.centres.size(); ++light) {
            const Cell cell = tracing().cellAt(m_truth.centres[light]).value();
            const int color = colorOf(m_truth.states[light] - '0');
            while (m_player.scene().holes.contains(cell) || m_player.scene().board.at(cell) != color)
                click([&] { clickAt(m_player, m_truth.centres[light]); });
        }
        const Size size = m_player.scene().board.size();
        for (int index = 0; index < size.cellCount(); ++index) {
            const Cell cell = size.cellAt(index);
            if (!m_player.scene().holes.contains(cell)
                && std::ranges::none_of(m_truth.centres, [&](QPointF each) { return tracing().cellAt(each) == cell; }))
                click([&] { clickAt(m_player, tracing().centreOf(cell), Qt::RightButton); });
        }
    }

    void placeLights()
    {
        const std::vector<Placement> grids = m_player.model().tracer.offer()->grids.candidates;
        if (std::ranges::any_of(grids,
                                [&](const Placement &grid) { return grid.cellAt(m_truth.centres[0]).has_value(); }))
            click([&] { m_player.push("placeLights"); });
        for (int light = 0; light < m_truth.centres.size(); ++light) {
            for (char state = '0'; state <= m_truth.states[light]; ++state)
                click([&] { clickAt(m_player, m_truth.centres[light]); });
        }
        click([&] { m_player.pick("states", QString::number(m_truth.count)); });
        m_clicks += m_truth.count > 4 ? 1 : 0; // in a menu
        click([&] { chooseColor(m_player, "goalColor", m_truth.goal); });
        click([&] { m_player.push("neighbours"); });
    }

    Player &m_player;
    Truth m_truth;
    int m_clicks = 0;
    bool m_sawEarlyPlan = false;
};

} // namespace

class TestHardPictures : public QObject
{
    Q_OBJECT

private slots:
    void eachLeadsToARightPlanAndToNoneBefore_data()
    {
        QTest::addColumn<Truth>("truth");
        QTest::addColumn<int>("mostClicks");
        QTest::newRow("purple-on-rose-4x4.jpg")
            << Truth{columns({319, 273}, {95, 95}, {4, 4, 4, 4}), "1001010100111001", 2, 1, 110} << 3;
        QTest::newRow("bulbs-hover-5x4.png")
            << Truth{columns({78, 328}, {150, 119}, {5, 5, 5, 5}), "01101101101110001010", 2, 0, 170} << 5;
        QTest::newRow("dungeon-floor-5x5.jpg")
            << Truth{columns({334, 354}, {67, 67}, {5, 5, 5, 5, 5}), "1111111111110111111111111", 2, 1, 80} << 5;
        QTest::newRow("exponential-idle-hex.png") << Truth{columns({147, 686}, {85, 98}, {4, 5, 6, 7, 6, 5, 4}),
                                                           "1000000010110100000001000111110000100", 2, 0, 130}
                                                  << 3;
        QTest::newRow("ring-of-six.png")
            << Truth{{{450, 90}, {631, 195}, {631, 405}, {450, 510}, {268, 405}, {268, 195}}, "101101", 2, 1, 260}
            << 14;
        QTest::newRow("arrow-hex-dials.png")
            << Truth{{{236, 72}, {236, 236}, {236, 400}, {94, 154}, {378, 154}, {94, 318}, {378, 318}},
                     "2222222",
                     6,
                     0,
                     200}
            << 26;
        QTest::newRow("genshin-petal-cubes-row.jpg")
            << Truth{{{237, 217}, {536, 213}, {795, 223}, {1068, 269}}, "0121", 3, 2, 400} << 15;
        QTest::newRow("genshin-petal-cubes-three.jpg")
            << Truth{{{220, 230}, {664, 260}, {1042, 368}}, "012", 3, 2, 600} << 15;
    }

    void eachLeadsToARightPlanAndToNoneBefore()
    {
        QFETCH(const Truth, truth);
        QFETCH(const int, mostClicks);
        const QFileInfo file(QStringLiteral("../shared/pictures/hard/") + QTest::currentDataTag());
        if (!file.exists())
            QSKIP("../shared/pictures is not here");
        Player player;
        player.open(file.absoluteFilePath());
        Visitor visitor(player, truth);
        visitor.answer();
        qInfo("%d clicks: %s", visitor.clicks(), qPrintable(player.text("verdict")));
        QVERIFY(!visitor.sawEarlyPlan());
        QCOMPARE(visitor.afterPlan(), std::string(truth.states.size(), static_cast<char>('0' + truth.goal)));
        QVERIFY(visitor.clicks() <= mostClicks);
    }
};

QTEST_MAIN(TestHardPictures)
#include "tst_hardpictures.moc"
