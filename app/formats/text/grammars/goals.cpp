#include "formats/text/grammars/goals.h"

namespace fliptile::reading {

void pairGoals(Layout &layout)
{
    const Records &records = layout.records;
    static const auto telling =
        pattern(R"((goal|target|want|expect|become|should|like this|\bend|\b(in)?to\b|solu|solv|answer|)"
                "press|click|moves|plan\\b|\ufffd)[^\\d,;]{0,40}[:=]");
    if (records.titles.empty() || layout.boards.size() == 1)
        return;
    const auto titleAt = [&records](const Layout::Entry &board) {
        return board.title < 0 ? Title() : records.titles[board.title];
    };
    const auto isMarked = [](const Title &title) { return title.heading.find_first_of(":=") != Text::npos; };
    const bool isPair = layout.boards.size() == 2;
    if (isPair && titleAt(layout.boards[0]).role == Role::Goal && titleAt(layout.boards[1]).role != Role::Goal
        && isMarked(titleAt(layout.boards[0])))
        std::swap(layout.boards[0], layout.boards[1]);
    std::deque<Layout::Entry> starts;
    for (const Layout::Entry &board : layout.boards) {
        const Title title = titleAt(board);
        Layout::Entry *start = starts.empty() || starts.back().firstOfTarget ? nullptr : &starts.back();
        const Title above = start ? titleAt(*start) : Title();
        if (title.role == Role::Goal && (isMarked(title) || above.role == Role::Start)) {
            if (!start || start->size() != board.size())
                refuseLine(title.heading, Formats::tr("a goal must follow a start of the same size"));
            start->firstOfTarget = board.firstCell;
            continue;
        }
        const bool isExpected = above.role == Role::Start && isMarked(above) && title.role != Role::Start;
        // In a pack, the first board would have a title too, unless the second's is plainly a name.
        const Text words = trimmed(title.tidy);
        const bool isUnmatched = isPair && above.heading.empty() && !words.empty() && digitsOfLabel(words).empty()
                                 && (isMarked(title) || !startsWithWord(words) || isLower(words[0])
                                     || QString(stringOf(words) + u':').contains(telling));
        if (start && start->columns == board.columns
            && (isUnmatched
                || (start->rows == board.rows
                    && (isExpected || (isPair && title.role == Role::Goal)
                        || stringOf(title.heading).contains(telling))))) {
            layout.notes.doubt(title.heading.empty() ? above.heading : title.heading,
                               Formats::tr("the second of these two boards may be the goal or the solution of the "
                                           "first; head it \"Goal:\" or \"Solution:\", or number the boards"));
        }
        starts.push_back(board);
    }
    layout.boards = std::move(starts);
}

} // namespace fliptile::reading
