#pragma once

#include "formats/text/lines/fields.h"
#include "solver/puzzle/board.h"

#include <array>

namespace fliptile::reading {

/// The symbols that a file's cells are written in. Each stands for a value, which is its place in the list.
class Alphabet
{
public:
    static constexpr Grid::Value stray = 0xff; ///< the value of whatever is no cell
    static constexpr Grid::Value hole = 0xf;   ///< the value of the mark for a hole, past every colour

    /// The digits below `colors`.
    explicit Alphabet(int colors = 2);
    /// Two symbols as they are spelled, or one and an empty text. The one that is usually lit gets the value 1.
    Alphabet(Text first, Text second);
    /// The same with a mark for holes, which is an ASCII character or noSymbol.
    [[nodiscard]] Alphabet withHole(Symbol mark) const;

    [[nodiscard]] Grid::Value valueOf(Symbol symbol) const
    {
        const auto found = std::find(m_symbols.begin(), m_symbols.end(), symbol);
        if (symbol == noSymbol || found == m_symbols.end())
            return symbol != noSymbol && symbol == m_holeMark ? hole : stray;
        return Grid::Value(found - m_symbols.begin());
    }
    [[nodiscard]] Grid::Value valueOfByte(char byte) const { return m_byByte[static_cast<uchar>(byte)]; }
    [[nodiscard]] bool has(Symbol symbol) const { return valueOf(symbol) != stray; }
    [[nodiscard]] int size() const { return static_cast<int>(m_symbols.size()); }
    /// noSymbol, and an empty name, for the missing partner of a symbol that stands alone.
    [[nodiscard]] Symbol symbol(int value) const { return m_symbols[value]; }
    [[nodiscard]] QString name(int value) const { return m_names[value]; }
    [[nodiscard]] Symbol holeMark() const { return m_holeMark; }
    /// Such as "1 or 0".
    [[nodiscard]] QString text() const;

    /// Refuses a row that has something other than cells, and names the first such thing.
    [[noreturn]] void refuseRow(Text row) const;

    bool isAmbiguous = false; ///< either symbol could be the lit one
    int largestDigit = 0;     ///< in the text's would-be rows, which tells how many colours they would need

private:
    void append(Text spelling);

    std::vector<Symbol> m_symbols;
    Symbol m_holeMark = noSymbol;
    std::vector<QString> m_names;
    std::vector<Grid::Value> m_byByte = std::vector<Grid::Value>(256, stray);
};

/// A symbol's name in messages.
QString nameOfSymbol(Text spelling);
/// Whether the two symbols are a pair with a usual meaning, in either order.
bool isUsualPair(Symbol first, Symbol second);
bool isUsualSymbol(Symbol symbol);

/// The symbols of a line that has at most two, whatever the file's own turn out to be.
struct Pair {
    std::array<Symbol, 2> symbols{};
    std::array<Text, 2> spellings;
    int width = 0;
    bool hasHoles = false;
};
/// Digits below `colors` count as 0 and 1. Words are symbols in a line that has several and cannot be read by letter.
/// The mark for a hole counts towards the width alone.
std::optional<Pair> pairIn(Text line, int colors = 2, Symbol holeMark = noSymbol);

/// The character of a line of three or more dashes, stars or the like.
std::optional<Pair> rulerIn(Text line);

/// A line taken as cells.
struct Cells {
    Cells() = default;
    Cells(Text line, const Alphabet &alphabet) { split(line, alphabet); }

    Fields fields;
    /// One for each field that is a symbol, and one for each character of the others. Cut off past the largest board.
    std::vector<Grid::Value> values;
    int strays = 0;
    int fieldCount = 0;  ///< of those that are not empty
    int emptyFields = 0; ///< between the others
    int groupWidth = 0;  ///< the values in each field; 0 if that varies
    int beforeGap = 0;   ///< the values before the first gap that is wider than the one before it; 0 if there is none

    /// Reuses the storage, since a file may have millions of lines.
    void split(Text line, const Alphabet &alphabet);

    [[nodiscard]] int width() const { return static_cast<int>(values.size()); }
    /// Whether the line is neither packed nor parted cell by cell, as in "101 010".
    [[nodiscard]] bool isGrouped() const { return fieldCount > 1 && groupWidth != 1; }
    [[nodiscard]] bool isAllCells() const { return strays == 0 && !values.empty(); }
    [[nodiscard]] bool isRow() const { return isAllCells() && !isGrouped() && emptyFields == 0; }

private:
    bool splitPlain(Text line, const Alphabet &alphabet);
};

} // namespace fliptile::reading
