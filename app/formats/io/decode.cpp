#include "formats/io/decode.h"

#include "formats/common/faults.h"

#include <QMimeDatabase>
#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace fliptile::reading {

namespace {

void refuseOtherKindsOfFile(const QByteArray &bytes, bool isBinary)
{
    const QMimeType type = QMimeDatabase().mimeTypeForData(bytes);
    // A title may start as the signature of some format does, so text is never taken for a binary one.
    if (type.name() == u"image/svg+xml" || (isBinary && type.name().startsWith(u"image/")))
        refuse(Formats::tr("this is a picture; boards are read from text, such as rows of 1 and 0"));
    if (type.inherits("application/zip") || type.inherits("application/x-ole-storage"))
        refuse(Formats::tr("this is a workbook, an office document or a ZIP archive; save the board as CSV or plain "
                           "text, or copy its cells and paste them"));
    if (type.inherits("application/pdf"))
        refuse(Formats::tr("this is a PDF document; copy the board from it as text"));
    const bool isPage = bytes.startsWith("<?xml") || (type.inherits("text/html") && bytes.toLower().contains("<html"));
    if (type.inherits("application/rtf") || (isPage && !bytes.toLower().contains("<td")))
        refuse(Formats::tr("this is a web page or formatted text; save the board as plain text"));
    if (isBinary && type.genericIconName() == u"package-x-generic")
        refuse(Formats::tr("this is a compressed file; unpack it first"));
}

Decoded decodedAs(const QByteArray &bytes, const QString &encoding)
{
    if (QStringDecoder decoder(encoding.toLatin1().constData(), QStringDecoder::Flag::Stateless); decoder.isValid()) {
        const QString text = decoder(bytes);
        return {text.toUtf8(), !decoder.hasError() && QStringView(text).isValidUtf16()};
    }
#ifdef Q_OS_WIN
    // Qt knows the other encodings only through ICU, which it lacks here. Windows knows them by number.
    static const QHash<QString, UINT> numbers{{"shift_jis", 932}, {"gbk", 936},        {"gb18030", 54936},
                                              {"euc-kr", 949},    {"big5", 950},       {"koi8-r", 20866},
                                              {"euc-jp", 20932},  {"macintosh", 10000}};
    if (const UINT page =
            numbers.value(encoding.toLower(), encoding.toLower().remove("windows-").remove("cp").toUInt());
        IsValidCodePage(page)) {
        std::wstring text(bytes.size(), L'\0');
        const int size = static_cast<int>(bytes.size());
        const bool isWhole = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, nullptr, 0) > 0;
        text.resize(MultiByteToWideChar(page, 0, bytes.data(), size, text.data(), size));
        return {QString::fromStdWString(text).toUtf8(), isWhole || size == 0};
    }
#endif
    refuse(Formats::tr("the encoding %1 is unknown; the usual names are such as windows-1252, GBK and Shift_JIS")
               .arg(excerpt(encoding.toStdString())));
}

} // namespace

Decoded decode(const QByteArray &bytes, const std::optional<QString> &encoding)
{
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    Decoded decoded{bytes};
    if (marked || encoding || !bytes.isValidUtf8())
        decoded = decodedAs(bytes, marked ? QStringConverter::nameForEncoding(*marked) : encoding.value_or("UTF-8"));
    QByteArray &text = decoded.text;
    // The Windows clipboard ends text with a zero byte.
    if (text.endsWith('\0'))
        text.chop(1);
    const bool isBinary = text.contains('\0');
    // Loading the database of types takes longer than solving most boards.
    if (isBinary || !decoded.isWhole || text.startsWith('<') || text.startsWith('%') || text.startsWith("{\\"))
        refuseOtherKindsOfFile(bytes, isBinary);
    if (isBinary)
        refuseLine({}, Formats::tr("this is not a text file, unless it is UTF-16"),
                   {{.encoding = "UTF-16LE"}, {.encoding = "UTF-16BE"}});
    if (marked > QStringConverter::Utf8 && (!decoded.isWhole || bytes.size() % 2 != 0))
        refuse(Formats::tr("the text is UTF-16 or UTF-32, but it is damaged or cut short"));
    if (text.contains('\r'))
        text.replace("\r\n", "\n").replace('\r', '\n');
    return decoded;
}

} // namespace fliptile::reading
