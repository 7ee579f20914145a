// The model-written boards in tests/formats/cases. Each has a `text`, which is saved in its `encoding` if it has one.
// With its `flags` it must be read as its `boards`, with no other goal or rules than its `keys`, unless it `may
// refuse`. Without them it must be read just the same, or be refused. One with no boards must be refused.

#include "formats/writer.h"
#include "tests/formats/accounting.h"
#include "tests/formats/outcome.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTest>

using namespace fliptile;
using namespace fliptile::test;

namespace {

ReadOptions optionsOf(const QStringList &flags)
{
    const auto valueOf = [&flags](const char *flag) {
        return flags.contains(flag) ? std::optional(flags.at(flags.indexOf(flag) + 1)) : std::nullopt;
    };
    ReadOptions options{.lit = valueOf("--lit"), .encoding = valueOf("--encoding")};
    if (const std::optional<QString> size = valueOf("--size"))
        options.size = Size{size->section(u'x', 0, 0).toInt(), size->section(u'x', 1).toInt()};
    return options;
}

/// The goal and the rules of the first puzzle, as a .fliptile file has them.
QJsonObject keysOf(const Document &document)
{
    const QByteArray file = std::get<QByteArray>(writeBoards(document, Form::Fliptile));
    QJsonObject keys = QJsonDocument::fromJson(file)[u"puzzles"][0].toObject();
    keys.remove(u"board");
    keys.remove(u"title");
    return keys;
}

} // namespace

class CasesTest : public QObject
{
    Q_OBJECT

private slots:
    void isReadRightOrRefused_data()
    {
        QTest::addColumn<QJsonObject>("sample");
        for (const char *set : {"typed", "doubtful", "posted"}) {
            QFile file(QStringLiteral("tests/formats/cases/%1.json").arg(set));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QJsonArray cases = QJsonDocument::fromJson(file.readAll()).array();
            QVERIFY(!cases.isEmpty());
            for (qsizetype index = 0; index < cases.size(); ++index)
                QTest::addRow("%s: %s", set, qUtf8Printable(cases[index][u"name"].toString()))
                    << cases[index].toObject();
        }
    }

    void isReadRightOrRefused()
    {
        QFETCH(const QJsonObject, sample);
        QStringEncoder encoder(qPrintable(sample[u"encoding"].toString("UTF-8")));
        if (!encoder.isValid())
            QSKIP("this Qt cannot write the encoding");
        const QByteArray text = encoder(sample[u"text"].toString());
        const QStringList flags = sample[u"flags"].toVariant().toStringList();
        const QString boards = sample[u"boards"].toVariant().toStringList().join(u' ');
        for (const QStringList &given : {flags, QStringList()}) {
            const ReadResult result = readBoards(text, optionsOf(given));
            const auto *reading = std::get_if<Reading>(&result);
            if (reading == nullptr && (boards.isEmpty() || sample[u"may refuse"].toBool() || given != flags))
                continue;
            QCOMPARE(outcome(result), boards);
            QCOMPARE(keysOf(std::get<Reading>(result).document), sample[u"keys"].toObject());
            QCOMPARE(faultInAccount(std::get<Reading>(result)), "");
        }
    }
};

QTEST_APPLESS_MAIN(CasesTest)
#include "tst_cases.moc"
