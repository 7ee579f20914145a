#pragma once

#include "formats/common/textview.h"

namespace fliptile::reading {

/// Decoded text without the noise of keyboards, word processors and chat programs.
///
/// Full-width and typographic characters become ASCII, invisible ones go, quoting marks become spaces, and a Markdown
/// fence becomes a line that holds one form feed. Lines keep their numbers.
class TidyText
{
public:
    explicit TidyText(QByteArray decoded);

    [[nodiscard]] Text text() const { return viewOf(m_tidy); }

    [[nodiscard]] const QByteArray &bytes() const { return m_tidy; }
    /// Puts a text with as many lines in place of text(), before any call of originalLine().
    void replaceText(QByteArray text);

    /// The line in which `part` of text() starts, as it was written. Calls must go forward through the text.
    Text originalLine(Text part);

private:
    QByteArray m_original;
    QByteArray m_tidy;
    Text m_originalRest;
    Text m_tidyRest;
    Text m_line;
};

} // namespace fliptile::reading
