#include "cli/commands.h"
#include "cli/common/loading.h"
#include "cli/strictanswers.h"
#include "cli/verdict.h"
#include "formats/common/messages.h"
#include "formats/io/filenames.h"
#include "solver/solve.h"

#include <QDeadlineTimer>

#include <cstdio>
#include <fstream>

namespace fliptile::cli {

namespace {

/// A judge kills a checker that takes too long, and nobody learns why. DOMjudge allows 30 s, and Kattis 60 s.
constexpr std::chrono::seconds timeForAllBoards{10};

/// What a judge hands its checker.
struct JudgeFiles {
    QString input;
    QString output;
    QString answer;
    QString report; ///< may be empty
};

JudgeFiles filesOf(const Arguments &arguments)
{
    const QStringList &files = arguments.files;
    if (arguments.judge == Judge::Testlib)
        return {files[0], files[1], files[2], files.value(3)};
    return {files[0], "-", files[1], files[2] + (files[2].endsWith(u'/') ? "" : "/") + "judgemessage.txt"};
}

/// One way for a test to end, in the words and numbers of each judge.
struct Outcome {
    const char *words;
    const char *xmlName;
    Status testlib;
    Status kattis;
};
constexpr Outcome accepted{"ok", "accepted", Status::Answered, Status::KattisAccepted};
constexpr Outcome wrongAnswer{"wrong answer", "wrong-answer", Status::NotOptimal, Status::KattisWrong};
constexpr Outcome malformed{"wrong output format", "presentation-error", Status::Malformed, Status::KattisWrong};
constexpr Outcome testAtFault{"FAIL", "fail", Status::TestAtFault, Status::TestAtFault};

struct Ruling {
    Outcome outcome;
    QString message;
};

/// The contestant's answers, or what is wrong with them. As in testlib, an output that cannot be opened is theirs to
/// answer for: a solution that should write a file may have written none.
std::variant<std::vector<Answer>, QString> contestantsAnswers(const QString &path, const PuzzleList &puzzles)
try {
    auto result = readStrictAnswers(bytesOf(path), puzzles);
    if (const auto *error = std::get_if<ReadError>(&result))
        return printable(error->text());
    return std::get<std::vector<Answer>>(std::move(result));
} catch (const Failure &failure) {
    return failure.message;
}

/// The whole test is checked even after a wrong answer, since a fault in it outranks that.
Ruling rulingOn(const JudgeFiles &files, const Arguments &arguments)
try {
    const QDeadlineTimer deadline(timeForAllBoards);
    const PuzzleList puzzles = loadPuzzles(files.input, arguments);
    const QByteArray key = bytesOf(files.answer);
    const std::vector<Answer> expected =
        key.trimmed().isEmpty() ? std::vector<Answer>() : loadAnswers(files.answer, key, puzzles, arguments);
    const auto given = contestantsAnswers(files.output, puzzles);
    std::optional<QString> mistake;
    if (const auto *unreadable = std::get_if<QString>(&given))
        mistake = *unreadable;

    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const Puzzle puzzle = puzzles[index];
        const QString board = QStringLiteral("board %1: ").arg(index + 1);
        SolveOptions options{.threads = arguments.threads,
                             .timeLimit = arguments.timeLimit.value_or(deadline.remainingTimeAsDuration())};
        options.knownPlan = expected.empty() ? Answer() : expected[index];
        const Solution solution = solve(puzzle, options);
        if (!solution.isSettled())
            return {testAtFault,
                    board + "the search for its optimal plan did not finish; --time-limit gives it longer"};
        const auto faultIn = [&](const Answer &answer) -> std::optional<QString> {
            const Verdict verdict =
                verdictOn(answer, puzzle, arguments.acceptsTies, [&]() -> const Solution & { return solution; });
            return verdict.status == Status::Answered ? std::nullopt : std::optional(board + verdict.text);
        };
        if (const std::optional<QString> fault = expected.empty() ? std::nullopt : faultIn(expected[index]))
            return {testAtFault, printable(files.answer) + ": " + *fault};
        if (!mistake)
            mistake = faultIn(std::get<std::vector<Answer>>(given)[index]);
    }
    if (mistake)
        return {std::holds_alternative<QString>(given) ? malformed : wrongAnswer, *mistake};
    return {accepted, boardsText(static_cast<qint64>(puzzles.size()))};
} catch (const Failure &failure) {
    return {testAtFault, failure.message};
}

/// In place, not by renaming another file: a judge may have named a device, or hold the file open.
void writeReport(const QString &path, const Ruling &ruling, bool inXml)
{
    // XML has no way to write these two characters.
    const QString message = QString(ruling.message)
                                .replace(u'\xfffe', QChar::ReplacementCharacter)
                                .replace(u'\xffff', QChar::ReplacementCharacter);
    const QString text =
        inXml ? QStringLiteral(R"(<?xml version="1.0" encoding="UTF-8"?><result outcome="%1">%2</result>)")
                    .arg(ruling.outcome.xmlName, message.toHtmlEscaped())
              : message;
    std::ofstream file(systemPath(path), std::ios::binary);
    if (!(file << text.toStdString() << '\n' << std::flush))
        throw Failure{Status::TestAtFault,
                      printable(path) + ": " + QString::fromStdString(std::generic_category().message(errno))};
}

} // namespace

Status runJudge(const Arguments &arguments)
{
    const JudgeFiles files = filesOf(arguments);
    const Ruling ruling = rulingOn(files, arguments);
    if (!files.report.isEmpty())
        writeReport(files.report, ruling, arguments.reportsInXml);
    printError(ruling.outcome.words + (u' ' + ruling.message));
    return arguments.judge == Judge::Testlib ? ruling.outcome.testlib : ruling.outcome.kattis;
}

} // namespace fliptile::cli
