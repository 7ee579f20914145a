#include "formats/io/decode.h"

#include "formats/common/faults.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace fliptile::reading {

namespace {

using namespace std::string_view_literals;

void refuseOtherKindsOfFile(Text bytes)
{
    const auto startsWithAny = [bytes](std::initializer_list<Text> signatures) {
        return std::any_of(signatures.begin(), signatures.end(), [bytes](Text one) { return bytes.starts_with(one); });
    };
    const Text head = bytes.substr(0, 512);
    const bool binary = contains(head, '\0');
    if (startsWithAny({"\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\0"sv, "MM\0*"sv, "<svg"})
        || (binary && (bytes.starts_with("BM") || contains(head, "WEBPVP8") || contains(head, "ftyp")))
        || (bytes.starts_with("<?xml") && contains(head, "<svg")))
        refuse(Formats::tr("this is a picture; boards are read from text, such as rows of 1 and 0"));
    if (startsWithAny({"PK\x03\x04", "\xd0\xcf\x11\xe0"}))
        refuse(Formats::tr("this is a workbook, an office document or a ZIP archive; save the board as CSV or plain "
                           "text, or copy its cells and paste them"));
    if (startsWithAny({"%PDF-"}))
        refuse(Formats::tr("this is a PDF document; copy the board from it as text"));
    const bool isPage = startsWithAny({"<?xml", "<!DOCTYPE", "<!doctype", "<html"});
    if (bytes.starts_with("{\\rtf") || (isPage && !contains(bytes, "<td") && !contains(bytes, "<TD")))
        refuse(Formats::tr("this is a web page or formatted text; save the board as plain text"));
    if (startsWithAny({"\x1f\x8b", "\xfd\x37zXZ", "\x28\xb5\x2f\xfd", "7z\xbc\xaf", "Rar!\x1a"}))
        refuse(Formats::tr("this is a compressed file; unpack it first"));
}

/// UTF-16 without a byte-order mark shows by its zero bytes, which fall on one side of each pair.
std::optional<QStringConverter::Encoding> wideEncoding(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    const Text head = viewOf(bytes).substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < head.size(); ++index)
        zeros[index % 2] += head[index] == '\0' ? 1 : 0;
    if (bytes.size() % 2 != 0 || std::max(zeros[0], zeros[1]) * 4 <= head.size()
        || std::min(zeros[0], zeros[1]) * 16 > head.size())
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

/// Much Windows-1252 is valid GBK by accident. Real Chinese keeps mostly to the GB 2312 block, and does not put a
/// character in the middle of a Latin word.
bool looksLikeGbk(Text bytes)
{
    const auto at = [bytes](std::size_t index) { return index < bytes.size() ? bytes[index] : '\0'; };
    const auto within = [](char byte, int low, int high) { return uchar(byte) >= low && uchar(byte) <= high; };
    qsizetype balance = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        if (!within(bytes[index], 0x80, 0xff))
            continue;
        const bool common = within(at(index), 0xa1, 0xf7) && within(at(index + 1), 0xa1, 0xfe);
        const bool inWord =
            index > 0 && isLetter(at(index - 1)) && isLetter(at(index + 2)) && within(at(index), 0xc0, 0xff);
        balance += common && !inWord ? 1 : -1;
        ++index;
    }
    return balance > 0;
}

/// Nothing if it is not valid.
std::optional<QString> fromGbk(const QByteArray &bytes)
{
#ifdef Q_OS_WIN
    // Qt knows this encoding only through ICU, which it lacks here.
    for (const UINT codePage : {54936, 936}) { // GB 18030, and its older part
        std::wstring text(bytes.size(), L'\0');
        const int size = static_cast<int>(bytes.size());
        text.resize(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.constData(), size, text.data(), size));
        if (!text.empty() || GetLastError() == ERROR_NO_UNICODE_TRANSLATION)
            return text.empty() ? std::nullopt : std::optional(QString::fromStdWString(text));
    }
#else
    if (QStringDecoder decoder("GB18030", QStringDecoder::Flag::Stateless); decoder.isValid()) {
        const QString text = decoder(bytes);
        return decoder.hasError() ? std::nullopt : std::optional(text);
    }
#endif
    refuse(Formats::tr("the text seems to be GBK, which this system cannot decode; save it as UTF-8"));
}

QString fromWindows1252(const QByteArray &bytes)
{
    // Latin-1, but for these 32 characters from 0x80 on.
    constexpr std::u16string_view extras = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    static_assert(extras.size() == 32);
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xa0)
            character = extras[character.unicode() - 0x80];
    }
    return text;
}

QByteArray toUtf8(const QByteArray &bytes)
{
    if (const auto encoding = wideEncoding(bytes)) {
        QStringDecoder decoder(*encoding, QStringDecoder::Flag::Stateless);
        const QString text = decoder(bytes);
        if (decoder.hasError() || bytes.size() % 2 != 0 || !QStringView(text).isValidUtf16())
            refuse(Formats::tr("the text is UTF-16 or UTF-32, but it is damaged or cut short"));
        return text.toUtf8();
    }
    const bool marked = bytes.startsWith("\xef\xbb\xbf");
    QByteArray body = marked ? bytes.sliced(3) : bytes;
    if (body.isValidUtf8())
        return body;
    // A stray byte becomes U+FFFD, which is harmless in a title and an error in a row.
    if (marked)
        return QString::fromUtf8(body).toUtf8();
    if (looksLikeGbk(viewOf(body))) {
        if (const std::optional<QString> text = fromGbk(body); text && !text->contains(QChar::ReplacementCharacter))
            return text->toUtf8();
    }
    return fromWindows1252(body).toUtf8();
}

} // namespace

QByteArray decode(const QByteArray &bytes)
{
    refuseOtherKindsOfFile(viewOf(bytes));
    QByteArray text = toUtf8(bytes);
    // The Windows clipboard ends text with a zero byte.
    if (text.endsWith('\0'))
        text.chop(1);
    if (text.contains('\0'))
        refuse(Formats::tr("this is not a text file"));
    if (text.contains('\r')) {
        char *out = text.data();
        char previous = '\0';
        for (const char byte : viewOf(text)) {
            if (byte != '\n' || previous != '\r')
                *out++ = byte == '\r' ? '\n' : byte;
            previous = byte;
        }
        text.truncate(out - text.constData());
    }
    return text;
}

} // namespace fliptile::reading
