#pragma once

#include "formats/common/reading.h"

#include <algorithm>

namespace fliptile::test {

/// How a reading of typed text breaks the rule that every part of the input is accounted for; empty if it keeps it.
/// This looks only at the text, the spans and the boards, and shares no code with the reader.
inline QByteArray faultInAccount(const Reading &reading)
{
    const Account &account = reading.account;
    if (account.spans.empty() || !account.isWhole)
        return {};
    const auto isBlank = [&](qsizetype begin, qsizetype end) {
        return account.text.sliced(begin, end - begin).trimmed().isEmpty();
    };
    const bool isDigits = reading.symbols == Symbols{};
    qsizetype covered = 0;
    qsizetype room = 0;
    bool hasTitle = !reading.document.title.empty();
    qsizetype lit = 0;
    for (const Puzzle &puzzle : reading.document.puzzles) {
        lit += puzzle.board.countNonZero() + (puzzle.goal.board() ? puzzle.goal.board()->countNonZero() : 0);
        hasTitle |= !puzzle.title.empty();
    }
    QByteArray cells;
    for (const Account::Span &span : account.spans) {
        if (span.begin < covered || span.end <= span.begin || !isBlank(covered, span.begin))
            return "the spans do not cover the text";
        covered = span.end;
        const QByteArray text = account.text.sliced(span.begin, span.end - span.begin);
        const bool isRow = std::ranges::all_of(text, [](char byte) { return byte == '0' || byte == '1'; });
        if (span.part == Part::LeftOut && reading.notes.isEmpty())
            return "text was left out without a note";
        if (span.part == Part::Title && isDigits && isRow && reading.notes.isEmpty()
            && isBlank(span.end, std::min(span.end + 1, account.text.size()))
            && account.text.indexOf('\n', span.end) == span.end && text.size() > 1)
            return "a row was taken for a title";
        if (span.part == Part::Title && !hasTitle && !text.contains("\ufffd")
            && std::ranges::any_of(text, [](char byte) { return std::isalnum(uchar(byte)) != 0; }))
            return "a title was dropped";
        if (span.part == Part::Cells) {
            room += text.size();
            cells += text + '\n';
        }
    }
    if (!isBlank(covered, account.text.size()))
        return "the spans do not cover the text";
    // Where the cells are packed digits, each 1 among them must be a lit cell.
    const bool isPacked = std::ranges::all_of(cells, [](char byte) { return QByteArrayView("01/\n").contains(byte); });
    if (isDigits && (isPacked ? cells.count('1') != lit : room < lit))
        return "the boards are not the cells that were marked";
    return {};
}

} // namespace fliptile::test
