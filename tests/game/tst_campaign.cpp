#include "game/campaign.h"

#include <QTest>

using namespace fliptile;

class TestCampaign : public QObject
{
    Q_OBJECT

private slots:
    void everyLevelHasANameAndALesson()
    {
        QVERIFY(!campaign().levels.empty());
        for (const Level &level : campaign().levels)
            QVERIFY2(!level.name().isEmpty() && !level.lesson().isEmpty(), qPrintable(level.id));
    }
};

QTEST_GUILESS_MAIN(TestCampaign)
#include "tst_campaign.moc"
