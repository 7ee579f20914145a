#pragma once

#include "formats/text/lines/fields.h"

#include <QRegularExpression>

#include <string>

/// What the words of a line say, whatever the file's symbols are.
namespace fliptile::reading {

/// A regular expression that ignores case, and knows the letters of every script.
QRegularExpression pattern(const QString &expression);

/// Such as "#1", "P1" or "2.".
bool isLabel(Text text);
/// The first run of digits.
Text digitsOfLabel(Text text);
/// Three letters that are not all cell symbols or slips for them, or one East Asian or undecoded character.
bool startsWithWord(Text text);
bool isCapitalisedWord(Text text);
/// Whether a number after these words is that of a level, as after "Level" or "Case #".
bool awaitsSerial(Text words);
/// What programs and spreadsheets write where a value is missing, such as "NaN" or "#DIV/0!".
bool isMissingValue(Text word);
/// The text without the hashes, dashes, stars and brackets around it.
Text withoutDecoration(Text text);
/// The line without a remark at its end, such as "// top row", or one in a cell past an empty column.
Text withoutComment(Text line);

/// What a line of words does. Of two words in a heading, the one with the later role decides.
enum class Role : std::uint8_t {
    Title,
    Code,         ///< such as an import, or the start of a LaTeX matrix
    Button,       ///< the "Copy" beside a sample on a judge's page
    Start,        ///< a heading above a board that a goal follows
    Goal,         ///< and above that goal; also the "end" that closes titled grids
    Input,        ///< a heading above boards
    Output,       ///< a heading above their answers
    BothHeadings, ///< of the columns of a table, which was copied one column after the other
    Answer,       ///< such as "IMPOSSIBLE" or "PUZZLE #2"; a title unless it follows an output heading
};
/// What follows a colon does not count.
Role roleOf(Text line);

/// A title without the marks of Markdown and CSV around it. Empty if it could not be decoded.
std::string titleOf(Text line);

} // namespace fliptile::reading
