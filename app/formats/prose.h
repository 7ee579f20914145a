#pragma once

#include "formats/alphabet.h"

#include <array>

namespace fliptile::reading {

/// Such as "#1", "P1" or "2.".
bool isLabel(Text text);
bool isCapitalisedWord(Text text);
/// A line of three or more dashes, stars or the like.
bool isRuler(const Cells &cells);
/// A border of a table, or the line under a Markdown table's head.
bool isTableFrame(Text line);

/// The line without a remark at its end, such as "// top row".
Text withoutComment(Text line);

/// A line such as "Easy: 101/010" in its two parts. Any other line has no caption.
struct Captioned {
    Text caption;
    Text board;
};
Captioned splitCaption(Text line);

/// What a line of words does.
enum class Role : std::uint8_t {
    Title,
    Filler,        ///< no title, such as "Input:" or a line of code
    End,           ///< closes titled grids
    OutputHeading, ///< what follows is the answer to a judge's sample
    Answer,        ///< such as "IMPOSSIBLE" or "PUZZLE #2"; a title unless it follows an output heading
};
Role roleOf(Text line);

/// A title without the marks of Markdown and CSV around it.
std::string titleOf(Text line);

/// Tells titles and notes from damaged rows. It sees each line that is not data, in order.
class ProseJudge
{
public:
    enum class Verdict : std::uint8_t {
        Prose,
        Doubtful, ///< prose that resembles a row, which deserves a note
    };
    static constexpr int noRow = -1;

    /// What surrounds a line.
    struct Context {
        std::array<int, 2> widths{};  ///< of the data above and below; 0 where there is none, or else noRow
        bool nearWholeBoards = false; ///< a neighbour is an array or a board on one line
    };

    explicit ProseJudge(const Alphabet &alphabet) : m_alphabet(alphabet) {}

    /// Refuses a line that could be a damaged row.
    Verdict judge(Text line, const Context &context);

private:
    [[nodiscard]] bool resemblesRow(const Context &context) const;
    [[nodiscard]] bool hasRowBesideText(const Context &context) const;
    [[nodiscard]] bool isPlainlyTitle() const;
    [[nodiscard]] int countLookalikes() const;
    bool continuesLabels(Text text);
    bool checkOtherSymbols(Text line, const Context &context);
    void checkBoardOnOneLine(Text line, const Context &context) const;

    const Alphabet &m_alphabet;
    Cells m_cells;
    qint64 m_lastLabel = 0;
    const char *m_afterOtherSymbols = nullptr; ///< where the last line in other symbols ended
    int m_otherWidth = 0;
};

} // namespace fliptile::reading
