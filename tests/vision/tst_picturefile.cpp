#include "vision/picturefile.h"

#include <QBuffer>
#include <QImageReader>
#include <QTest>
#include <QtEndian>

#include <variant>

using namespace fliptile;

namespace {

QByteArray encoded(const char *format)
{
    if (qstrcmp(format, "gif") == 0) // Qt writes none
        return QByteArray::fromHex(
            "47494638396101000100800000ffffff00000021f90400000000002c00000000010001000002024401003b");
    QImage image(60, 40, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, qRgb(x * y % 256, 4 * x, 6 * y));
    }
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

/// A JPEG with an APP1 segment, which is where cameras put EXIF data and a thumbnail.
QByteArray jpegWith(const QByteArray &payload)
{
    QByteArray segment = "\xff\xe1.." + payload;
    qToBigEndian(static_cast<quint16>(payload.size() + 2), segment.data() + 2);
    return encoded("jpeg").insert(2, segment);
}

template <typename Number>
QByteArray bytesOf(Number number)
{
    return {reinterpret_cast<const char *>(&number), sizeof number};
}

QByteArray pngWith(const QByteArray &exif)
{
    const QByteArray chunk = "eXIf" + exif;
    quint32 sum = ~0U;
    for (const char byte : chunk) {
        sum ^= static_cast<uchar>(byte);
        for (int bit = 0; bit < 8; ++bit)
            sum = sum >> 1 ^ (sum % 2 * 0xedb88320);
    }
    constexpr int afterHeader = 33;
    return encoded("png").insert(afterHeader, bytesOf(qToBigEndian(static_cast<quint32>(exif.size()))) + chunk
                                                  + bytesOf(qToBigEndian(~sum)));
}

QByteArray webpWith(const QByteArray &exif)
{
    QByteArray file = encoded("webp") + "EXIF" + bytesOf(qToLittleEndian(static_cast<quint32>(exif.size()))) + exif;
    if (!file.contains("VP8X")) // the header that announces the block, for 60×40 pixels
        file.insert(12, "VP8X" + QByteArray::fromHex("0a000000080000003b0000270000"));
    return file.replace(4, 4, bytesOf(qToLittleEndian(static_cast<quint32>(file.size() - 8))));
}

QString messageFor(const QByteArray &bytes)
{
    const auto result = decodePicture(bytes);
    return std::holds_alternative<QString>(result) ? std::get<QString>(result) : QString();
}

} // namespace

class TestPictureFile : public QObject
{
    Q_OBJECT

private slots:
    void textIsNeverAPicture_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("nothing") << QByteArray();
        QTest::newRow("a board") << QByteArray("010\n111\n010\n");
        QTest::newRow("PBM") << QByteArray("P1\n2 2\n0 1\n1 0\n");
        QTest::newRow("XPM") << QByteArray("/* XPM */\nstatic char *x[] = {\"1 1 1 1\", \"a c red\", \"a\"};");
        QTest::newRow("SVG") << QByteArray("<svg xmlns='http://www.w3.org/2000/svg'/>");
        QTest::newRow("a title like BMP") << QByteArray("BMX level 3, the hard one\n010\n111\n");
        QTest::newRow("a title like GIF") << QByteArray("GIF89a\n010\n111\n");
        QTest::newRow("UTF-16") << QByteArray::fromHex("fffe300031000a0031003000");
    }
    void textIsNeverAPicture()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(!isPicture(bytes));
        QCOMPARE(messageFor(bytes), "This is not a picture.");
    }

    void aWholeFileIsReadAndAPartIsRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const char *format : {"png", "jpeg", "bmp", "gif"})
            QTest::newRow(format) << encoded(format);
        QTest::newRow("jpeg with a thumbnail") << jpegWith(encoded("jpeg"));
    }
    void aWholeFileIsReadAndAPartIsRefused()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(isPicture(bytes));
        QCOMPARE(messageFor(bytes), "");
        QCOMPARE(messageFor(bytes + "what some phones append"), "");
        for (const int percent : {50, 70, 93})
            QCOMPARE(messageFor(bytes.left(bytes.size() * percent / 100)), "The picture is damaged or cut short.");
    }

    void aPngWithAChangedByteIsDamaged()
    {
        QByteArray bytes = encoded("png");
        bytes[bytes.size() / 2] = static_cast<char>(~bytes[bytes.size() / 2]);
        QCOMPARE(messageFor(bytes), "The picture is damaged or cut short.");
    }

    void aHugePictureIsRefusedFromItsHeader()
    {
        QByteArray bytes = encoded("jpeg");
        const qsizetype height = bytes.indexOf("\xff\xc0") + 5;
        qToBigEndian<quint16>(20'000, bytes.data() + height);
        qToBigEndian<quint16>(30'000, bytes.data() + height + 2);
        QVERIFY(messageFor(bytes).contains(u"too large: 30000 × 20000"));
    }

    void theLimitIsOnTheNumberOfPixels()
    {
        QVERIFY(!refusalOf({8000, 8000}));
        QVERIFY(refusalOf({8000, 8001}));
        QVERIFY(refusalOf({1 << 30, 1 << 30}));
        QVERIFY(refusalOf({}));
    }

    void aFormatWithNoPluginIsNamed()
    {
        if (QImageReader::supportedImageFormats().contains("avif"))
            QSKIP("AVIF can be read here");
        const QByteArray bytes = QByteArray::fromHex("0000001c") + "ftypavif" + QByteArray(20, 0);
        QVERIFY(isPicture(bytes));
        QVERIFY(messageFor(bytes).startsWith("AVIF pictures cannot be read"));
    }

    void aPhotoIsTurnedAsItsCameraWasHeld()
    {
        // One EXIF entry: orientation 6, a quarter turn.
        const auto exif = QByteArray::fromHex("4578696600004d4d002a00000008000101120003000000010006000000000000");
        QCOMPARE(std::get<QImage>(decodePicture(jpegWith(exif))).size(), QSize(40, 60));
    }

    /// Qt's own decoder for JPEG says what each orientation means.
    void pngAndWebpAreTurnedAsJpegIs()
    {
        for (char orientation = 1; orientation <= 8; ++orientation) {
            QByteArray exif = QByteArray::fromHex("49492a0008000000010012010300010000000000000000000000");
            exif[18] = orientation;
            const QImage expected = std::get<QImage>(decodePicture(jpegWith(QByteArray("Exif\0\0", 6) + exif)));
            QByteArrayList files{pngWith(exif)};
            if (QImageReader::supportedImageFormats().contains("webp"))
                files << webpWith(exif);
            for (const QByteArray &file : files) {
                const QImage found = std::get<QImage>(decodePicture(file));
                QCOMPARE(found.size(), expected.size());
                // Green grows to the right, and blue downwards.
                QVERIFY(std::abs(qGreen(found.pixel(0, 0)) - qGreen(expected.pixel(0, 0))) < 60);
                QVERIFY(std::abs(qBlue(found.pixel(0, 0)) - qBlue(expected.pixel(0, 0))) < 60);
            }
        }
    }

    void theLargestPictureIsRead()
    {
        QImage image(8000, 8000, QImage::Format_Mono);
        image.fill(0);
        QBuffer buffer;
        QVERIFY(image.save(&buffer, "png"));
        QCOMPARE(std::get<QImage>(decodePicture(buffer.data())).size(), image.size());
    }
};

QTEST_GUILESS_MAIN(TestPictureFile)
#include "tst_picturefile.moc"
