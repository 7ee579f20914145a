#pragma once

#include "solver/algebra/linearmap.h"
#include "solver/puzzle/board.h"
#include "solver/support/lazy.h"

#include <array>
#include <memory>

namespace fliptile {

/// A row of patterns has a multiple of this many words, so that vector loops need no remainder.
inline constexpr std::size_t patternRowUnit = 8;

/// The cells of one parity of row and of column. All that a choice does to them depends on its `rank` products with a
/// basis of their signatures, its *coordinate* in this quarter.
struct Quarter {
    int rank = 0;
    std::vector<int> cells;
    std::vector<Word> signatures; ///< of each cell, in terms of the coordinate
    /// The cells that a coordinate flips, as a sum of rows: one for each group of its bits.
    int groupBits = 0;
    std::size_t rowWords = 0;
    std::vector<Word> patternRows;
};

/// What the coordinates in two quarters say about the rest. It is linear, so each of the two has its own share.
struct Implied {
    Word third = 0; ///< the coordinates in the other two quarters, in their order
    Word fourth = 0;
    Word mismatch = 0; ///< 0 exactly if some choice has both coordinates

    friend Implied operator^(Implied a, Implied b)
    {
        return {a.third ^ b.third, a.fourth ^ b.fourth, a.mismatch ^ b.mismatch};
    }
};

/// How one quarter pairs with another.
struct Link {
    /// A choice that changes neither of the two.
    struct Slack {
        Wide choice;
        Implied implied;
    };

    int third = 0; ///< the other two quarters
    int fourth = 0;
    int mismatchBits = 0;
    LinearMap<Implied, 6> implied; ///< this quarter's share
    LinearMap<Wide, 6> choice;
    std::vector<Slack> slack; ///< all of them, 0 included
};

/// A split of the cells into four quarters, each with about half the rank, of which any two all but fix the choice.
struct Quartering {
    int rank = 0;
    int cellCount = 0;
    std::array<Quarter, 4> quarters;
    std::array<std::array<Link, 4>, 4> links;
};

/// Splits a two-colour board. The ranks are measured, not assumed: the result is null where they put a search by
/// quarters out of reach, and nothing if the work is interrupted.
std::optional<std::unique_ptr<Quartering>> makeQuartering(Size size, const Matrix &signatures,
                                                          const Interrupt &interrupt);

} // namespace fliptile
