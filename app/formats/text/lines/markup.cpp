#include "formats/text/lines/markup.h"

#include "formats/common/faults.h"
#include "formats/text/lines/words.h"

namespace fliptile::reading {

namespace {

/// The text with what `make` gives for each match.
template <typename Make>
QString replaced(const QString &text, const QString &expression, Make make)
{
    QString out;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : pattern(expression).globalMatch(text)) {
        out.append(QStringView(text).sliced(end, match.capturedStart() - end)).append(make(match));
        end = match.capturedEnd();
    }
    return out.append(QStringView(text).sliced(end));
}

QString withoutReferences(const QString &text)
{
    return replaced(text, R"(&(?:#(x?)(\w{1,7})|(nbsp|lt|gt|amp));)", [](const QRegularExpressionMatch &match) {
        static const QHash<QString, char32_t> names{{"nbsp", ' '}, {"lt", '<'}, {"gt", '>'}, {"amp", '&'}};
        const char32_t code =
            names.value(match.captured(3), match.captured(2).toUInt(nullptr, match.capturedLength(1) > 0 ? 16 : 10));
        return QChar::isPrint(code) ? QString::fromUcs4(&code, 1) : match.captured();
    });
}

QString fromHtml(QString text)
{
    if (text.contains(pattern("<t[dh][^<>]*(col|row)span")))
        refuse(Formats::tr("this table has merged cells; a board needs a cell for each place"));
    text = text.remove(pattern(R"((?s)<!--.*?(-->|$)|<(style|script)\b.*?(</\2>|$))")).simplified();
    bool inRow = false;
    text = replaced(text, R"(<([/!?]?[a-z]+)[^<>]*>)", [&inRow](const QRegularExpressionMatch &tag) -> QString {
        const std::string name = tag.captured(1).toStdString();
        if (matchesAny(name, {"td", "th"}))
            return std::exchange(inRow, true) ? "|" : "\n|";
        // As a fence does, a form feed parts one board from the next.
        if (matchesAny(afterAny(name, "/"), {"tr", "table"}))
            return QString(std::exchange(inRow, false) ? "|\n" : "\n") + (matches(name, "/table") ? "\f\n" : "");
        return inRow || matchesAny(afterAny(name, "/"), {"a", "b", "i", "em", "strong", "span", "code"}) ? "" : "\n";
    });
    return text.remove(pattern(R"((?<![^\n])[ \n]+)"));
}

/// The body of a matrix that has a row on each line keeps its lines.
QString fromLatex(const QString &text)
{
    const QString matrix = R"((?s)(\\begin\{(?:\w*matrix\}|(?:array|tabular)\}\{[^}]*+\}))(.*?)(\\end\{|$))";
    return replaced(text, matrix, [](const QRegularExpressionMatch &match) {
        if (match.capturedLength(3) == 0)
            refuse(Formats::tr("this LaTeX matrix is never ended; the file may be cut short"));
        QString rows;
        for (const QString &row : match.captured(2).remove("\\hline").replace(u'&', u'|').split("\\\\"))
            rows += row.trimmed().isEmpty() ? QString() : u'|' + row.simplified() + "|\n";
        return QString(match.captured(1) + u'\n' + rows + match.captured(3));
    });
}

} // namespace

QByteArray withoutMarkup(const QByteArray &text)
{
    if (!text.contains('<') && !text.contains("[/") && !text.contains("&#") && !text.contains("\\begin{"))
        return text;
    QString plain = QString::fromUtf8(text);
    if (plain.contains("<tr", Qt::CaseInsensitive) && plain.contains("<td", Qt::CaseInsensitive))
        return withoutReferences(fromHtml(plain)).toUtf8();
    // Without its closing tag, "[b]" is a cell.
    for (const QString &tag : QStringLiteral("code quote spoiler pre tt font size color center b i u").split(u' ')) {
        if (plain.contains("[/" + tag + u']', Qt::CaseInsensitive))
            plain.remove(pattern(R"(\[/?)" + tag + R"((=[^\[\]\n]*)?\])"));
    }
    plain.replace(pattern(R"((<br ?/?>|</(p|div)>)[ \t]*\n?)"), "\n")
        .remove(pattern(R"(</?(pre|code|tt|p|div)( [^<>\n]*)?>)"));
    return withoutReferences(fromLatex(plain)).toUtf8();
}

QByteArray withPlainRows(const QByteArray &text)
{
    static const auto binary = pattern(R"(\b0b(?=[01]{2,}\b))");
    static const auto dash = pattern(R"(\b(on|off|yes|no|lit|unlit|dark|true|false) *- *(?=(?1)\b))");
    if (!text.contains("0b") && !text.contains('-'))
        return text;
    return QString::fromUtf8(text).replace(binary, "  ").replace(dash, "\\1 ").toUtf8();
}

} // namespace fliptile::reading
