#include "formats/text/lookalikes.h"

#include "formats/text/damagedrows.h"

namespace fliptile::reading {

namespace {

/// Comparing takes the square of the length. In longer lines, the share of cells gives a damaged row away.
constexpr std::size_t longestLine = 200;

/// A line as its words and marks, with one symbol for any cell and one for any number.
using Skeleton = std::vector<Symbol>;
constexpr Symbol cell = '1';
constexpr Symbol number = '2';

/// The line that holds the part. Empty if it is too long.
Text lineAround(Text part, Text text)
{
    const Text before = between(text.data(), part.data());
    const Text head = before.substr(before.size() - std::min(before.size(), longestLine));
    const Text from = between(head.data() + (head.rfind('\n') + 1), endOf(text));
    const Text line = firstLine(from.substr(0, longestLine));
    return line.size() < longestLine ? line : Text();
}

/// How many cells the atom ends in. It may have lost the space between two words, or the mark after a label.
std::size_t cellsAtEnd(Text atom, bool isPacked, const Alphabet &alphabet)
{
    const auto isCell = [&alphabet](Text part) { return alphabet.has(symbolOf(part)); };
    for (std::size_t cut = 2; cut + 2 <= atom.size(); ++cut) {
        if (isLetter(atom[cut]) && isCell(atom.substr(0, cut)) && isCell(atom.substr(cut)))
            return 2;
    }
    if (!isPacked || !(isDigit(atom.back()) || isLetter(atom.back())))
        return isCell(atom) ? 1 : 0;
    // Among packed cells, one alone is the number of a row.
    const Text run = trailing(atom, [&](char byte) { return alphabet.valueOfByte(byte) != Alphabet::stray; });
    return run.size() > 1 ? run.size() : 0;
}

Skeleton skeletonOf(Text line, bool isPacked, const Alphabet &alphabet)
{
    Skeleton skeleton;
    while (!(line = afterAny(line, " \t")).empty()) {
        const Text atom = takeAtom(line);
        // Where the cells are spaced, "..." and "##" are none.
        const bool repeats = !isPacked && line.starts_with(atom);
        line = repeats ? afterAny(line, atom) : line;
        const std::size_t cells = repeats ? 0 : cellsAtEnd(atom, isPacked, alphabet);
        // Rows of words have been rid of their marks by now.
        if (cells > 0)
            skeleton.insert(skeleton.end(), cells, cell);
        else if (isLetter(atom.front()))
            skeleton.push_back(symbolOf(leading(atom, isLetter)));
        else if (!isWord(alphabet.symbol(1)))
            skeleton.push_back(isDigit(atom.front()) ? number : symbolOf(atom));
    }
    return skeleton;
}

/// How many symbols must be taken from the two to make them the same.
std::size_t distanceOf(const Skeleton &one, const Skeleton &other)
{
    std::vector<std::size_t> shared(other.size() + 1);
    for (const Symbol symbol : one) {
        for (std::size_t at = 0, diagonal = 0; at < other.size(); ++at) {
            const std::size_t most = symbol == other[at] ? diagonal + 1 : std::max(shared[at], shared[at + 1]);
            diagonal = std::exchange(shared[at + 1], most);
        }
    }
    return one.size() + other.size() - 2 * shared.back();
}

/// Two thirds of the row's cells are there, and one symbol is wrong. Few titles have cells that are words, so among
/// those the label may differ too.
bool isSpeltLike(Text line, Text rowLine, const Record &row, const Alphabet &alphabet)
{
    const Skeleton skeleton = skeletonOf(line, row.packed, alphabet);
    return std::ranges::count(skeleton, cell) * 3 >= std::ptrdiff_t{row.width} * 2
           && distanceOf(skeleton, skeletonOf(rowLine, row.packed, alphabet)) <= (isWord(alphabet.symbol(1)) ? 4U : 2U);
}

} // namespace

void checkLookalike(Records &records, Text aside, const Record *above, const Record *below)
{
    const Text line = lineAround(aside, records.text);
    if (line.empty() || (above && endOf(records.textOf(*above)) > line.data())
        || (below && records.textOf(*below).data() < endOf(line)))
        return;
    for (const Record *row : {above, below}) {
        // Any number is spelt like a bare row of packed digits, and much else like a row of two.
        if (row == nullptr || row->kind != Kind::Row || row->width < 3 || (row->packed && !row->beside && !row->listed))
            continue;
        const Text rowLine = lineAround(records.textOf(*row), records.text);
        const bool touches =
            !rowLine.empty() && (row == above ? line.data() - endOf(rowLine) : rowLine.data() - endOf(line)) == 1;
        if (touches && isSpeltLike(line, rowLine, *row, records.alphabet))
            return doubtRow(records, trimmed(line));
    }
}

} // namespace fliptile::reading
