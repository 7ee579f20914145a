#pragma once

#include <algorithm>
#include <cstdint>

namespace fliptile {

/// What a place still asks of the open cells that reach it.
struct Need {
    enum class Kind : std::uint8_t { Nothing, Light, Number };

    Kind kind = Kind::Nothing;
    /// Of a number, what is left of it, which is below 0 if it is overshot. Of a light, 1 if it has to change, or 0.
    int presses = 0;

    [[nodiscard]] bool isClue() const { return kind != Kind::Nothing; }
    [[nodiscard]] bool isNumber() const { return kind == Kind::Number; }
    /// Whether it can be met, taken alone, with so many open cells.
    [[nodiscard]] bool canBeMetBy(int open) const { return !isClue() || (presses >= 0 && presses <= open); }

    friend auto operator<=>(Need, Need) = default; // NOLINT(modernize-use-nullptr)
};

/// How many of some cells may be pressed: each count from the least to the most, or every second one. Lights, numbers,
/// and their sums and intersections give no other sets.
struct Counts {
    int least = 0;
    int most = 0;
    bool byTwos = false; ///< never with a single count

    /// Those from `least` to `most` that are as odd or even as `like`.
    static Counts alike(int like, int least, int most)
    {
        least += (least ^ like) & 1;
        most -= (most ^ like) & 1;
        return {least, most, least < most};
    }

    [[nodiscard]] bool isEmpty() const { return least > most; }
    [[nodiscard]] bool isSingle() const { return least == most; }
    /// Whether all are odd, or all even.
    [[nodiscard]] bool hasParity() const { return byTwos || isSingle(); }

    [[nodiscard]] Counts plus(Counts other) const
    {
        const int low = least + other.least;
        const int high = most + other.most;
        return hasParity() && other.hasParity() ? alike(low, low, high) : Counts{low, high};
    }
    [[nodiscard]] Counts takenFrom(int total) const { return {total - most, total - least, byTwos}; }
    [[nodiscard]] Counts within(Counts other) const
    {
        const int low = std::max(least, other.least);
        const int high = std::min(most, other.most);
        if (byTwos && other.byTwos && ((least ^ other.least) & 1) != 0)
            return {1, 0};
        return byTwos || other.byTwos ? alike(byTwos ? least : other.least, low, high) : Counts{low, high};
    }

    friend bool operator==(Counts, Counts) = default;
};

} // namespace fliptile
