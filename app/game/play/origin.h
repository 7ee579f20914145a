#pragma once

#include "formats/common/reading.h"
#include "solver/generate.h"

#include <QDate>
#include <QString>

#include <algorithm>
#include <memory>
#include <variant>
#include <vector>

namespace fliptile {

/// The name under which a game, a drawing or a pack is kept.
using WorkId = QString;

/// One or more puzzles, shared by the games played on them and never changed.
struct Pack {
    QString title;
    std::vector<Puzzle> puzzles;
    Symbols symbols;               ///< as its file wrote the cells
    std::optional<Plan> dealtFrom; ///< the plan that made its one puzzle, until the program ends
    WorkId id;                     ///< of the pack on the shelf that this is a version or a part of, if there is one

    /// Where this puzzle is, under any title: at `hint` if it is there, and otherwise its first place.
    [[nodiscard]] std::optional<int> placeOf(const Puzzle &puzzle, int hint) const
    {
        if (hint < std::ssize(puzzles) && puzzles[hint].posesSameAs(puzzle))
            return hint;
        const auto found = std::ranges::find_if(puzzles, [&](const Puzzle &each) { return each.posesSameAs(puzzle); });
        return found == puzzles.end() ? std::nullopt : std::optional(static_cast<int>(found - puzzles.begin()));
    }

    friend bool operator==(const Pack &, const Pack &) = default;
};

using PackPointer = std::shared_ptr<const Pack>;

/// A pack of one, which takes all but the puzzles from `whole`.
inline PackPointer packOf(Puzzle puzzle, const Pack &whole = {})
{
    Pack pack{.title = whole.title, .symbols = whole.symbols, .id = whole.id};
    pack.puzzles.push_back(std::move(puzzle));
    return std::make_shared<const Pack>(std::move(pack));
}

/// Imported, pasted or drawn.
struct FromPack {
    friend bool operator==(FromPack, FromPack) = default;
};

struct FromLevel {
    QString id;

    friend bool operator==(const FromLevel &, const FromLevel &) = default;
};

/// Each day has a classic puzzle and a logic puzzle.
struct FromDaily {
    QDate date;
    bool isLogic = false;

    friend bool operator==(FromDaily, FromDaily) = default;
    friend bool operator<(FromDaily left, FromDaily right)
    {
        return std::pair(left.date, left.isLogic) < std::pair(right.date, right.isLogic);
    }
};

/// Where a game's puzzle came from, which decides its title, how it is scored and what comes next.
using Origin = std::variant<FromPack, FromLevel, FromDaily, Recipe>;

} // namespace fliptile
