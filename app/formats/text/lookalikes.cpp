#include "formats/text/lookalikes.h"

#include "formats/text/damagedrows.h"

namespace fliptile::reading {

namespace {

/// Comparing takes the square of the length. In longer lines, the share of cells gives a damaged row away.
constexpr std::size_t longestLine = 200;

constexpr char cell = 'c';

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
    const auto isPackedCell = [&](char byte) { return isPacked && alphabet.valueOfByte(byte) != Alphabet::stray; };
    return isCell(atom) ? 1 : trailing(atom, isPackedCell).size();
}

/// A letter for each cell, word and number of a line, between its marks.
std::string skeletonOf(Text line, bool isPacked, const Alphabet &alphabet)
{
    std::string skeleton;
    while (!(line = afterAny(line, " \t")).empty()) {
        const Text atom = takeAtom(line);
        const char kind = isDigit(atom.front()) ? 'n' : isLetter(atom.front()) ? 'w' : atom.front();
        const std::size_t cells = cellsAtEnd(atom, isPacked, alphabet);
        // Rows of words have been rid of their marks by now.
        if (cells == 0 && (isLetter(kind) || !isWord(alphabet.symbol(1))))
            skeleton += kind;
        skeleton.append(cells, cell);
    }
    return skeleton;
}

/// The length of the longest common subsequence.
std::size_t sharedLength(Text one, Text other)
{
    std::vector<std::size_t> lengths(other.size() + 1);
    for (const char byte : one) {
        for (std::size_t at = 0, diagonal = 0; at < other.size(); ++at) {
            const std::size_t best = byte == other[at] ? diagonal + 1 : std::max(lengths[at], lengths[at + 1]);
            diagonal = std::exchange(lengths[at + 1], best);
        }
    }
    return lengths.back();
}

/// Two thirds of the row's cells are there, and two thirds of the two lines agree.
bool isSpeltLike(Text line, Text rowLine, const Record &row, const Alphabet &alphabet)
{
    const std::string skeleton = skeletonOf(line, row.packed, alphabet);
    if (std::ranges::count(skeleton, cell) * 3 < std::ptrdiff_t{row.width} * 2)
        return false;
    const std::string model = skeletonOf(rowLine, row.packed, alphabet);
    return sharedLength(skeleton, model) * 3 >= skeleton.size() + model.size();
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
