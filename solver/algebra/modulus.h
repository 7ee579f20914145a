#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace fliptile {

using Word = std::uint64_t;
inline constexpr int wordBits = 64;

/// A packed vector of digits, laid out by a Modulus.
using Row = std::span<Word>;
using ConstRow = std::span<const Word>;

constexpr int parity(Word word)
{
#ifdef __GNUC__
    // Baseline x86-64 has no instruction to count bits, but it has a parity flag.
    return __builtin_parityll(word);
#else
    return std::popcount(word) & 1;
#endif
}

/// Well mixed in all its bits.
constexpr Word hashOf(ConstRow row)
{
    constexpr Word goldenRatio = 0x9e3779b97f4a7c15;
    Word hash = 0;
    for (const Word word : row) {
        hash = (hash ^ word) * goldenRatio;
        hash ^= hash >> wordBits / 2;
    }
    return hash * goldenRatio;
}

/// Arithmetic on rows modulo 2 to 9. A group of 64 digits takes one word for the digits that are 1 and, modulo 3, a
/// second for those that are 2. Past 3, each digit takes a byte.
class Modulus
{
public:
    explicit constexpr Modulus(int value) : m_value(value) {}

    [[nodiscard]] constexpr int value() const { return m_value; }
    [[nodiscard]] constexpr bool isInBytes() const { return m_value > 3; }
    [[nodiscard]] constexpr int negated(int digit) const { return digit == 0 ? 0 : m_value - digit; }
    [[nodiscard]] constexpr int sum(int a, int b) const { return a + b < m_value ? a + b : a + b - m_value; }
    [[nodiscard]] constexpr std::size_t wordsFor(int digits) const
    {
        return static_cast<std::size_t>((digits + wordBits - 1) / wordBits)
               * (isInBytes() ? bytesInAGroup / sizeof(Word) : m_value - 1);
    }
    [[nodiscard]] std::vector<Word> zeros(int digits) const { return std::vector<Word>(wordsFor(digits)); }

    [[nodiscard]] int at(ConstRow row, std::size_t index) const
    {
        const auto bit = [&](std::size_t word) { return static_cast<int>(row[word] >> index % wordBits & 1); };
        const std::size_t group = index / wordBits;
        if (m_value == 2)
            return bit(group);
        return isInBytes() ? std::to_integer<int>(std::as_bytes(row)[index]) : bit(2 * group) + 2 * bit(2 * group + 1);
    }

    void set(Row row, std::size_t index, int digit) const
    {
        if (isInBytes()) {
            std::as_writable_bytes(row)[index] = static_cast<std::byte>(digit);
            return;
        }
        for (int value = 1; value < m_value; ++value) {
            Word &word = row[index / wordBits * (m_value - 1) + value - 1];
            word = (word & ~(Word{1} << index % wordBits)) | Word{digit == value} << index % wordBits;
        }
    }

    /// Adds `factor` times `source` to the start of `target`.
    void add(Row target, ConstRow source, int factor = 1) const
    {
        if (m_value == 2) {
            const Word mask = Word{0} - static_cast<Word>(factor);
            for (std::size_t word = 0; word < source.size(); ++word)
                target[word] ^= source[word] & mask;
        } else if (factor != 0 && isInBytes()) {
            addBytes(target, source, factor);
        } else if (factor != 0) {
            addTernary(target, source, factor);
        }
    }

    /// The scalar product, over the length of `a`.
    [[nodiscard]] int dot(ConstRow a, ConstRow b) const
    {
        if (m_value != 2)
            return isInBytes() ? dotBytes(a, b) : dotTernary(a, b);
        Word products = 0;
        for (std::size_t word = 0; word < a.size(); ++word)
            products ^= a[word] & b[word];
        return parity(products);
    }

    /// The index of the first digit that is not 0, or else the number of digits that the row has room for.
    [[nodiscard]] int leadingIndex(ConstRow row) const;
    void negate(Row row) const;

private:
    static constexpr std::size_t bytesInAGroup = wordBits;

    void addBytes(Row target, ConstRow source, int factor) const;
    [[nodiscard]] int dotBytes(ConstRow a, ConstRow b) const;
    static void addTernary(Row target, ConstRow source, int factor);
    static int dotTernary(ConstRow a, ConstRow b);

    int m_value;
};

} // namespace fliptile
