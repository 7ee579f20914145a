#include "cli/common/arguments.h"

#include "cli/common/console.h"
#include "formats/common/messages.h"

#include <QCommandLineParser>

#include <algorithm>

namespace fliptile::cli {

namespace {

[[noreturn]] void failUsage(const QString &message)
{
    throw Failure{Status::BadInput, printable(message) + "\nTry 'fliptile-cli --help'."};
}

QString stringOf(std::string_view name)
{
    return QString::fromUtf8(name.data(), std::ssize(name));
}

/// The words that a flag takes, each with the value that it stands for.
template <typename Value>
using Choices = std::vector<std::pair<QString, Value>>;

template <typename Enum>
Choices<Enum> enumChoices(std::span<const std::string_view> names)
{
    Choices<Enum> choices;
    for (const std::string_view name : names)
        choices.emplace_back(stringOf(name), static_cast<Enum>(choices.size()));
    return choices;
}

Choices<Form> formChoices()
{
    Choices<Form> choices;
    for (const FormRow &row : forms())
        choices.emplace_back(row.name, row.form);
    return choices;
}

/// Per-cell shapes and links cannot be named for a file's boards, but they can be drawn at random.
Choices<Shape> shapeChoices(bool withRandom)
{
    Choices<Shape> choices;
    for (const Shape shape : Shape::all()) {
        if (shape.isUniform())
            choices.emplace_back(stringOf(shape.name()), shape);
    }
    if (withRandom) {
        choices.emplace_back("random", Shape::perCell());
        choices.emplace_back("links", Shape::links());
    }
    return choices;
}

template <typename Value>
QStringList wordsOf(const Choices<Value> &choices)
{
    QStringList words;
    for (const auto &choice : choices)
        words << choice.first;
    return words;
}

/// Such as "a, b or c".
QString listed(const QStringList &words, const QString &lastJoint)
{
    return (words.size() > 1 ? words.first(words.size() - 1).join(", ") + u' ' + lastJoint + u' ' : QString())
           + words.last();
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

    template <typename Value>
    [[nodiscard]] std::optional<Value> choice(const QString &flag, const Choices<Value> &choices) const
    {
        if (!m_parser.isSet(flag))
            return std::nullopt;
        const qsizetype index = wordsOf(choices).indexOf(m_parser.value(flag));
        if (index < 0)
            fail(flag, listed(wordsOf(choices), "or"));
        return choices[index].second;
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

    [[nodiscard]] std::optional<QString> text(const QString &flag) const
    {
        return m_parser.isSet(flag) ? std::optional(m_parser.value(flag)) : std::nullopt;
    }

    [[nodiscard]] std::optional<Shape> shape(bool withRandom) const
    {
        const Choices<Shape> choices = shapeChoices(withRandom);
        if (!m_parser.isSet("shape") || wordsOf(choices).contains(m_parser.value("shape")))
            return choice("shape", choices);
        const std::optional<Shape> drawn = Shape::drawn(m_parser.value("shape").toStdString());
        if (!drawn) {
            fail("shape", QStringLiteral("%1, or a picture such as 010/101/010 with a 1 in it and odd sides up to %2")
                              .arg(wordsOf(choices).join(", "))
                              .arg(Shape::mostSide));
        }
        return drawn;
    }

    [[nodiscard]] std::optional<Size> size() const
    {
        const int longest = m_parser.value("shape") == "links" ? mostLinkedPlaces : maxSide;
        if (!m_parser.isSet("size"))
            return std::nullopt;
        const QStringList sides = m_parser.value("size").toLower().replace(u'×', u'x').split(u'x');
        const std::uint64_t rows = wholeNumber(sides.first()).value_or(0);
        const std::uint64_t columns = wholeNumber(sides.last()).value_or(0);
        if (sides.size() != 2 || std::min(rows, columns) < 1 || std::cmp_greater(std::max(rows, columns), longest))
            fail("size",
                 longest == maxSide
                     ? QStringLiteral("ROWSxCOLUMNS, from 1x1 to the limit of %1x%1").arg(maxSide)
                     : QStringLiteral("ROWSxCOLUMNS, from 1x1 to the limit of %1 places for links").arg(longest));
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
    const char *name;
    Command command;
    qsizetype fewestFiles;
    qsizetype mostFiles;
    const char *files;
};

constexpr Usage usages[] = {
    {"solve", Command::Solve, 0, 1, "at most one file"}, {"explain", Command::Explain, 0, 1, "at most one file"},
    {"analyze", Command::Analyze, 0, 0, "no file"},      {"check", Command::Check, 2, 2, "two files, BOARDS and PLANS"},
    {"generate", Command::Generate, 0, 0, "no file"},    {"convert", Command::Convert, 0, 1, "one file"},
};

/// These take the place of check's own, in the order of the judges.
constexpr std::array<std::string_view, 2> judgeNames{"testlib", "kattis"};
constexpr Usage judgeUsages[] = {
    {"check", Command::Check, 3, 4,
     "INPUT, OUTPUT and ANSWER under --judge testlib, and perhaps a file for the report"},
    {"check", Command::Check, 3, 3,
     "INPUT, ANSWER and FEEDBACK under --judge kattis, and the output on standard input"},
};

/// A set of commands, a bit for each.
constexpr unsigned with(Command command)
{
    return 1U << static_cast<unsigned>(command);
}
constexpr unsigned withAll = ~0U;
constexpr unsigned withReaders = ~(with(Command::Generate) | with(Command::Analyze));

struct Flag {
    const char *name;
    bool takesValue;
    unsigned commands;
};

constexpr Flag flagTable[] = {
    {"version", false, withAll},
    {"count", false, with(Command::Solve)},
    {"json", false, with(Command::Solve) | with(Command::Explain) | with(Command::Analyze)},
    {"all", false, with(Command::Solve)},
    {"judge", true, with(Command::Check)},
    {"accept-ties", false, with(Command::Check)},
    {"testset", true, with(Command::Check)}, // testlib's callers pass these two, which change nothing
    {"group", true, with(Command::Check)},
    {"logic", false, with(Command::Generate)},
    {"hexagon", false, with(Command::Generate)},
    {"kind", true, with(Command::Generate)},
    {"par", true, with(Command::Generate)},
    {"difficulty", true, with(Command::Generate)},
    {"seed", true, with(Command::Generate)},
    {"boards", true, with(Command::Generate)},
    {"to", true, with(Command::Generate) | with(Command::Convert)},
    {"lit", true, withAll},
    {"hole", true, withAll},
    {"encoding", true, withAll},
    {"blank-lines", true, withReaders},
    {"from", true, withReaders},
    {"size", true, withAll},
    {"goal", true, withAll},
    {"target", true, withAll},
    {"wrap", false, withAll},
    {"shape", true, withAll},
    {"colors", true, withAll},
    {"time-limit", true, withAll},
    {"threads", true, withAll},
};

constexpr std::pair<const char *, const char *> exclusiveFlags[] = {
    {"goal", "target"},     {"count", "json"}, {"count", "all"},  {"par", "difficulty"}, {"kind", "par"},
    {"kind", "difficulty"}, {"logic", "par"},  {"logic", "kind"}, {"hexagon", "wrap"},   {"hexagon", "target"},
};

QStringList commandNames()
{
    QStringList names;
    for (const Usage &usage : usages)
        names << usage.name;
    return names;
}

Usage usageOf(const QString &name)
{
    const qsizetype index = commandNames().indexOf(name);
    if (index < 0)
        failUsage(
            QStringLiteral("\"%1\" is not a command; the commands are %2").arg(name, listed(commandNames(), "and")));
    return usages[index];
}

void checkUsage(const QCommandLineParser &parser, const Usage &usage, const QStringList &files)
{
    for (const QString &name : parser.optionNames()) {
        const auto goes = [&](const Flag &flag) {
            return name == flag.name && (flag.commands & with(usage.command)) != 0;
        };
        if (std::ranges::none_of(flagTable, goes))
            failUsage(QStringLiteral("--%1 does not go with %2").arg(name, usage.name));
    }
    if (files.size() < usage.fewestFiles || files.size() > usage.mostFiles)
        failUsage(QStringLiteral("%1 takes %2").arg(usage.name, usage.files));
    if (files.count("-") > 1)
        failUsage(QStringLiteral("only one of the %1files can be standard input").arg(files.size() == 2 ? "two " : ""));
    if (parser.value("judge") == "kattis" && (files.contains("-") || parser.value("target") == "-"))
        failUsage("under --judge kattis, standard input is the output to be judged");
    if (parser.value("target") == "-" && (files.contains("-") || (files.isEmpty() && usage.mostFiles > 0)))
        failUsage("only one of the boards and the target can be standard input");
    for (const auto &[one, other] : exclusiveFlags) {
        if (parser.isSet(one) && parser.isSet(other))
            failUsage(QStringLiteral("--%1 and --%2 exclude each other").arg(one, other));
    }
    const bool takesSize = (with(usage.command) & withReaders) == 0;
    for (const char *name : {"lit", "hole", "encoding"}) {
        if (takesSize && parser.isSet(name) && !parser.isSet("target"))
            failUsage(
                QStringLiteral("--%1 does not go with %2, unless it has a --target to read").arg(name, usage.name));
    }
    if (takesSize && !parser.isSet("size") && !parser.isSet("target"))
        failUsage(QStringLiteral("%1 needs --size, as in --size 5x5").arg(usage.name));
    if (usage.command == Command::Convert && !parser.isSet("to"))
        failUsage("convert needs --to with one of " + wordsOf(formChoices()).join(", "));
}

} // namespace

bool isJudging(const QStringList &words)
{
    const QString line = words.join(u'=') + u'=';
    return words.contains("check") && std::ranges::any_of(judgeNames, [&](std::string_view name) {
               return line.contains("=--judge=" + stringOf(name) + u'=');
           });
}

Arguments parseArguments(QStringList words)
{
    // The parser would take this word of testlib's for five flags.
    const bool appes = isJudging(words) && words.removeAll("-appes") + words.removeAll("-APPES") > 0;
    QCommandLineParser parser;
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    for (const Flag &flag : flagTable)
        parser.addOption(QCommandLineOption(flag.name, {}, flag.takesValue ? "value" : ""));
    if (!parser.parse(words))
        failUsage(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version"))
        return {.command = parser.isSet("help") ? Command::Help : Command::Version};
    QStringList files = parser.positionalArguments();
    if (files.isEmpty())
        failUsage("a command is needed: " + listed(commandNames(), "or"));
    const Usage usage = usageOf(files.takeFirst());
    const Flags flags(parser);
    const std::optional<Judge> judge =
        usage.command == Command::Check ? flags.choice("judge", enumChoices<Judge>(judgeNames)) : std::nullopt;
    checkUsage(parser, judge ? judgeUsages[static_cast<int>(*judge)] : usage, files);
    if (appes && files.size() < judgeUsages[static_cast<int>(Judge::Testlib)].mostFiles)
        failUsage("-appes follows the file for the report, under --judge testlib");

    Arguments arguments{.command = usage.command, .files = files.isEmpty() ? QStringList{"-"} : files};
    arguments.options = {
        .lit = flags.text("lit"),
        .size = flags.size(),
        .goal = flags.choice("goal", enumChoices<Goal::Kind>(goalNames)),
        .rules = {.shape = flags.shape(usage.command == Command::Generate),
                  .wrap = parser.isSet("wrap") ? std::optional(true) : std::nullopt,
                  .colors = flags.number("colors", fewestColors, mostColors)},
        .blankLines =
            flags.choice<BlankLines>("blank-lines", {{"split", BlankLines::Split}, {"join", BlankLines::Join}}),
        .hole = flags.text("hole"),
        .encoding = flags.text("encoding"),
        .isEdgeList = flags.choice<bool>("from", {{"edges", true}}).has_value(),
    };
    arguments.targetFile = flags.text("target");
    arguments.report = parser.isSet("count") ? Report::Count : parser.isSet("json") ? Report::Json : Report::Plan;
    arguments.listsAll = parser.isSet("all");
    arguments.judge = judge;
    arguments.reportsInXml = appes;
    arguments.acceptsTies = parser.isSet("accept-ties");
    arguments.kind = flags.choice("kind", enumChoices<TestBoardKind>(boardKindNames));
    arguments.wantsLogic = parser.isSet("logic");
    arguments.wantsHexagon = parser.isSet("hexagon");
    if (std::optional<Shape> &shape = arguments.options.rules.shape; arguments.wantsHexagon) {
        if (shape.value_or(Shape::hex()) != Shape::hex())
            failUsage("--hexagon goes only with --shape hex");
        shape = Shape::hex();
    }
    arguments.form = flags.choice("to", formChoices());
    arguments.target =
        flags.choice("difficulty", enumChoices<Difficulty>(difficultyNames)).value_or(Difficulty::Medium);
    if (const std::optional<int> par = flags.number("par", 1, std::numeric_limits<int>::max()))
        arguments.target = ExactPar{*par};
    arguments.seed = flags.number<std::uint64_t>("seed", 0, std::numeric_limits<std::uint64_t>::max());
    arguments.boards = flags.number("boards", 1, 1'000'000).value_or(1);
    arguments.timeLimit = flags.timeLimit();
    arguments.threads = flags.number("threads", 1, 1024).value_or(0);
    return arguments;
}

QByteArray helpText()
{
    const QString text = R"(Usage: fliptile-cli solve [FILE|-] [--count | [--json] [--all]]
       fliptile-cli explain [FILE|-] [--json]
       fliptile-cli analyze --size RxC [--json]
       fliptile-cli check BOARDS PLANS [--accept-ties]
       fliptile-cli check --judge testlib INPUT OUTPUT ANSWER
       fliptile-cli check --judge kattis INPUT ANSWER FEEDBACK <OUTPUT
       fliptile-cli generate --size RxC [--par K] [--seed S] [--boards N] [--to FORM]
       fliptile-cli generate --logic --size RxC [--difficulty LEVEL] [--seed S]
       fliptile-cli convert FILE --to FORM
Finds the fewest presses that solve Lights Out boards. "-" is standard input.

solve prints the optimal plan for each board, or IMPOSSIBLE.
  --count                print the number of presses instead
  --json                 print a JSON object for each board
  --all                  print every plan with the fewest presses, up to 1,000
explain prints that plan press by press, with the reason for each;
  for a logic puzzle, the steps that find it from the clues.
analyze prints a size's rank, nullity, solvable share and quiet patterns.
check judges answers: optimal, tie, longer, wrong or unproven.
  --accept-ties          any plan with the fewest presses passes
  --judge testlib        exit 0 accepted, 1 wrong, 2 malformed, 3 the test is at fault
  --judge kattis         exit 42 accepted, 43 wrong, 3 the test is at fault
generate writes new puzzles, each solvable and not yet solved.
  --size RxC             rows and columns
  --par K                with exactly K presses in the optimal plan
  --difficulty LEVEL     or else easy, medium (the default) or hard
  --kind KIND            or else unsolvable, or tie: with several shortest plans
  --logic                logic puzzles, 4x4 to 12x12: one plan, found with no guess
  --hexagon              a six-sided board of hexagons; --size 7x7 has four to a side
  --seed S               the same seed gives the same puzzles, in every release
  --boards N             how many (default 1)
convert writes a file's boards in another form.
  --to FORM              %2

Reading a file:
  --lit SYMBOL           the symbol of a lit cell
  --hole SYMBOL          the symbol of a hole, or ' '; by default _, as a third symbol
  --size RxC             cut bare rows into boards of this size
  --blank-lines MEANING  split: a blank line ends a board; join: it does not
  --encoding NAME        of a file that is not UTF-8 and has no byte-order mark
  --from edges           a graph: N M, then M pairs of lights from 1; turn all on
Goal and rules, which override a file's own:
  --goal GOAL            off (the default), on or either
  --target FILE          or a board to match; generate takes its size and holes
  --wrap                 the edges join, as on a torus
  --shape SHAPE          %1,
                         or a picture such as 010/101/010;
                         generate also takes random and links
  --colors N             2 to 9; a press adds 1 modulo N
Searching:
  --time-limit SECONDS   for each board (default 300); then print the best so far.
                         Under --judge the default is 10, for all the boards
  --threads N            default: one for each core

  -h, --help             print this help
  --version              print the version

Exit status: 0 answered; 1 check found a tie or worse; 2 bad input or usage;
3 no proof, or no board of that par or kind, within the limit; 4 writing failed.
)";
    return text.arg(wordsOf(shapeChoices(false)).join(", "), listed(wordsOf(formChoices()), "or")).toUtf8();
}

} // namespace fliptile::cli
