#include "vision/picturefile.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QMimeDatabase>
#include <QTransform>

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace fliptile {

namespace {

using namespace std::string_view_literals;

struct PictureFile {
    Q_DECLARE_TR_FUNCTIONS(PictureFile)
};

std::string_view viewOf(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// Some signatures are letters, which a board's title could begin with. Text has no control codes but white space.
bool looksLikeText(std::string_view bytes)
{
    const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < ' '); };
    return std::none_of(bytes.begin(), bytes.end(), isControl);
}

/// Not valid for anything but a picture.
QMimeType pictureType(const QByteArray &bytes)
{
    const QMimeType type = looksLikeText(viewOf(bytes)) ? QMimeType() : QMimeDatabase().mimeTypeForData(bytes);
    return type.name().startsWith(u"image/") ? type : QMimeType();
}

std::size_t byteAt(std::string_view bytes, std::size_t place)
{
    return place < bytes.size() ? static_cast<unsigned char>(bytes[place]) : 0;
}

std::size_t numberAt(std::string_view bytes, std::size_t place, std::size_t length, bool isBigEndian)
{
    std::size_t number = 0;
    for (std::size_t index = 0; index < length; ++index)
        number = number << 8 | byteAt(bytes, place + (isBigEndian ? index : length - 1 - index));
    return number;
}

/// The EXIF block of a PNG or a WebP, whose decoders in Qt pass over it. Empty if there is none.
std::string_view exifOf(std::string_view format, std::string_view bytes)
{
    // A chunk of PNG is its length, its name, its data and a checksum. One of WebP is its name, its length and its
    // data, filled up to an even length.
    const bool isPng = format == "png";
    for (std::size_t place = isPng ? 8 : 12; (isPng || format == "webp") && place + 8 <= bytes.size();) {
        const std::size_t length = numberAt(bytes, place + (isPng ? 0 : 4), 4, isPng);
        if (bytes.substr(place + (isPng ? 4 : 0), 4) == (isPng ? "eXIf" : "EXIF")) {
            const std::string_view block = bytes.substr(place + 8, length);
            return block.substr(block.starts_with("Exif\0\0"sv) ? 6 : 0);
        }
        place += 8 + length + (isPng ? 4 : length % 2);
    }
    return {};
}

/// The picture, turned and mirrored as the orientation in the EXIF block says.
QImage upright(const QImage &picture, std::string_view exif)
{
    constexpr std::size_t orientationTag = 0x112;
    constexpr std::size_t entryLength = 12;
    // For the orientations from 1 to 8: where the picture's x and y go.
    const QTransform turns[] = {{1, 0, 0, 1, 0, 0}, {-1, 0, 0, 1, 0, 0}, {-1, 0, 0, -1, 0, 0}, {1, 0, 0, -1, 0, 0},
                                {0, 1, 1, 0, 0, 0}, {0, 1, -1, 0, 0, 0}, {0, -1, -1, 0, 0, 0}, {0, -1, 1, 0, 0, 0}};
    const auto number = [exif](std::size_t place, std::size_t length) {
        return numberAt(exif, place, length, exif.starts_with("MM"));
    };
    const std::size_t table = number(4, 4);
    for (std::size_t index = 0; index < number(table, 2); ++index) {
        const std::size_t entry = table + 2 + index * entryLength;
        if (const std::size_t turn = number(entry + 8, 2) - 1;
            number(entry, 2) == orientationTag && turn < std::size(turns))
            return picture.transformed(turns[turn]);
    }
    return picture;
}

/// Qt fills the missing part of a JPEG with grey and reports nothing, so look for the marker that ends it. Segments
/// are skipped by their lengths, since one may hold a thumbnail with an end of its own.
bool jpegIsWhole(std::string_view bytes)
{
    constexpr std::size_t firstRestart = 0xd0;
    constexpr std::size_t endOfImage = 0xd9;
    constexpr std::size_t filler = 0xff;
    for (std::size_t place = bytes.find('\xff'); place != std::string_view::npos; place = bytes.find('\xff', place)) {
        const std::size_t marker = byteAt(bytes, ++place);
        if (marker == endOfImage)
            return true;
        const bool standsAlone = marker <= 1 || marker == filler || (marker >= firstRestart && marker < endOfImage);
        if (!standsAlone)
            place += 1 + numberAt(bytes, place + 1, 2, true);
    }
    return false;
}

/// Whether the blocks of a GIF's first frame are all there.
bool gifIsWhole(std::string_view bytes)
{
    constexpr std::size_t screenLength = 13;
    constexpr std::size_t screenFlags = 10;
    constexpr std::size_t frameLength = 10;
    const auto paletteLength = [](std::size_t flags) { return (flags & 0x80) != 0 ? 6U << (flags & 7) : 0; };
    std::size_t place = screenLength + paletteLength(byteAt(bytes, screenFlags));
    while (place < bytes.size()) {
        const bool isFrame = bytes[place] == ',';
        place += isFrame ? frameLength + paletteLength(byteAt(bytes, place + frameLength - 1)) + 1 : 2;
        while (byteAt(bytes, place) != 0)
            place += byteAt(bytes, place) + 1;
        if (isFrame)
            return place < bytes.size();
        ++place;
    }
    return false;
}

/// The other formats' decoders notice for themselves when a file is cut short.
bool isWhole(std::string_view format, std::string_view bytes)
{
    if (format == "jpeg")
        return jpegIsWhole(bytes);
    if (format == "gif")
        return gifIsWhole(bytes);
    // A BMP's third to sixth bytes give the length of the file, or 0.
    return format != "bmp" || bytes.size() >= numberAt(bytes, 2, 4, false);
}

} // namespace

bool isPicture(const QByteArray &bytes)
{
    return pictureType(bytes).isValid();
}

void allowLargePictures()
{
    // In MiB, at 16 bits for each of four channels.
    QImageReader::setAllocationLimit(static_cast<int>(mostPixels * 8 >> 20) + 1);
}

std::variant<QImage, QString> decodePicture(const QByteArray &bytes)
{
    const QMimeType type = pictureType(bytes);
    if (!type.isValid())
        return PictureFile::tr("This is not a picture.");
    allowLargePictures();
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    QByteArray format = reader.format();
    // A file whose head is damaged is still of its type.
    format = format.isEmpty() ? QImageReader::imageFormatsForMimeType(type.name().toLatin1()).value(0) : format;
    if (format.isEmpty()) {
        return PictureFile::tr("%1 pictures cannot be read on this computer. Save it as PNG or JPEG.")
            .arg(type.preferredSuffix().toUpper());
    }
    reader.setAutoTransform(true);
    const QString damaged = PictureFile::tr("The picture is damaged or cut short.");
    const QSize size = reader.size();
    if (size.isEmpty())
        return damaged;
    if (const auto refusal = refusalOf(size))
        return *refusal;
    if (!isWhole(viewOf(format), viewOf(bytes)))
        return damaged;

    // With 32 bits a channel, a picture of an allowed size can still pass Qt's limit, which Qt reports as damage.
    constexpr qint64 bitsInMebibyte = 8 << 20;
    const qint64 bits =
        qint64{size.width()} * size.height() * QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel();
    if (bits > QImageReader::allocationLimit() * bitsInMebibyte)
        return PictureFile::tr("The picture needs too much memory. Crop it or scale it down.");

    const QImage picture = reader.read();
    if (picture.isNull())
        return damaged;
    const bool isTurned = reader.transformation() != QImageIOHandler::TransformationNone;
    return isTurned ? picture : upright(picture, exifOf(viewOf(format), viewOf(bytes)));
}

std::optional<QString> refusalOf(QSize size)
{
    if (size.isEmpty())
        return PictureFile::tr("The picture is empty.");
    if (qint64{size.width()} * size.height() <= mostPixels)
        return std::nullopt;
    return PictureFile::tr("The picture is too large: %1 × %2 pixels, and the limit is %3 megapixels. Crop it or "
                           "scale it down.")
        .arg(size.width())
        .arg(size.height())
        .arg(mostPixels / 1'000'000);
}

} // namespace fliptile
