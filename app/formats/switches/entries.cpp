#include "formats/switches/entries.h"

#include "formats/text/lines/words.h"
#include "formats/text/statements.h"

namespace fliptile::reading {

namespace {

/// Pieces of an entry, and words on what such a list leaves unsaid: how its lights start, count and join.
bool couldMatter(Text words)
{
    static const auto telling = pattern(
        R"(^[^\pL]*\d[^\pL]*$|[\[(]\s*\d+\s*[,)]|\[[.#]|[.#]\]|\d\s*(?:[, ]|-+>?)\s*\d|)"
        R"(\b(?:initial\w*|(?:start|begin)s? (?:on|lit|with)|directed|(?:0|1|zero|one)[- ](?:based|indexed))\b|)"
        R"((?:=|\b(?:is|are|means)) *(?:on|off|lit|unlit|dark)\b|[=:] *["']?[.#](?![.\w])|)"
        R"((?<![#.\w])[.#]["']? *(?:[=:]|-+>|(?:is|means|on|off|lit|unlit)\b))");
    return mayStateRule(words) || stringOf(words).contains(telling);
}

} // namespace

void leaveOut(Text words, Notes &notes)
{
    if (couldMatter(words))
        notes.doubt(words, Formats::tr("%1 is no part of the list, and may change it; mend it or delete it"),
                    excerpt(words));
    else
        notes.add(words, Formats::tr("the text %1 was left out"), excerpt(words));
}

std::optional<DeferredDocument> readEntries(const QByteArray &tidy, EntryForm form, Notes &notes,
                                            const std::stop_token &stop)
{
    struct Entry {
        std::size_t start = 0;
        std::string title;
    };
    auto entries = std::make_shared<std::vector<Entry>>();
    Text title;
    const auto setTitle = [&](Text words) {
        if (!title.empty())
            leaveOut(title, notes);
        title = words;
    };
    bool isAnswer = false;
    bool hasEnded = false;
    for (Text rest = viewOf(tidy); !rest.empty();) {
        checkStop(stop);
        const Text line = firstLine(rest);
        const std::size_t start = hasEnded || isAnswer ? Text::npos : form.find(line);
        const Text words = trimmed(line.substr(0, start));
        const Role role = roleOf(words);
        const bool isHeading = role == Role::Input || role == Role::Output || role == Role::Button;
        isAnswer = role == Role::Output || (isAnswer && role != Role::Input);
        if (!isHeading && !consistsOf(words, "-=*_#,;:>[]()\"' ")) {
            if (isAnswer)
                notes.add(words, Formats::tr("what stands under an output heading was left out"));
            else if ((rest.data() == tidy.data() || rest.data()[-1] == '\n') && !couldMatter(words))
                setTitle(words);
            else
                leaveOut(words, notes);
        }
        if (start == Text::npos) {
            takeUntil(rest, '\n');
            continue;
        }
        rest.remove_prefix(start);
        const auto offset = static_cast<std::size_t>(rest.data() - tidy.data());
        hasEnded = !form.take(rest, &notes);
        if (!hasEnded)
            entries->push_back({offset, titleOf(std::exchange(title, {}))});
    }
    setTitle({});
    if (entries->empty())
        return std::nullopt;
    const auto make = [tidy, form, entries](std::size_t index) {
        Text rest = viewOf(tidy).substr((*entries)[index].start);
        Puzzle puzzle = form.take(rest, nullptr).value();
        puzzle.title = (*entries)[index].title;
        return puzzle;
    };
    return DeferredDocument{.puzzles = PuzzleList(entries->size(), make)};
}

std::optional<int> takeNumber(Text &rest)
{
    constexpr int most = 1'000'000;
    const Text digits = leading(rest, isDigit);
    int number = 0;
    for (const char digit : digits)
        number = std::min(10 * number + digit - '0', most);
    rest.remove_prefix(digits.size());
    return digits.empty() ? std::nullopt : std::optional(number);
}

} // namespace fliptile::reading
