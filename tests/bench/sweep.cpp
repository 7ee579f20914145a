// Looks for slow boards, and for sizes with no proof in reach. Times are processor time, summed over the threads.

#include "solver/search/scan/scan.h"
#include "solver/solve.h"
#include "tests/solver/oracles.h"
#include "tests/support/pictures.h"

#include <sys/resource.h>

#include <bitset>
#include <ctime>
#include <iostream>

using namespace fliptile;
using namespace fliptile::test;

namespace {

constexpr std::string_view usage =
    R"(fliptile-sweep classic SIDE [KIND...]  proves each kind of board on each size up to that side
fliptile-sweep rules SIDE [KIND...]    the same for the cross and the diagonal, wrapped or not, in 2 and 3 colours
fliptile-sweep reach SIDE COLORS...    lists the sizes of each shape whose random boards get no proof
fliptile-sweep pars FIRST LAST         proves the par of each all-lit square
fliptile-sweep prove ROWS COLUMNS KIND proves one board, however long it takes, and gives the time and the peak memory
)";

double secondsSince(std::clock_t start)
{
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

std::string nameOf(const Rules &rules)
{
    return std::string(rules.shape.name()) + (rules.wrap ? ", wrap, " : ", ") + std::to_string(rules.colors)
           + " colours";
}

/// Calls `visit` with each size up to the side that has no more rows than columns.
void forEachSize(int side, const std::function<void(Size)> &visit)
{
    for (int rows = 1; rows <= side; ++rows) {
        for (int columns = rows; columns <= side; ++columns)
            visit({rows, columns});
    }
}

/// Proves a board of one kind on every size, in both orientations. Those are reduced and searched differently, so their
/// pars also check each other.
class Sweep
{
public:
    Sweep(Rules rules, Kind kind) : m_rules(std::move(rules)), m_kind(kind) {}

    /// Returns whether every board that has a plan was proven.
    bool run(int side)
    {
        Random random(static_cast<std::uint64_t>(m_kind));
        int failures = 0;
        forEachSize(side, [&](Size size) {
            const Board board = boardOfKind(m_kind, size, m_rules, random);
            const std::optional<int> par = provenPar(board);
            if (!par || (size.rows != size.columns && provenPar(transposed(board)) != par)) {
                std::cout << test::nameOf(size) << " FAILED\n";
                ++failures;
            }
        });
        std::cout << nameOf(m_rules) << ", " << test::nameOf(m_kind) << ": " << failures << " failures; slowest "
                  << test::nameOf(m_slowest) << ' ' << m_seconds << " s; over 1 s:" << m_overASecond << std::endl;
        return failures == 0;
    }

private:
    /// -1 for a board with a true witness.
    std::optional<int> provenPar(const Board &board)
    {
        const Puzzle puzzle{board, Goal::Off, m_rules};
        const std::clock_t start = std::clock();
        const Solution solution = solve(puzzle, {.timeLimit = std::chrono::minutes(5)});
        const double seconds = secondsSince(start);
        if (seconds > m_seconds) {
            m_seconds = seconds;
            m_slowest = board.size();
        }
        if (seconds > 1)
            m_overASecond += ' ' + test::nameOf(board.size());
        if (solution.witness() && isWitness(*solution.witness(), puzzle))
            return -1;
        if (!solution.isProven() || !solution.plan() || !puzzle.isSolvedBy(*solution.plan()))
            return std::nullopt;
        return solution.plan()->presses();
    }

    Rules m_rules;
    Kind m_kind;
    double m_seconds = 0;
    Size m_slowest;
    std::string m_overASecond;
};

bool sweep(const Rules &rules, int side, std::span<const std::string> kinds)
{
    bool allProven = true;
    for (int number = 0; number < kindCount; ++number) {
        const auto kind = static_cast<Kind>(number);
        if (kinds.empty() || std::ranges::count(kinds, test::nameOf(kind)) > 0)
            allProven = Sweep(rules, kind).run(side) && allProven;
    }
    return allProven;
}

bool sweepOtherRules(int side, std::span<const std::string> kinds)
{
    bool allProven = true;
    for (const NamedRules &named : allRules()) {
        if (named.rules.shape == Shape() || named.rules.shape == diagonal())
            allProven = sweep(named.rules, side, kinds) && allProven;
    }
    return allProven;
}

/// The classic nullity, in microseconds: the degree of the greatest common divisor of f_rows(x) and f_columns(x + 1),
/// where f_0 = 1, f_1 = x and f_n = x f_(n-1) + f_(n-2), modulo 2 (Sutner, 1989).
int classicNullity(Size size)
{
    using Polynomial = std::bitset<maxSide + 1>;
    const auto polynomial = [](int degree, bool shifted) {
        Polynomial before;
        Polynomial current = 1;
        for (int step = 0; step < degree; ++step)
            before = std::exchange(current, current << 1 ^ (shifted ? current : Polynomial()) ^ before);
        return current;
    };
    std::pair high(size.rows, polynomial(size.rows, false));
    std::pair low(size.columns, polynomial(size.columns, true));
    while (high.second.any()) {
        if (high.first < low.first)
            std::swap(high, low);
        high.second ^= low.second << (high.first - low.first);
        while (high.first > 0 && !high.second[high.first])
            --high.first;
    }
    return low.first;
}

/// Whether a random board is proven, or its search has a proof in sight, within a second.
bool hasProofInReach(Size size, const Rules &rules)
{
    if (planCountOf(size, rules).bits() <= instantBits)
        return true;
    Random random(1);
    std::stop_source source;
    const auto onProgress = [&](const SearchProgress &progress) {
        if (progress.fraction)
            source.request_stop();
    };
    const Puzzle puzzle{boardOfKind(Kind::Random, size, rules, random), Goal::Off, rules};
    return solve(puzzle, {.timeLimit = std::chrono::seconds(1), .onProgress = onProgress}, source.get_token())
               .isProven()
           || source.stop_requested();
}

void listOutOfReach(int side, int colors)
{
    for (const Shape shape : Shape::all()) {
        for (const bool wrap : {false, true}) {
            // Whole lines are the same with wrapped edges.
            if (!shape.isUniform() || (wrap && shape.kind() == Shape::Kind::Lines))
                continue;
            const Rules rules{.shape = shape, .wrap = wrap, .colors = colors};
            std::cout << nameOf(rules) << ", up to " << std::min(side, rules.sideLimit()) << ':';
            forEachSize(std::min(side, rules.sideLimit()), [&](Size size) {
                const bool isInstant = rules == Rules{} && classicNullity(size) <= instantBits;
                if (!isInstant && !hasProofInReach(size, rules))
                    std::cout << ' ' << test::nameOf(size);
            });
            std::cout << std::endl;
        }
    }
}

bool provePars(int first, int last)
{
    for (int side = first; side <= last; ++side) {
        const Puzzle puzzle{Board({side, side}, 1)};
        if (!hasProofInReach({side, side}, {}))
            return false;
        const std::clock_t start = std::clock();
        const Solution solution = solve(puzzle);
        if (!solution.isProven() || !puzzle.isSolvedBy(solution.plan().value()))
            return false;
        std::cout << side << ": nullity " << nullityOf({side, side}, {}) << ", par " << solution.plan()->presses()
                  << ", " << secondsSince(start) << " s" << std::endl;
    }
    return true;
}

bool prove(Size size, Kind kind)
{
    constexpr long kibibytesInAMebibyte = 1024;
    if (!hasProofInReach(size, {}))
        return false;
    Random random(1);
    const Puzzle puzzle{boardOfKind(kind, size, {}, random)};
    const auto start = std::chrono::steady_clock::now();
    const Solution solution = solve(puzzle);
    const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
    if (!solution.isProven() || !puzzle.isSolvedBy(solution.plan().value()))
        return false;
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    std::cout << test::nameOf(size) << ", " << test::nameOf(kind) << ": par " << solution.plan()->presses() << ", "
              << secondsSince(0) << " s, " << wall.count() << " s of wall time, "
              << used.ru_maxrss / kibibytesInAMebibyte << " MiB" << std::endl;
    return true;
}

/// Nothing if the arguments make no command.
std::optional<bool> run(const std::string &command, int side, std::span<const std::string> rest)
{
    if (side < 1 || side > maxSide)
        return std::nullopt;
    if (command == "classic")
        return sweep({}, side, rest);
    if (command == "rules" && side <= Rules{.colors = 3}.sideLimit())
        return sweepOtherRules(side, rest);
    if (command == "pars" && rest.size() == 1)
        return provePars(side, std::min(maxSide, std::atoi(rest.front().c_str())));
    for (int kind = 0; command == "prove" && rest.size() == 2 && kind < kindCount; ++kind) {
        if (rest.back() == test::nameOf(static_cast<Kind>(kind)))
            return prove({side, std::clamp(std::atoi(rest.front().c_str()), 1, maxSide)}, static_cast<Kind>(kind));
    }
    if (command != "reach" || rest.empty())
        return std::nullopt;
    for (const std::string &colors : rest)
        listOutOfReach(side, std::clamp(std::atoi(colors.c_str()), fewestColors, mostColors));
    return true;
}

} // namespace

int main(int argc, char **argv) // NOLINT(bugprone-exception-escape)
{
    const std::vector<std::string> words(argv + 1, argv + argc);
    const std::optional<bool> passed =
        words.size() < 2 ? std::nullopt : run(words[0], std::atoi(words[1].c_str()), std::span(words).subspan(2));
    if (!passed) {
        std::cerr << usage;
        return 2;
    }
    return *passed ? 0 : 1;
}
