#pragma once

#include <QPoint>
#include <QPointF>
#include <QRect>
#include <QTransform>

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace fliptile::vision {

/// Each thing in a picture starts a lattice, unless this many have already taken it in.
inline constexpr int mostTurns = 3;
/// A search ends once its lattices have had this many members in all: several tries at a board of 100 × 100.
inline constexpr std::size_t mostEffort = 50'000;
/// A lattice stops growing at this many members, more than a board of 100 × 100 has.
inline constexpr std::size_t mostMembers = 11'000;

/// Something in the picture that sits at a place of a lattice.
struct Member {
    /// Column and row, counted from the member that the lattice grew from.
    QPoint place;
    QPointF point;
    /// What it is, in the caller's numbering.
    std::size_t index = 0;
};

/// Evenly spaced rows and columns of things, seen from some angle.
struct Lattice {
    std::vector<Member> members;
    QTransform toPicture;
    /// Each place has six neighbours, and the rows and columns are those of the shape `hex`.
    bool isHex = false;

    /// Given where a member is expected and the pitch there, gives one or nothing. Its place is filled in afterwards.
    using Finder = std::function<std::optional<Member>(QPointF expected, double pitch)>;

    /// Spreads from one member, at first by the two steps, and across gaps of up to `reach` places.
    static Lattice grown(const Member &seed, QPointF right, QPointF down, int reach, const Finder &find);

    /// Fits the map to the members, with no more freedom than they call for: upright, then slanted, then in
    /// perspective.
    void refit();

    /// If the members lie as hexagons do, says so and numbers them anew.
    void recognizeHexagons();

    /// The places of the extent. Of hexagons, those beyond the first or last diagonal with a member are left out.
    [[nodiscard]] std::vector<QPoint> places() const;
    /// The places from the first row and column that has a member to the last.
    [[nodiscard]] QRect extent() const;
    /// The shorter of the steps to the next row and the next column, in pixels.
    [[nodiscard]] double pitchAt(QPointF place) const;
    /// How far a member is from its place, in pixels.
    [[nodiscard]] double errorOf(const Member &member) const;
};

} // namespace fliptile::vision
