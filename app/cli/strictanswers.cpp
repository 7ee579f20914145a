#include "cli/strictanswers.h"

#include "formats/common/faults.h"
#include "formats/common/gridspelling.h"
#include "formats/io/decode.h"

namespace fliptile::cli {

namespace {

using namespace reading;

class StrictReader
{
public:
    explicit StrictReader(Text text) : m_rest(text) { advance(0); }

    std::vector<Answer> read(const PuzzleList &puzzles)
    {
        if (m_rest.empty())
            refuse("the output is empty");
        std::vector<Answer> answers;
        for (m_number = 1; m_number <= puzzles.size(); ++m_number) {
            skipTitle();
            answers.push_back(takesImpossible() ? Answer() : takePlan(puzzles[m_number - 1]));
        }
        if (!m_rest.empty())
            refuseLine(m_rest, QStringLiteral("%1 follows the last answer").arg(excerpt(restOfLine())));
        return answers;
    }

private:
    void advance(std::size_t count)
    {
        m_rest.remove_prefix(count);
        m_rest.remove_prefix(leading(m_rest, isSpace).size());
    }

    [[nodiscard]] Text restOfLine() const { return m_rest.substr(0, m_rest.find('\n')); }

    bool takes(char mark)
    {
        const bool isThere = m_rest.starts_with(mark);
        advance(isThere ? 1 : 0);
        return isThere;
    }

    /// In either case, and not as the start of a longer word.
    bool takesWord(Text word)
    {
        const Text next = leading(m_rest, [](char byte) { return !isSpace(byte) && byte != '#' && byte != ':'; });
        const bool isThere = matches(next, word);
        advance(isThere ? next.size() : 0);
        return isThere;
    }

    /// Such as "PUZZLE #2" or "Case 2:", before the second answer.
    void skipTitle()
    {
        const Text start = m_rest;
        const bool isTest = takesWord("test");
        if (!takesWord("case") && !isTest && !takesWord("puzzle") && !takesWord("board"))
            return;
        takes('#');
        if (takesWord(std::to_string(m_number)))
            takes(':');
        else
            m_rest = start;
    }

    bool takesImpossible()
    {
        const Text start = m_rest;
        if (takesWord("impossible") || takesWord("-1") || (takesWord("no") && takesWord("solution")))
            return true;
        m_rest = start;
        return false;
    }

    Plan takePlan(const Puzzle &puzzle)
    {
        Plan plan(puzzle.board.size());
        const bool isArray = takes('[');
        for (int row = 0; row < plan.size().rows; ++row) {
            if (isArray && row > 0)
                need(',');
            takeRow(puzzle, plan, row, isArray);
        }
        if (isArray)
            need(']');
        return plan;
    }

    /// A row is one word of all its cells, or a word for each, or in an array a list.
    void takeRow(const Puzzle &puzzle, Plan &plan, int row, bool isArray)
    {
        const int columns = plan.size().columns;
        const auto nextWord = [&] {
            return leading(m_rest,
                           [&](char byte) { return !isSpace(byte) && !(isArray && (byte == ',' || byte == ']')); });
        };
        if (isArray)
            need('[');
        const int cellsInAWord = !isArray && std::ssize(nextWord()) == columns ? columns : 1;
        for (Cell cell{row, 0}; cell.column < columns;) {
            if (isArray && cell.column > 0)
                need(',');
            const Text word = nextWord();
            const auto check = [&](bool fits) {
                if (!fits)
                    refuseInPlaceOf(
                        QStringLiteral("a digit from 0 to %1 for %2").arg(puzzle.rules.colors - 1).arg(cellText(cell)));
            };
            check(std::ssize(word) == cellsInAWord);
            for (const char symbol : word) {
                const int times = symbol == holeMark && puzzle.rules.holes.contains(cell) ? 0 : symbol - '0';
                check(times >= 0 && times < puzzle.rules.colors);
                plan.set(cell, times);
                ++cell.column;
            }
            advance(word.size());
        }
        if (isArray)
            need(']');
    }

    void need(char mark)
    {
        if (!takes(mark))
            refuseInPlaceOf(QStringLiteral("\"%1\"").arg(mark));
    }

    [[noreturn]] void refuseInPlaceOf(const QString &expected) const
    {
        const QString needs = QStringLiteral("the answer to board %1 needs %2").arg(m_number).arg(expected);
        if (m_rest.empty())
            refuse("the output ends where " + needs);
        refuseLine(m_rest, QStringLiteral("%1 stands where %2").arg(excerpt(restOfLine()), needs));
    }

    Text m_rest;              ///< never starts with white space
    std::size_t m_number = 0; ///< of the board, from 1
};

} // namespace

std::variant<std::vector<Answer>, ReadError> readStrictAnswers(const QByteArray &bytes, const PuzzleList &puzzles)
{
    QByteArray text;
    try {
        text = decode(bytes).text;
        return StrictReader(viewOf(text)).read(puzzles);
    } catch (const Fault &fault) {
        return fault.placedIn(viewOf(text));
    }
}

} // namespace fliptile::cli
