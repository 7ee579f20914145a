#pragma once

#include "formats/text/lines/alphabet.h"

#include <stop_token>

namespace fliptile::reading {

/// What is known of a text's symbols before the vote.
struct KnownSymbols {
    int colors = 2;
    Symbol lit = noSymbol;
    Symbol holeMark = noSymbol; ///< without one, an underscore is a hole if it proves a third symbol
};

/// Finds the symbols that most of the text's would-be rows are written in. A digit past 1 is a symbol only with more
/// colours or as `lit`.
Alphabet findAlphabet(Text text, const KnownSymbols &known, const std::stop_token &stop);

} // namespace fliptile::reading
