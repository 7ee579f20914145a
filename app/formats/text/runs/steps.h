#pragma once

#include "formats/text/records.h"

namespace fliptile::reading {

/// A line of cells alone, or one too short to be more than a header.
bool isRowOrHeader(const Record &record);
/// Whether there is such a record, with no blank line above it.
bool isAdjacent(const Records &records, std::size_t at);
/// A Markdown table must have a head, so an empty one is no row.
bool isMarkdownHead(const Records &records, std::size_t at);
/// With the empty ones, and with one for each cell of a packed row.
int fieldsIn(Text line, const Alphabet &alphabet);

// The steps, in their order. Each takes the run that starts at a record, and returns how many it has dealt with.

/// Under names with an empty corner beside them, the first field of each row is its label, whatever it is.
std::size_t takeLabelsUnderCorner(Records &records, std::size_t head);
/// Numbers or letters that count through a run are labels, unless all but one of them could be cells as well.
std::size_t takeCountedLabels(Records &records, std::size_t start);
/// The empty fields of a table are blank cells. Those that only surround a full block of cells are a sheet's margins,
/// unless a frame or the given size takes them in.
std::size_t fillTable(Records &records, std::size_t start, Grid::Value blank);
/// Cells with text beside them stay data, or become words.
std::size_t settleTextBeside(Records &records, std::size_t at);
/// The line above a table's rows names its columns if it has a field for each, and no two are alike.
std::size_t takeColumnNames(Records &records, std::size_t at);

} // namespace fliptile::reading
