#include "formats/text/claims.h"

namespace fliptile::reading {

Claims::Summary Claims::close(const ReadOptions &options, Notes all) const
{
    all.add(notes);
    Account account = accountOf(m_text);
    const QString leftOut = Formats::tr("the text %1 was left out");
    bool isFirst = true;
    for (std::size_t begin = 0, end = 0; begin < m_text.size(); begin = end) {
        const Mark mark = m_marks[begin];
        end = begin + 1;
        if (isSpace(m_text[begin]))
            continue;
        while (end < m_text.size() && m_marks[end] == mark && m_text[end] != '\n')
            ++end;
        const Text span = trimmedEnd(m_text.substr(begin, end - begin));
        if (mark == unclaimed)
            all.add(span, leftOut, std::exchange(isFirst, false) ? excerpt(span) : QString());
        if (const auto start = static_cast<qsizetype>(begin); start < account.text.size()) {
            account.spans.push_back({start, std::min(start + std::ssize(span), std::ssize(account.text)),
                                     mark == unclaimed ? Part::LeftOut : static_cast<Part>(mark)});
        }
    }
    return {all.placedIn(m_text, options), std::move(account)};
}

} // namespace fliptile::reading
