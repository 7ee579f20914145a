#pragma once

#include "formats/common/faults.h"

namespace fliptile::reading {

/// What each byte of a text was taken for. A byte starts unclaimed, so whatever no stage claims ends in a note.
class Claims
{
public:
    explicit Claims(Text text) : m_text(text), m_marks(text.size(), unclaimed) {}

    /// A later claim replaces an earlier one.
    void claim(Text span, Part part) { mark(span, static_cast<Mark>(part)); }
    void release(Text span) { mark(span, unclaimed); }
    /// Leaves out a span for a reason that says more than the note for unclaimed text would.
    void leaveOut(Text span, const QString &reason)
    {
        claim(span, Part::LeftOut);
        notes.add(span, reason);
    }

    struct Summary {
        QStringList notes;
        Account account;
    };
    /// The last check: compares the claims with the text, and writes the notes, with a grammar's own among them.
    /// Throws the first doubt, unless the options accept doubts.
    [[nodiscard]] Summary close(const ReadOptions &options, Notes all = {}) const;

    Notes notes;

private:
    enum class Mark : std::uint8_t {};
    static constexpr Mark unclaimed{0xff};

    void mark(Text span, Mark mark)
    {
        std::fill_n(m_marks.begin() + (span.empty() ? 0 : span.data() - m_text.data()), span.size(), mark);
    }

    Text m_text;
    std::vector<Mark> m_marks;
};

} // namespace fliptile::reading
