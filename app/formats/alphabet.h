#pragma once

#include "formats/cells.h"

#include <stop_token>

namespace fliptile::reading {

/// The symbols that a file's cells are written in.
struct Alphabet {
    Symbol one = '1';  ///< the lit symbol, if the pair has a usual meaning
    Symbol zero = '0'; ///< either of the two is noSymbol if the other stands alone and has no usual partner
    bool hasTwo = false;
    bool isAmbiguous = false;

    [[nodiscard]] bool has(Symbol symbol) const
    {
        return symbol != noSymbol && (symbol == one || symbol == zero || (hasTwo && symbol == '2'));
    }
    [[nodiscard]] std::uint8_t valueOf(Symbol symbol) const { return symbol == one ? 1 : symbol == zero ? 0 : 2; }
    /// Also true of the usual partners of a symbol that stands alone.
    [[nodiscard]] bool couldHave(Symbol symbol) const;
    [[nodiscard]] int countIn(const Cells &cells) const;
    [[nodiscard]] bool spells(const Cells &cells) const { return cells.width() > 0 && countIn(cells) == cells.width(); }
    /// Such as "1 or 0".
    [[nodiscard]] QString text() const;

    /// Refuses a row that has something other than cells, and names the first such thing.
    [[noreturn]] void refuseRow(Text row) const;
};

/// Whether the two symbols are a pair with a usual meaning, in either order.
bool isUsualPair(Symbol first, Symbol second);
bool isUsualSymbol(Symbol symbol);

/// The two symbols of a line that has at most two; the second is noSymbol if it has one.
std::optional<std::pair<Symbol, Symbol>> pairIn(const Cells &cells);

/// The fourth stage: finds the symbols that most of the text's would-be rows are written in. A digit past 1 is a
/// symbol only with three colours or as `lit`.
Alphabet findAlphabet(Text text, int colors, Symbol lit, const std::stop_token &stop);

} // namespace fliptile::reading
