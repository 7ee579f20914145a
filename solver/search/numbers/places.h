#pragma once

#include "solver/puzzle/rules.h"

#include <array>
#include <bit>
#include <cstdint>

namespace fliptile::numbers {

/// Some places of a board that is small enough for numbers. Unlike a std::bitset, it can find its first.
class Places
{
public:
    static Places only(int place)
    {
        Places places;
        places.m_words[place / wordSize] = std::uint64_t{1} << place % wordSize;
        return places;
    }

    [[nodiscard]] bool contains(int place) const { return (m_words[place / wordSize] >> place % wordSize & 1) != 0; }
    [[nodiscard]] bool isEmpty() const { return *this == Places(); }
    [[nodiscard]] bool meets(Places other) const { return !(*this & other).isEmpty(); }
    [[nodiscard]] int count() const
    {
        int count = 0;
        for (const std::uint64_t word : m_words)
            count += word != 0 ? std::popcount(word) : 0;
        return count;
    }
    /// There must be one.
    [[nodiscard]] int first() const
    {
        int word = 0;
        while (m_words[word] == 0)
            ++word;
        return word * wordSize + std::countr_zero(m_words[word]);
    }
    int takeFirst()
    {
        const int place = first();
        *this = *this ^ only(place);
        return place;
    }

    friend Places operator&(Places a, Places b)
    {
        return a.combined(b, [](auto x, auto y) { return x & y; });
    }
    friend Places operator|(Places a, Places b)
    {
        return a.combined(b, [](auto x, auto y) { return x | y; });
    }
    friend Places operator^(Places a, Places b)
    {
        return a.combined(b, [](auto x, auto y) { return x ^ y; });
    }
    friend Places operator-(Places a, Places b)
    {
        return a.combined(b, [](auto x, auto y) { return x & ~y; });
    }
    friend auto operator<=>(const Places &, const Places &) = default; // NOLINT(modernize-use-nullptr)

private:
    static constexpr int wordSize = 64;

    template <typename Operation>
    [[nodiscard]] Places combined(Places other, Operation operation) const
    {
        for (std::size_t word = 0; word < m_words.size(); ++word)
            other.m_words[word] = operation(m_words[word], other.m_words[word]);
        return other;
    }

    std::array<std::uint64_t, longestSideWithNumbers * longestSideWithNumbers / wordSize> m_words{};
};

} // namespace fliptile::numbers
