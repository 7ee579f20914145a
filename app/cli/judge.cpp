#include "cli/commands.h"
#include "cli/common/loading.h"
#include "cli/common/searcher.h"
#include "cli/strictanswers.h"
#include "cli/verdict.h"
#include "formats/common/messages.h"
#include "formats/io/filenames.h"

#include <cstdio>
#include <fstream>

namespace fliptile::cli {

namespace {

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
    const PuzzleList puzzles = loadPuzzles(files.input, arguments);
    const QByteArray key = bytesOf(files.answer);
    const std::vector<Answer> expected =
        key.trimmed().isEmpty() ? std::vector<Answer>() : loadAnswers(files.answer, key, puzzles);
    const auto given = contestantsAnswers(files.output, puzzles);
    std::optional<QString> mistake;
    if (const auto *unreadable = std::get_if<QString>(&given))
        mistake = *unreadable;

    Searcher searcher(arguments, puzzles.size());
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
        const Puzzle puzzle = puzzles[index];
        const QString board = QStringLiteral("board %1: ").arg(index + 1);
        const Solution solution = searcher.search(puzzle, index, expected.empty() ? Answer() : expected[index]);
        if (!solution.isSettled())
            return {testAtFault, board + "the search for its optimal plan did not finish"};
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
    return mistake ? Ruling{wrongAnswer, *mistake} : Ruling{accepted, boardsText(static_cast<qint64>(puzzles.size()))};
} catch (const Failure &failure) {
    return {testAtFault, failure.message};
}

/// In place, not by renaming another file: a judge may have named a device, or hold the file open.
void writeReport(const QString &path, const Ruling &ruling, bool inXml)
{
    const QString text =
        inXml ? QStringLiteral(R"(<?xml version="1.0" encoding="UTF-8"?><result outcome="%1">%2</result>)")
                    .arg(ruling.outcome.xmlName, ruling.message.toHtmlEscaped())
              : ruling.message;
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
