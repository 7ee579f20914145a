#pragma once

#include "formats/reader.h"
#include "formats/writer.h"
#include "solver/testboards.h"

#include <chrono>

namespace fliptile::cli {

enum class Command : std::uint8_t { Help, Version, Solve, Explain, Analyze, Check, Generate, Convert };
enum class Report : std::uint8_t { Plan, Count, Json };
/// Whose conventions `check` follows as a contest's checker.
enum class Judge : std::uint8_t { Testlib, Kattis };

/// A command line that has been checked: it has the files and the flags that its command needs.
struct Arguments {
    Command command = Command::Help;
    QStringList files; ///< "-" is standard input
    ReadOptions options;
    std::optional<QString> targetFile;
    Report report = Report::Plan;
    bool listsAll = false;
    std::optional<Judge> judge;
    bool reportsInXml = false; ///< testlib's -appes
    bool acceptsTies = false;
    std::optional<Form> form;
    std::optional<TestBoardKind> kind;
    bool wantsLogic = false;
    bool wantsHexagon = false;
    std::variant<Difficulty, ExactPar> target = Difficulty::Medium;
    std::optional<std::uint64_t> seed;
    int boards = 1;
    std::optional<std::chrono::nanoseconds> timeLimit;
    int threads = 0;
};

/// Throws a Failure for bad usage. The first word is the program's name.
Arguments parseArguments(QStringList words);
/// Whether a judge is the caller, even if the rest of the words are bad usage.
bool isJudging(const QStringList &words);

QByteArray helpText();

} // namespace fliptile::cli
