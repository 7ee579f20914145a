#pragma once

#include "formats/common/faults.h"

/// Lists of switches: forms that say what each press changes, and have no grid.
namespace fliptile::reading {

/// One such form.
struct EntryForm {
    /// Where in a line an entry starts, if one does.
    std::size_t (*find)(Text line);
    /// Takes an entry off the start of the text, and refuses a faulty one. It gives nothing for a mark that ends the
    /// list. With notes it only checks the entry, and the puzzle that it gives is blank.
    std::function<std::optional<Puzzle>(Text &rest, Notes *notes)> take;
};

/// All the entries of a text, perhaps under their count, each titled by the words just before it. Any other text is
/// left out with a note, or is in doubt if it could change the answer. Nothing if there is no entry.
std::optional<DeferredDocument> readEntries(const QByteArray &tidy, const EntryForm &form, Notes &notes,
                                            const std::stop_token &stop);

/// Words beside a list get a note, or a doubt if they could change the answer.
void leaveOut(Text words, Notes &notes);

/// The first line that is not blank, if it holds only a number. That is the count of the entries.
Text countLineOf(Text text);

/// Takes a whole number off the start of the text, if one is there. Any past a billion counts as a billion.
std::optional<int> takeNumber(Text &rest);

} // namespace fliptile::reading
