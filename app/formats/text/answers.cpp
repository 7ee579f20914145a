#include "formats/text/answers.h"

#include "formats/common/gridspelling.h"
#include "formats/io/decode.h"
#include "formats/text/damagedrows.h"
#include "formats/text/lines/tidytext.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fliptile {

namespace {

using namespace reading;

/// Perhaps after a title, as in "Case 2: IMPOSSIBLE".
bool claimsImpossible(Text line)
{
    line = trimmed(Fields(line.substr(line.rfind(':') + 1)).rest());
    line.remove_suffix(trailing(line, [](char byte) { return byte == '.' || byte == '!'; }).size());
    return matchesAny(line, {"impossible", "no solution", "-1"});
}

/// Such as "PUZZLE #2" or "Case 2:", above the second answer.
bool isTitleOf(std::size_t number, Text line)
{
    line = withoutDecoration(trimmed(line).substr(0, trimmed(line).rfind(':')));
    const Text digits = trailing(line, isDigit);
    const Text name = withoutDecoration(line.substr(0, line.size() - digits.size()));
    return numberOf(digits) == number && (name.empty() || isWord(symbolOf(name)) || matches(name, "test case"));
}

/// A text that is all lines of `solve --json`, with each as a plan on one line or as IMPOSSIBLE. Any other stays as it
/// is.
QByteArray withJsonAsRows(const QByteArray &text)
{
    QByteArray answers;
    for (Text rest = viewOf(text); !rest.empty(); answers += '\n') {
        const Text line = trimmed(takeUntil(rest, '\n'));
        if (line.empty())
            continue;
        const QJsonObject object =
            QJsonDocument::fromJson(QByteArray::fromRawData(line.data(), std::ssize(line))).object();
        const QJsonValue solvable = object[u"solvable"];
        if (!solvable.isBool())
            return text;
        answers +=
            solvable.toBool() ? QJsonDocument(object[u"plan"].toArray()).toJson(QJsonDocument::Compact) : "IMPOSSIBLE";
    }
    return answers;
}

/// The grammar of answers: the boards say how many there are, and of which sizes.
class AnswerReader
{
public:
    /// With `takesAnyForm`, arrays and rows with text beside them are plans too.
    AnswerReader(Text text, const PuzzleList &puzzles, const Alphabet &alphabet, bool takesAnyForm)
        : m_puzzles(puzzles), m_records(text, alphabet, {}, {}, takesAnyForm), m_takesAnyForm(takesAnyForm)
    {
    }

    Answers read()
    {
        for (const Record &record : m_records.list)
            add(record);
        checkNotInPlan();
        if (m_answers.size() < m_puzzles.size()) {
            const QString missing =
                Formats::tr("the answer to board %1 is missing, of %2 in all")
                    .arg(QString::number(m_answers.size() + 1), boardsText(static_cast<qint64>(m_puzzles.size())));
            if (!m_unread.empty())
                refuseLine(m_unread, Formats::tr("this line is no plan, and %1").arg(missing));
            refuse(missing);
        }
        // The boards say how large each answer is, so nothing that was left out can be in doubt.
        m_records.claims.notes = {};
        return {std::move(m_answers), m_records.claims.close({}).notes};
    }

private:
    void add(Record record)
    {
        const Text line = m_records.lineOf(record);
        const bool isPending = m_answers.size() < m_puzzles.size();
        const int columns = isPending ? current(line).board.size().columns : 0;
        if (record.kind == Kind::Code || record.kind == Kind::EmptyRow)
            return m_records.claims.claim(line, Part::Structure);
        if (record.listed)
            m_records.claims.release(line);
        if (record.isData() && !claimsImpossible(line) && (record.kind != Kind::Board || m_takesAnyForm)
            && (!record.beside || (m_takesAnyForm && record.width == columns)))
            return addRows(record);
        if (record.beside)
            m_records.assign(record, line);
        const bool isTitle =
            isTitleOf(m_answers.size() + 1, line)
            || (roleOf(line) != Role::Title && !contains(trimmed(line).substr(0, trimmed(line).size() - 1), ':'));
        if (const Record row{.width = columns, .delimiter = '\0'};
            isPending && !isTitle && !claimsImpossible(line) && record.kind != Kind::Board)
            checkWords(m_records, {record}, &row, nullptr);
        checkNotInPlan();
        if (claimsImpossible(line)) {
            current(line);
            // Of "best so far: -1", the words may be a program's debugging output, and get their note.
            const std::size_t colon = line.rfind(':');
            const bool hasOtherWords =
                colon != Text::npos && !isTitleOf(m_answers.size() + 1, line.substr(0, colon + 1));
            m_answers.emplace_back();
            if (hasOtherWords)
                return m_records.claims.claim(line.substr(colon + 1), Part::Structure);
        } else if (!isTitle) {
            m_unread = m_unread.empty() ? line : m_unread;
            return;
        }
        m_records.claims.claim(line, Part::Structure);
    }

    void addRows(const Record &record)
    {
        const Text text = m_records.textOf(record);
        const Puzzle &puzzle = current(text);
        const Size size = puzzle.board.size();
        const auto isTooLarge = [&puzzle](int value) {
            return value >= puzzle.rules.colors && value != Alphabet::hole;
        };
        if (record.kind == Kind::Numbers || record.kind == Kind::Groups
            || (record.emptyInside && record.delimiter != '\t')
            || std::ranges::any_of(m_records.cellsOf(record), isTooLarge))
            Alphabet(puzzle.rules.colors).withHole(m_records.alphabet.holeMark()).refuseRow(text);
        const QString board = QString::number(m_answers.size() + 1);
        if (record.kind == Kind::Board && (m_rows > 0 || Size{record.rows, record.width} != size)) {
            checkNotInPlan();
            refuseLine(text, Formats::tr("the plan is %1, but board %2 is %3")
                                 .arg(sizeText({record.rows, record.width}), board, sizeText(size)));
        }
        if (record.width != size.columns) {
            refuseLine(text, Formats::tr("row %1 of the plan has %2, but board %3 is %4")
                                 .arg(QString::number(m_rows + 1), cellsText(record.width), board, sizeText(size)));
        }
        for (const Grid::Value value : m_records.cellsOf(record)) {
            if (const Cell cell = size.cellAt(static_cast<int>(m_values.size()));
                value == Alphabet::hole && !puzzle.rules.holes.contains(cell))
                refuseLine(text,
                           Formats::tr("the plan has a hole in %1, and board %2 has none").arg(cellText(cell), board));
            m_values.push_back(value == Alphabet::hole ? 0 : value);
        }
        m_records.claims.claim(m_lastRow = text, Part::Cells);
        if ((m_rows += record.rows) == size.rows) {
            m_answers.emplace_back(Plan(size, std::exchange(m_values, {})));
            m_rows = 0;
            m_unread = {};
        }
    }

    /// The puzzle that this line answers.
    const Puzzle &current(Text line)
    {
        if (m_answers.size() == m_puzzles.size())
            refuseLine(line, Formats::tr("this is an extra answer, after those for %1")
                                 .arg(boardsText(static_cast<qint64>(m_puzzles.size()))));
        if (std::exchange(m_currentIndex, m_answers.size()) != m_answers.size())
            m_current = m_puzzles[m_answers.size()];
        return m_current;
    }

    void checkNotInPlan()
    {
        if (m_rows > 0) {
            refuseLine(m_lastRow, Formats::tr("the plan ends after %1, but board %2 is %3")
                                      .arg(rowsText(m_rows), QString::number(m_answers.size() + 1),
                                           sizeText(current(m_lastRow).board.size())));
        }
    }

    const PuzzleList &m_puzzles;
    Puzzle m_current;
    std::optional<std::size_t> m_currentIndex;
    Records m_records;
    bool m_takesAnyForm;
    std::vector<Answer> m_answers;
    std::vector<Grid::Value> m_values;
    int m_rows = 0;
    Text m_lastRow;
    Text m_unread; ///< the first line since the last plan that was left out
};

} // namespace

std::variant<Answers, ReadError> readAnswers(const QByteArray &bytes, const PuzzleList &puzzles,
                                             const std::optional<QString> &encoding)
{
    std::optional<TidyText> source;
    try {
        const Text text = source.emplace(withJsonAsRows(decode(bytes, encoding).text)).text();
        int colors = fewestColors;
        bool hasHoles = false;
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            const Rules rules = puzzles[index].rules;
            colors = std::max(colors, rules.colors);
            hasHoles |= !rules.holes.isEmpty();
        }
        const Alphabet alphabet = Alphabet(colors).withHole(hasHoles ? holeMark : noSymbol);
        // Where plain rows answer every board, an array among them is a program's debugging output.
        try {
            return AnswerReader(text, puzzles, alphabet, false).read();
        } catch (const Fault &) {
            return AnswerReader(text, puzzles, alphabet, true).read();
        }
    } catch (const Fault &fault) {
        return fault.placedIn(source ? source->text() : Text());
    } catch (const std::bad_alloc &) {
        return outOfMemoryError();
    }
}

} // namespace fliptile
