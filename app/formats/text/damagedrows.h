#pragma once

#include "formats/text/records.h"

/// Tells titles and remarks from damaged rows. What is plainly a row is refused, and what might be one is a doubt.
namespace fliptile::reading {

/// What stands for bytes that could not be decoded.
inline constexpr Text undecoded = "\ufffd";
[[noreturn]] void refuseUndecoded(Text line);

/// For text that may be a damaged row.
void doubtRow(Records &records, Text text);

/// For the lines of words between two pieces of data, either of which may be missing.
void checkWords(Records &records, const std::deque<Record> &lines, const Record *above, const Record *below);

/// Leaves out an array of something else, of which this is the first row that is not all cells.
void checkForeignArray(Records &records, Text row);

/// For the text before and after the cells of a row.
void checkTextBeside(Records &records, const Record &row);

} // namespace fliptile::reading
