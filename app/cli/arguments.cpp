#include "cli/arguments.h"

#include "cli/console.h"
#include "formats/wording.h"

#include <QCommandLineParser>

#include <algorithm>

namespace fliptile::cli {

namespace {

[[noreturn]] void failUsage(const QString &message)
{
    throw Failure{Status::BadInput, printable(message) + "\nTry 'fliptile-cli --help'."};
}

/// In the order of Form.
QStringList formNames()
{
    return {"text", "grid", "csv", "json", "flip", "fliptile"};
}

std::optional<std::uint64_t> wholeNumber(const QString &text)
{
    bool fits = false;
    const std::uint64_t number = text.toULongLong(&fits);
    const bool digits =
        std::all_of(text.begin(), text.end(), [](QChar digit) { return digit >= u'0' && digit <= u'9'; });
    return fits && digits ? std::optional(number) : std::nullopt;
}

/// The values of the flags, each absent if its flag is.
class Flags
{
public:
    explicit Flags(const QCommandLineParser &parser) : m_parser(parser) {}

    /// `names` are in the order of the enumeration.
    template <typename Enum>
    [[nodiscard]] std::optional<Enum> choice(const QString &flag, const QStringList &names) const
    {
        if (!m_parser.isSet(flag))
            return std::nullopt;
        const qsizetype index = names.indexOf(m_parser.value(flag));
        if (index < 0)
            fail(flag, names.first(names.size() - 1).join(", ") + " or " + names.last());
        return static_cast<Enum>(index);
    }

    template <typename Number>
    [[nodiscard]] std::optional<Number> number(const QString &flag, Number least, Number most) const
    {
        if (!m_parser.isSet(flag))
            return std::nullopt;
        const std::optional<std::uint64_t> value = wholeNumber(m_parser.value(flag));
        if (!value || std::cmp_less(*value, least) || std::cmp_greater(*value, most))
            fail(flag, QStringLiteral("a whole number from %1 to %2").arg(least).arg(most));
        return static_cast<Number>(*value);
    }

    [[nodiscard]] std::optional<Size> size() const
    {
        if (!m_parser.isSet("size"))
            return std::nullopt;
        const QStringList sides = m_parser.value("size").toLower().replace(u'×', u'x').split(u'x');
        const std::uint64_t rows = wholeNumber(sides.first()).value_or(0);
        const std::uint64_t columns = wholeNumber(sides.last()).value_or(0);
        if (sides.size() != 2 || std::min(rows, columns) < 1 || std::max(rows, columns) > maxSide)
            fail("size", QStringLiteral("ROWSxCOLUMNS, from 1x1 to the limit of %1x%1").arg(maxSide));
        return Size{static_cast<int>(rows), static_cast<int>(columns)};
    }

    [[nodiscard]] std::optional<std::chrono::nanoseconds> timeLimit() const
    {
        if (!m_parser.isSet("time-limit"))
            return std::nullopt;
        bool isNumber = false;
        const double seconds = m_parser.value("time-limit").toDouble(&isNumber);
        if (!isNumber || !qIsFinite(seconds) || seconds < 0)
            fail("time-limit", "a number of seconds, 0 or more");
        // Thirty years: a longer time could overflow a clock.
        constexpr double longest = 1e9;
        return std::chrono::ceil<std::chrono::nanoseconds>(std::chrono::duration<double>(std::min(seconds, longest)));
    }

private:
    [[noreturn]] void fail(const QString &flag, const QString &expected) const
    {
        failUsage(QStringLiteral("--%1 takes %2, not \"%3\"").arg(flag, expected, m_parser.value(flag)));
    }

    const QCommandLineParser &m_parser;
};

struct Usage {
    QString name;
    Command command;
    QStringList ownFlags;
    qsizetype fewestFiles;
    qsizetype mostFiles;
    QString files;
};

Usage usageOf(const QString &name)
{
    const std::array<Usage, 4> usages{{
        {"solve", Command::Solve, {"count", "json", "lit", "blank-lines"}, 0, 1, "at most one file"},
        {"check", Command::Check, {"lit", "blank-lines"}, 2, 2, "two files, BOARDS and PLANS"},
        {"generate", Command::Generate, {"par", "difficulty", "seed", "boards", "to"}, 0, 0, "no file"},
        {"convert", Command::Convert, {"to", "lit", "blank-lines"}, 0, 1, "one file"},
    }};
    const auto found =
        std::find_if(usages.begin(), usages.end(), [&](const Usage &usage) { return usage.name == name; });
    if (found == usages.end())
        failUsage(
            QStringLiteral("\"%1\" is not a command; the commands are solve, check, generate and convert").arg(name));
    return *found;
}

void checkUsage(const QCommandLineParser &parser, const Usage &usage, const QStringList &files)
{
    const QStringList sharedFlags{"size", "goal", "wrap", "shape", "colors", "time-limit", "threads"};
    for (const QString &flag : parser.optionNames()) {
        if (!sharedFlags.contains(flag) && !usage.ownFlags.contains(flag))
            failUsage(QStringLiteral("--%1 does not go with %2").arg(flag, usage.name));
    }
    if (files.size() < usage.fewestFiles || files.size() > usage.mostFiles)
        failUsage(QStringLiteral("%1 takes %2").arg(usage.name, usage.files));
    if (files.count("-") > 1)
        failUsage("only one of the two files can be standard input");
    if (parser.isSet("count") && parser.isSet("json"))
        failUsage("--count and --json exclude each other");
    if (parser.isSet("par") && parser.isSet("difficulty"))
        failUsage("--par and --difficulty exclude each other");
    if (usage.command == Command::Generate && !parser.isSet("size"))
        failUsage("generate needs --size, as in --size 5x5");
    if (usage.command == Command::Convert && !parser.isSet("to"))
        failUsage("convert needs --to with one of " + formNames().join(", "));
}

} // namespace

Arguments parseArguments(const QStringList &words)
{
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const char *flag : {"version", "count", "json", "wrap"})
        parser.addOption(QCommandLineOption(flag));
    for (const char *flag : {"lit", "size", "blank-lines", "goal", "shape", "colors", "time-limit", "threads", "par",
                             "difficulty", "seed", "boards", "to"})
        parser.addOption(QCommandLineOption(flag, {}, "value"));
    if (!parser.parse(words))
        failUsage(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version"))
        return {.command = parser.isSet("help") ? Command::Help : Command::Version};
    QStringList files = parser.positionalArguments();
    if (files.isEmpty())
        failUsage("a command is needed: solve, check, generate or convert");
    const Usage usage = usageOf(files.takeFirst());
    checkUsage(parser, usage, files);

    const Flags flags(parser);
    QStringList shapes{"cross", "diagonal"};
    if (usage.command == Command::Generate)
        shapes.append("random");
    Arguments arguments{.command = usage.command, .files = files.isEmpty() ? QStringList{"-"} : files};
    arguments.options = {
        .lit = parser.isSet("lit") ? std::optional(parser.value("lit")) : std::nullopt,
        .size = flags.size(),
        .goal = flags.choice<Goal>("goal", {"off", "on", "either"}),
        .shape = flags.choice<Shape>("shape", shapes),
        .wrap = parser.isSet("wrap") ? std::optional(true) : std::nullopt,
        .colors = flags.number("colors", 2, 3),
        .blankLines = flags.choice<BlankLines>("blank-lines", {"split", "join"}),
    };
    arguments.report = parser.isSet("count") ? Report::Count : parser.isSet("json") ? Report::Json : Report::Plan;
    arguments.form = flags.choice<Form>("to", formNames());
    arguments.target = flags.choice<Difficulty>("difficulty", {"easy", "medium", "hard"}).value_or(Difficulty::Medium);
    if (const std::optional<int> par = flags.number("par", 1, std::numeric_limits<int>::max()))
        arguments.target = ExactPar{*par};
    arguments.seed = flags.number<std::uint64_t>("seed", 0, std::numeric_limits<std::uint64_t>::max());
    arguments.boards = flags.number("boards", 1, 1'000'000).value_or(1);
    arguments.timeLimit = flags.timeLimit();
    arguments.threads = flags.number("threads", 1, 1024).value_or(0);
    return arguments;
}

QString nameOf(Form form)
{
    return formNames().at(static_cast<qsizetype>(form));
}

QByteArrayView helpText()
{
    return R"(Usage: fliptile-cli solve [FILE|-] [--count | --json]
       fliptile-cli check BOARDS PLANS
       fliptile-cli generate --size RxC [--par K] [--seed S] [--boards N] [--to FORM]
       fliptile-cli convert FILE --to FORM
Finds the fewest presses that solve Lights Out boards. "-" is standard input.

solve prints the optimal plan for each board, or IMPOSSIBLE.
  --count                print the number of presses instead
  --json                 print a JSON object for each board
check judges answers: optimal, tie, longer, wrong or unproven.
generate writes new puzzles, each solvable and not yet solved.
  --size RxC             rows and columns
  --par K                with exactly K presses in the optimal plan
  --difficulty LEVEL     or else easy, medium (the default) or hard
  --seed S               the same seed gives the same puzzles, in every release
  --boards N             how many (default 1)
convert writes a file's boards in another form.
  --to FORM              text, grid, csv, json, fliptile or flip

Reading a file:
  --lit SYMBOL           the symbol of a lit cell
  --size RxC             cut bare rows into boards of this size
  --blank-lines MEANING  split: a blank line ends a board; join: it does not
Goal and rules, which override a file's own:
  --goal GOAL            off (the default), on or either
  --wrap                 the edges join, as on a torus
  --shape SHAPE          cross or diagonal; generate also takes random
  --colors 2|3           with 3, a press adds 1 modulo 3
Searching:
  --time-limit SECONDS   for each board (default 300); then print the best so far
  --threads N            default: one for each core

  -h, --help             print this help
  --version              print the version

Exit status: 0 answered; 1 check found a tie or worse; 2 bad input or usage;
3 no proof, or no board of that par, within the limit; 4 writing failed.
)";
}

} // namespace fliptile::cli
