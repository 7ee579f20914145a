#include "formats/text/lines/tidytext.h"

#include <bitset>

namespace fliptile::reading {

namespace {

/// What stands for a character in the tidy text.
Text tidied(Text spelling)
{
    Text rest = spelling;
    const char32_t code = takeCharacter(rest);
    constexpr Text ascii =
        "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";
    if (code >= U'！' && code <= U'～')
        return ascii.substr(code - U'！', 1);
    // The last four go: the end of a DOS file, the keycap around an emoji digit, and variation selectors.
    constexpr std::u32string_view typeset = U"`‘’“”„–−、。│┃║\x1a\u20e3\ufe0e\ufe0f";
    constexpr Text plain = R"( ''"""--,.|||)";
    if (const std::size_t at = typeset.find(code); at != Text::npos)
        return plain.substr(std::min(at, plain.size()), 1);
    if (code == U'…')
        return "...";
    if (code < 0x80)
        return spelling;
    const QChar::Category category = QChar::category(code);
    return category == QChar::Separator_Space ? " " : category == QChar::Other_Format ? "" : spelling;
}

/// A fence may name a language. Anything else after it is the first line of what it encloses.
bool isFence(Text line, bool withTildes)
{
    line = trimmed(line);
    if (!line.starts_with("```") && !(withTildes && line.starts_with("~~~")))
        return false;
    const Text tag = trimmed(line.substr(leading(line, [&](char byte) { return byte == line.front(); }).size()));
    if (tag.empty() || matchesAny(tag, {"c", "c++", "cpp", "js", "md", "py", "sh", "txt"}))
        return true;
    std::bitset<32> letters;
    for (const char byte : leading(tag, isLetter))
        letters.set(byte & 31);
    return letters.count() > 2 && leading(tag, isLetter) == tag;
}

/// The marks of a quoted message or a Python prompt at the start of a line. Alone on it they could be cells, unless
/// the line above was quoted.
Text quoteMarks(Text line, bool afterQuote)
{
    if (line.starts_with("... ") && trimmed(line.substr(4)).find_first_of("[]()") == 0)
        return line.substr(0, 4);
    const Text marks = leading(line, [](char byte) { return byte == '>' || byte == ' '; });
    const Text rest = line.substr(marks.size());
    const bool quotes = rest.empty() ? afterQuote : marks.ends_with(' ') && !consistsOf(rest, "<> ");
    return line.starts_with('>') && quotes ? marks : Text();
}

void appendTidyLine(QByteArray &tidy, Text line, Text marks, bool withTildes)
{
    line.remove_prefix(marks.size());
    if (isFence(line, withTildes)) {
        tidy.append('\f');
        return;
    }
    tidy.append(static_cast<qsizetype>(marks.size()), ' ');
    line = afterAny(line, "`");
    while (!line.empty()) {
        const Text plain = leading(line, [](char byte) { return uchar(byte) < 0x80 && byte != '`' && byte != 0x1a; });
        tidy.append(QByteArrayView(plain));
        line.remove_prefix(plain.size());
        if (line.empty())
            break;
        const Text spelling = takeCharacterText(line);
        tidy.append(QByteArrayView(tidied(spelling)));
    }
}

bool isTidy(Text text)
{
    unsigned char bits = 0;
    for (const char byte : text)
        bits |= static_cast<unsigned char>(byte);
    return bits < 0x80 && !contains(text, '`') && !contains(text, '>') && !contains(text, '\x1a')
           && !contains(text, "~~~") && !text.starts_with("... ") && !contains(text, "\n... ");
}

} // namespace

TidyText::TidyText(QByteArray decoded) : m_original(std::move(decoded))
{
    for (const char *lineEnd : {"\v", "\xc2\x85", "\xe2\x80\xa8", "\xe2\x80\xa9"}) {
        if (contains(viewOf(m_original), lineEnd))
            m_original.replace(lineEnd, "\n");
    }
    m_originalRest = viewOf(m_original);
    if (isTidy(m_originalRest)) {
        m_tidy = m_original;
    } else {
        m_tidy.reserve(m_original.size() + 1);
        // One line of tildes closes nothing, and is a ruler or a damaged row.
        const Text fromTildes = m_originalRest.substr(std::min(m_originalRest.find("~~~"), m_originalRest.size()));
        const bool withTildes = contains(fromTildes.substr(firstLine(fromTildes).size()), "~~~");
        Text marks;
        for (Text rest = m_originalRest; !rest.empty();) {
            const Text line = takeUntil(rest, '\n');
            marks = quoteMarks(line, !marks.empty());
            appendTidyLine(m_tidy, line, marks, withTildes);
            m_tidy.append('\n');
        }
    }
    m_tidyRest = text();
}

void TidyText::replaceText(QByteArray text)
{
    m_tidy = std::move(text);
    m_tidyRest = viewOf(m_tidy);
}

Text TidyText::originalLine(Text part)
{
    while (!m_tidyRest.empty() && m_tidyRest.data() <= part.data()) {
        takeUntil(m_tidyRest, '\n');
        m_line = takeUntil(m_originalRest, '\n');
    }
    return m_line;
}

} // namespace fliptile::reading
