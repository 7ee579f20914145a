#include "solver/ternarytransform.h"

#include <algorithm>
#include <array>

namespace fliptile {

namespace {

constexpr std::uint64_t powerOfThree(int exponent)
{
    std::uint64_t power = 1;
    while (exponent-- > 0)
        power *= 3;
    return power;
}

/// A ternary line holds the choices that differ in their lowest three digits, padded to suit vector instructions.
constexpr int laneDigits = 3;
constexpr int usedLanes = 27;
using Lanes = std::array<std::int16_t, 32>;
/// The presses in each lane, if 0, 1 or 2 were added to every cell that the line has gathered.
using Line = std::array<Lanes, 3>;

/// For a cell's lowest three digits and its value in the first lane, its contribution to a line.
constexpr auto ternaryPatterns = [] {
    std::array<std::array<Line, 3>, usedLanes> patterns{};
    for (int digits = 0; digits < usedLanes; ++digits) {
        for (int lane = 0; lane < usedLanes; ++lane) {
            const int product = digits % 3 * (lane % 3) + digits / 3 % 3 * (lane / 3 % 3) + digits / 9 * (lane / 9);
            for (int both = 0; both < 9; ++both)
                patterns[digits][both / 3][both % 3][lane] =
                    static_cast<std::int16_t>((product + both / 3 + both % 3) % 3);
        }
    }
    return patterns;
}();

Lanes operator+(const Lanes &a, const Lanes &b)
{
    Lanes sum;
    for (std::size_t lane = 0; lane < sum.size(); ++lane)
        sum[lane] = static_cast<std::int16_t>(a[lane] + b[lane]);
    return sum;
}

/// Three lines, for the cells whose signatures have 0, 1 and 2 at one digit, become the lines for choosing 0, 1 and 2.
void butterfly(Line &zero, Line &one, Line &two)
{
    const Line ones = one;
    const Line twos = two;
    for (int added = 0; added < 3; ++added) {
        one[added] = zero[added] + ones[(added + 1) % 3] + twos[(added + 2) % 3];
        two[added] = zero[added] + ones[(added + 2) % 3] + twos[(added + 1) % 3];
        zero[added] = zero[added] + ones[added] + twos[added];
    }
}

void transformLines(std::vector<Line> &lines)
{
    for (std::size_t stride = 1; stride < lines.size(); stride *= 3) {
        for (std::size_t group = 0; group < lines.size(); group += 3 * stride) {
            for (std::size_t line = group; line < group + stride; ++line)
                butterfly(lines[line], lines[line + stride], lines[line + 2 * stride]);
        }
    }
}

/// Improves `best` from a block whose first choice is number `first`.
void keepBest(const std::vector<Line> &lines, std::uint64_t first, Candidate &best)
{
    Lanes fewest = lines[0][0];
    for (const Line &line : lines) {
        for (std::size_t lane = 0; lane < fewest.size(); ++lane)
            fewest[lane] = std::min(fewest[lane], line[0][lane]);
    }
    if (*std::min_element(fewest.begin(), fewest.begin() + usedLanes) >= best.presses)
        return;
    for (std::size_t place = 0; place < lines.size() * usedLanes; ++place)
        best = std::min(best, {lines[place / usedLanes][0][place % usedLanes], first + place});
}

} // namespace

TernaryTransform::TernaryTransform(const PlanSpace &space)
    : m_space(space),
      m_lineDigits(std::clamp(space.dimension() - laneDigits, 0, 5)),
      m_chunkDigits(std::clamp(space.dimension() - laneDigits - m_lineDigits, 0, 4)),
      m_chunkCount(powerOfThree(space.dimension() - laneDigits - m_lineDigits - m_chunkDigits))
{
}

Candidate TernaryTransform::bestIn(std::uint64_t chunk) const
{
    struct Term {
        int laneDigits = 0;
        int line = 0;
        int value = 0;
    };
    const int blockDigits = laneDigits + m_lineDigits;
    const std::uint64_t blockSize = powerOfThree(blockDigits);
    const std::uint64_t blocks = powerOfThree(m_chunkDigits);
    const std::vector<Word> first = choiceFor(m_space.field(), chunk * blocks * blockSize);
    std::vector<Term> terms;
    terms.reserve(m_space.cellCount());
    for (int cell = 0; cell < m_space.cellCount(); ++cell) {
        int low = 0;
        for (int digit = blockDigits - 1; digit >= 0; --digit)
            low = 3 * low + m_space.signatures.at(cell, digit);
        terms.push_back({low % usedLanes, low / usedLanes, m_space.valueAt(cell, first)});
    }

    Candidate best;
    std::vector<Line> lines;
    for (std::uint64_t block = 0; block < blocks; ++block) {
        // Counting on adds 1, modulo 3, to the lowest digit and to each that it carries into.
        for (int digit = 0; block > 0 && block % powerOfThree(digit) == 0; ++digit) {
            for (int cell = 0; cell < m_space.cellCount(); ++cell)
                terms[cell].value = Field(3).sum(terms[cell].value, m_space.signatures.at(cell, blockDigits + digit));
        }
        lines.assign(powerOfThree(m_lineDigits), Line{});
        for (const Term &term : terms) {
            for (int added = 0; added < 3; ++added)
                lines[term.line][added] = lines[term.line][added] + ternaryPatterns[term.laneDigits][term.value][added];
        }
        transformLines(lines);
        keepBest(lines, (chunk * blocks + block) * blockSize, best);
    }
    return best;
}

} // namespace fliptile
