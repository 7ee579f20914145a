#include "formats/exact/fliptilewriter.h"

#include "formats/common/gridspelling.h"
#include "formats/common/messages.h"
#include "formats/common/names.h"
#include "formats/common/reading.h"
#include "formats/exact/rulesjson.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

#include <algorithm>

namespace fliptile {

namespace {

/// A member with a string for each row.
template <typename SymbolAt>
void appendRows(std::string &out, std::string_view key, Size size, SymbolAt symbolAt)
{
    out.append("\"").append(key).append("\": [\"");
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column)
            out += symbolAt(Cell{row, column});
        out += row + 1 < size.rows ? "\", \"" : "\"]";
    }
}

void appendColors(std::string &out, std::string_view key, const Board &board, const Rules &rules)
{
    appendRows(out, key, board.size(), [&](Cell cell) {
        return rules.hasLight(cell)         ? static_cast<char>('0' + board.at(cell))
               : rules.holes.contains(cell) ? holeMark
                                            : switchMark;
    });
}

void appendNumbersAndLocks(std::string &out, Size size, const Rules &rules)
{
    if (!rules.numbers.empty()) {
        appendRows(out.append(",\n      "), "counts", size, [&rules](Cell cell) {
            const auto number = rules.numbers.find(cell);
            return number != rules.numbers.end() && rules.hasLight(cell) ? static_cast<char>('0' + number->second)
                                                                         : noNumberMark;
        });
    }
    if (!rules.locked.isEmpty())
        appendRows(out.append(",\n      "), "locked", size,
                   [&rules](Cell cell) { return rules.locked.contains(cell) ? '1' : '0'; });
}

/// Escapes every control character, so that a title can steer neither the JSON nor a terminal.
void appendTitle(std::string &out, const std::string &title)
{
    const QString text = QString::fromStdString(title);
    const QString shown = printable(text);
    QString escaped;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text.at(index);
        if (character != shown.at(index)) {
            escaped += QStringLiteral("\\u%1").arg(int{character.unicode()}, 4, 16, QLatin1Char('0'));
            continue;
        }
        if (character == u'"' || character == u'\\')
            escaped += u'\\';
        escaped += character;
    }
    out.append("\"title\": \"").append(escaped.toStdString()).append("\",");
}

void appendStencils(std::string &out, const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    out += ", \"stencils\": [";
    for (int index = 0; index < size.cellCount(); ++index) {
        out += index == 0 ? "\n      [\"" : index % size.columns == 0 ? "],\n      [\"" : ", \"";
        for (int bit = 0; bit < stencilBits; ++bit)
            out += (puzzle.rules.stencils[index] >> bit & 1) != 0 ? '1' : '0';
        out += '"';
    }
    out += "]]";
}

/// A line for each row. A draft keeps the links that touch a hole, but a file has none, and reach() gives none.
void appendLinks(std::string &out, const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    const Rules rules = puzzle.rules.withoutSpecialCells();
    out += ", \"links\": [";
    for (int index = 0; index < size.cellCount(); ++index) {
        out += index == 0 ? "\n      [" : index % size.columns == 0 ? ",\n      [" : ", [";
        for (const Cell cell : rules.reach(size, size.cellAt(index)))
            out.append(out.back() == '[' ? "" : ", ").append(std::to_string(size.indexOf(cell)));
        out += ']';
    }
    out += ']';
}

/// A line for each row. Each number has the fewest digits that read back as it.
void appendPlaces(std::string &out, const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    const auto digits = [](double value) {
        return QByteArray::number(value, 'g', QLocale::FloatingPointShortest).toStdString();
    };
    out += ", \"places\": [";
    for (int index = 0; index < size.cellCount(); ++index) {
        out += index == 0 ? "\n      " : index % size.columns == 0 ? ",\n      " : ", ";
        if (const std::optional<Point> &point = puzzle.places[index];
            point && !puzzle.rules.holes.contains(size.cellAt(index)))
            out.append("[").append(digits(point->x)).append(", ").append(digits(point->y)).append("]");
        else
            out += "null";
    }
    out += ']';
}

/// Only the members that differ from the classic rules. Links stand instead of a shape.
void appendRules(std::string &out, const Rules &rules)
{
    static const auto classic = rulesToJson({});
    for (const auto &member : rulesToJson(rules)) {
        if (std::find(classic.begin(), classic.end(), member) != classic.end()
            || (rules.shape.isLinks() && member.first == QLatin1StringView("shape")))
            continue;
        const QByteArray inList = QJsonDocument(QJsonArray{member.second}).toJson(QJsonDocument::Compact);
        out.append("\"").append(member.first.data(), member.first.size()).append("\": ");
        out.append(inList.constData() + 1, inList.size() - 2).append(", ");
    }
}

void appendPuzzle(std::string &out, const Puzzle &puzzle)
{
    out += "\n    {";
    if (!puzzle.title.empty()) {
        appendTitle(out, puzzle.title);
        out += ' ';
    }
    if (const Board *target = puzzle.goal.board()) {
        appendColors(out, "goal", *target, puzzle.rules);
        out += ", ";
    } else if (puzzle.goal != Goal::Off) {
        out.append("\"goal\": \"").append(nameOf(puzzle.goal.kind(), goalNames)).append("\", ");
    }
    if (!puzzle.rules.isClassic())
        appendRules(out, puzzle.rules);
    appendColors(out, "board", puzzle.board, puzzle.rules);
    appendNumbersAndLocks(out, puzzle.board.size(), puzzle.rules);
    if (puzzle.rules.shape.isPerCell())
        appendStencils(out, puzzle);
    if (puzzle.rules.shape.isLinks())
        appendLinks(out, puzzle);
    if (puzzle.hasPlaces())
        appendPlaces(out, puzzle);
    out += '}';
}

/// A cell whose links all lead to holes is written as one that cannot be pressed. Its moves changed nothing.
History withoutIdleMoves(const History &history, const Puzzle &puzzle)
{
    if (!puzzle.rules.shape.isLinks())
        return history;
    const Rules rules = puzzle.rules.withoutSpecialCells();
    History kept;
    for (std::size_t index = 0; index < history.moves.size(); ++index) {
        if (!rules.reach(puzzle.board.size(), history.moves[index]).empty()) {
            kept.moves.push_back(history.moves[index]);
            kept.played += index < history.played ? 1 : 0;
        }
    }
    return kept;
}

void appendHistory(std::string &out, const History &history)
{
    out.append(",\n  \"history\": {\"played\": ").append(std::to_string(history.played)).append(", \"moves\": [");
    for (const Cell &move : history.moves) {
        out += &move == &history.moves.front() ? "[" : ", [";
        out.append(std::to_string(move.row)).append(", ").append(std::to_string(move.column)).append("]");
    }
    out += "]}";
}

} // namespace

// Not QJsonDocument, which would sort the version after the puzzles and put each row on a line of its own.
std::string fliptileText(const DeferredDocument &document)
{
    std::string out = "{\n  \"format\": \"fliptile\",\n  \"version\": " + std::to_string(fliptileVersion) + ",\n  ";
    if (!document.title.empty()) {
        appendTitle(out, document.title);
        out += "\n  ";
    }
    out += "\"puzzles\": [";
    for (std::size_t index = 0; index < document.puzzles.size() && std::ssize(out) <= maxInputBytes; ++index) {
        if (index > 0)
            out += ',';
        const Puzzle puzzle = document.puzzles[index];
        if (puzzle.board.pressed.empty())
            appendPuzzle(out, puzzle);
        else
            appendPuzzle(out, puzzle.beforeCounting());
    }
    out += "\n  ]";
    if (document.puzzles.size() == 1) {
        const Puzzle puzzle = document.puzzles[0];
        History history = document.history.value_or(History());
        history.moves.insert(history.moves.begin(), puzzle.board.pressed.begin(), puzzle.board.pressed.end());
        history.played += puzzle.board.pressed.size();
        if (document.history || !history.moves.empty())
            appendHistory(out, withoutIdleMoves(history, puzzle));
    }
    return out + "\n}\n";
}

} // namespace fliptile
