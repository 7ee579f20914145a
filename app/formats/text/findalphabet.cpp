#include "formats/text/findalphabet.h"

#include "formats/common/gridspelling.h"
#include "formats/text/lines/arrayscanner.h"
#include "formats/text/lines/words.h"

#include <map>

namespace fliptile::reading {

namespace {

/// A vote among the lines that use at most two symbols. A title, a ruler or a header may be such a line too, so a line
/// weighs by how surely it is a row.
class Tally
{
public:
    Tally(const KnownSymbols &known, bool hasBars) : m_known(known), m_hasBars(hasBars) {}

    [[nodiscard]] Symbol mark() const
    {
        return m_known.holeMark != noSymbol || m_known.lit == holeMark ? m_known.holeMark : holeMark;
    }

    void addLine(Text line)
    {
        line = withoutComment(line);
        // A bullet is no symbol, unless it makes a usual pair with the cells after it.
        if (Text rest = trimmed(line);
            !rest.empty() && contains("•·-*+", takeCharacterText(rest)) && rest.starts_with(' ')) {
            const std::optional<Pair> whole = pairOf(line);
            if (const std::optional<Pair> cells = pairOf(rest); cells && isUsual(*cells) && !(whole && isUsual(*whole)))
                line = rest;
        }
        Fields fields(line);
        const Text text = fields.rest();
        if (text.empty() || isLabel(text) || isMissingValue(text))
            return;
        const Pair above = std::exchange(m_amongWords, {});
        // A line of underscores is a ruler, unless it is in a sheet, or a header counts it as a row.
        const bool isCounted = m_rowsAhead-- > 0;
        m_hasRowOfHoles |=
            consistsOf(text, "_,; \t") && (isCounted || contains(",;\t", fields.delimiter) || !rulerIn(line));
        if (consistsOf(line, "-=_~+|: \t") && (m_hasBars || !line.starts_with("+-+")))
            return add(pairOf(line), 0, rulerLine);
        const Text first = fields.take();
        const Text afterFirst = fields.rest();
        const Text second = fields.take();
        const bool numbers = numberOf(first) && (second.empty() || numberOf(second));
        const bool afterDigits = std::exchange(m_afterDigits, !leading(first, isDigit).empty());
        const bool afterHeader = std::exchange(m_afterHeader, numbers && fields.atEnd() && !afterDigits
                                                                  && std::max(first.size(), second.size()) <= 2);
        const std::optional<Pair> pair = pairOf(line);
        if (m_afterHeader) {
            m_rowsAhead = pair && second.empty() ? 0 : numberOf(first).value_or(0);
            return add(pair, 0, headerLine);
        }
        if (!numbers || second.empty() || !fields.atEnd())
            addDigits(line.substr(line.rfind(':') + 1));
        // A header may have its cells after it, and has no side of 0.
        if (numbers && !fields.atEnd() && !isDigit(text.back()) && numberOf(first) != 0 && numberOf(second) != 0)
            return addRow(fields.rest());
        if (pair && !isWord(std::ranges::max(pair->symbols))) {
            const bool isMarked =
                !isDigit(text.front())
                && (afterHeader || (m_known.lit != noSymbol && std::ranges::count(pair->symbols, m_known.lit) > 0)
                    || (line.find_first_of("/|") != Text::npos
                        && (pair->width > 1 || isUsualSymbol(pair->symbols[0]))));
            if (isUsual(*pair) || !isCapitalisedWord(text))
                add(pair, isUsual(*pair) || isMarked ? sureCell : unusualCell);
            // In "1,#,#" the 1 may be a label.
            if (isUsual(*pair) || !numberOf(first) || second.empty())
                return;
        }
        // Prose is slow to search for cells, so that stops when there has been plenty of it.
        if (++m_wordyLines > enough && !m_evidence.empty())
            return;
        // Nor are the dashes or stars on both sides of a title cells.
        if (!pair && text.front() == text.back() && contains("#-*=_", text.front())
            && startsWithWord(withoutDecoration(text)))
            return;
        // The cells may be words, or have a label before them or a remark after them.
        const Text lead = line.substr(0, line.find('/'));
        const Text board = Fields(line.substr(lead.rfind(' ') + 1)).take();
        for (const Text part :
             {line, line.substr(line.find_last_of(":=") + 1), afterFirst, text.substr(text.find(' ') + 1),
              fields.rest(), line.substr(0, line.find('(')),
              consistsOf(first, first.substr(0, 1)) && isAmong(symbolOf(first.substr(0, 1)), "#-*=") ? Text() : first,
              board}) {
            if (addAmongWords(trimmed(part), above))
                return;
        }
    }

    void addRow(Text row)
    {
        m_hasRowOfHoles |= contains(row, holeMark) && consistsOf(row, "_,; \t");
        addDigits(row);
        add(pairOf(row), sureCell);
    }

    /// Whether so many cells agree on a pair that the rest of the file can only agree or be refused.
    [[nodiscard]] bool isDecided() const { return m_decided; }

    [[nodiscard]] Alphabet winner() const
    {
        std::vector<Key> candidates{{'1', '0'}};
        std::vector<Symbol> singles;
        for (const auto &[key, evidence] : m_evidence) {
            candidates.push_back(key);
            if (key[1] == noSymbol)
                singles.push_back(key[0]);
        }
        // A board may have no row with both symbols. Two such symbols, a ruler and a header make four.
        std::ranges::stable_sort(singles, std::greater(), [this](Symbol one) { return score({one, noSymbol}); });
        singles.resize(std::min<std::size_t>(singles.size(), 4));
        for (std::size_t second = 1; second < singles.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first)
                candidates.push_back({singles[first], singles[second]});
        }
        const Key best = *std::ranges::max_element(candidates, {}, [this](Key key) { return score(key); });
        const Evidence mixed = evidenceFor(best);
        const std::array alone{evidenceFor({best[0], noSymbol}), evidenceFor({best[1], noSymbol})};
        const bool hasHoles = m_hasRowOfHoles || mixed.hasHoles || alone[0].hasHoles || alone[1].hasHoles;
        const bool hasBoth = best[1] != noSymbol && (mixed.lines > 0 || std::min(alone[0].lines, alone[1].lines) > 0);
        if (hasHoles && !hasBoth && m_known.holeMark == noSymbol && m_known.colors == 2 && score(best) > 0)
            return {m_spellings.at(best[alone[0].lines > 0 ? 0 : 1]), "_"};
        Alphabet alphabet =
            isUsualPair(best[0], best[1]) && isAmong(best[0], "01")
                ? Alphabet(m_known.colors)
                : Alphabet(m_spellings.at(best[0]), best[1] == noSymbol ? Text() : m_spellings.at(best[1]));
        alphabet.largestDigit = m_largestDigit;
        return alphabet.withHole(hasHoles ? mark() : m_known.holeMark);
    }

private:
    // Any cell outweighs a ruler. A header outweighs a title of one letter, but not a sure cell under it.
    static constexpr qint64 rulerLine = 1;
    static constexpr qint64 unusualCell = 2;
    static constexpr qint64 headerLine = 3;
    static constexpr qint64 sureCell = 8;
    /// The cells of a 100×100 board settle the vote, and no more pairs than that are counted.
    static constexpr qint64 enough = 10'000;

    using Key = std::array<Symbol, 2>;
    struct Evidence {
        qint64 weight = 0;
        qint64 lines = 0;
        std::uint64_t widths = 0; ///< a bit for each width of line, modulo 64
        bool hasHoles = false;
    };

    void addDigits(Text row)
    {
        for (const char byte : consistsOf(row, "0123456789_,;|/ \t") ? row : Text())
            m_largestDigit = std::max(m_largestDigit, isDigit(byte) ? byte - '0' : 0);
    }

    [[nodiscard]] std::optional<Pair> pairOf(Text line) const { return pairIn(line, m_known.colors, mark()); }

    static Key keyOf(Key symbols) { return {std::ranges::max(symbols), std::ranges::min(symbols)}; }

    static bool isUsual(const Pair &pair)
    {
        const auto [first, second] = pair.symbols;
        return second == noSymbol ? isUsualSymbol(first) && (pair.width > 1 || first == '0' || first == '1')
                                  : isUsualPair(first, second);
    }

    /// Any sentence has two words, or a word of two letters. They count if they are a usual pair, or if the line above
    /// was much the same.
    bool addAmongWords(Text part, const Pair &above)
    {
        // A few digits are far more often the number of a level.
        const std::optional<Pair> pair = part.size() <= 3 && numberOf(part) ? std::nullopt : pairOf(part);
        if (!pair || pair->width < 2
            || (pair->symbols[1] != noSymbol && isWord(pair->symbols[0]) != isWord(pair->symbols[1])))
            return false;
        const auto wasAbove = [&above](Symbol symbol) {
            return symbol == noSymbol || std::ranges::count(above.symbols, symbol) > 0;
        };
        const bool repeats =
            above.width == pair->width
            && (above.symbols[1] == noSymbol
                    ? wasAbove(pair->symbols[0]) || pair->symbols[1] == noSymbol || wasAbove(pair->symbols[1])
                    : std::ranges::all_of(pair->symbols, wasAbove));
        const bool isSure = isUsual(*pair) && !isAmong(pair->symbols[0], "01");
        if (repeats)
            add(above, unusualCell);
        if (repeats || (isUsual(*pair) && (isSure || part.size() > 2)))
            add(pair, isSure && (isWord(pair->symbols[0]) || pair->symbols[1] != noSymbol) ? sureCell : unusualCell);
        m_amongWords = m_amongWords.width >= pair->width ? m_amongWords : *pair;
        return repeats || isUsual(*pair);
    }

    void add(const std::optional<Pair> &pair, qint64 perCell, qint64 perLine = 0)
    {
        if (!pair || !mayPair(pair->symbols[0], pair->symbols[1]) || !mayPair(pair->symbols[1], pair->symbols[0])
            || (std::ssize(m_evidence) >= enough && !m_evidence.contains(keyOf(pair->symbols))))
            return;
        Evidence &evidence = m_evidence[keyOf(pair->symbols)];
        if (evidence.lines++ == 0) {
            m_spellings.try_emplace(pair->symbols[0], pair->spellings[0]);
            m_spellings.try_emplace(pair->symbols[1], pair->spellings[1]);
        }
        // Any three characters, as in the title "a_b", make an unusual pair with a hole.
        evidence.weight += pair->hasHoles && perCell == unusualCell ? rulerLine : perCell * pair->width + perLine;
        evidence.hasHoles |= pair->hasHoles;
        evidence.widths |= std::uint64_t{1} << (pair->width % 64);
        m_decided |=
            (pair->symbols[1] != noSymbol || isAmong(pair->symbols[0], "01")) && evidence.weight > sureCell * enough;
    }

    /// Brackets and control characters are no cells. An O among ones, like an l among zeros, is a slip of the hand.
    [[nodiscard]] bool mayPair(Symbol symbol, Symbol other) const
    {
        if (symbol == noSymbol || isWord(symbol))
            return symbol == noSymbol || !isAmong(other, "01");
        // Only a digit may be let in this way: naming one of two readings must not bring up a third.
        if (symbol == m_known.lit && isAmong(symbol, "23456789"))
            return true;
        const QChar::Category category = QChar::category(static_cast<char32_t>(symbol));
        return category != QChar::Other_Control && category != QChar::Other_Format && symbol != U'\ufffd'
               && !isAmong(symbol, "23456789[]{}()\"") && !(isAmong(other, "01") && isAmong(symbol, "oli"));
    }

    [[nodiscard]] Evidence evidenceFor(Key symbols) const
    {
        const auto found = m_evidence.find(keyOf(symbols));
        return found == m_evidence.end() ? Evidence{} : found->second;
    }

    [[nodiscard]] qint64 score(Key pair) const
    {
        const Evidence mixed = evidenceFor(pair);
        if (pair[1] == noSymbol)
            return mixed.weight;
        const Evidence first = evidenceFor({pair[0], noSymbol});
        const Evidence second = evidenceFor({pair[1], noSymbol});
        if (isUsualPair(pair[0], pair[1]))
            return mixed.weight + first.weight + second.weight;
        if (mixed.weight > 0) {
            return mixed.weight + ((first.widths & mixed.widths) != 0 ? first.weight : 0)
                   + ((second.widths & mixed.widths) != 0 ? second.weight : 0);
        }
        // Lines of one symbol each speak for an unusual pair only if they could be rows of one board, or are boards
        // of their own and the user has named one of the two.
        const bool isNamed =
            (pair[0] == m_known.lit || pair[1] == m_known.lit) && std::min(first.lines, second.lines) > 1;
        const bool alike = ((first.widths & second.widths) != 0 || isNamed) && !isAmong(pair[0], "01=_~")
                           && !isAmong(pair[1], "01=_~") && std::min(first.weight, second.weight) >= unusualCell;
        return alike ? first.weight + second.weight : 0;
    }

    KnownSymbols m_known;
    bool m_hasBars; ///< so that "+-+" is a frame
    std::map<Key, Evidence> m_evidence;
    std::map<Symbol, Text> m_spellings;
    Pair m_amongWords;
    qint64 m_wordyLines = 0;
    qint64 m_rowsAhead = 0; ///< of those that the last header promised
    int m_largestDigit = 0;
    bool m_hasRowOfHoles = false;
    bool m_afterHeader = false;
    bool m_afterDigits = false;
    bool m_decided = false;
};

} // namespace

Alphabet findAlphabet(Text text, const KnownSymbols &known, const std::stop_token &stop)
{
    Tally tally(known, contains(text, '|'));
    const bool mayHaveHoles = contains(text, holeMark);
    forEachPiece(text, tally.mark(), stop, [&](const Piece &piece) {
        if (piece.kind == Piece::Kind::Line || piece.kind == Piece::Kind::List)
            tally.addLine(piece.text);
        else if (piece.kind == Piece::Kind::ArrayRow)
            tally.addRow(piece.text);
        return !tally.isDecided() || mayHaveHoles;
    });
    return tally.winner();
}

} // namespace fliptile::reading
