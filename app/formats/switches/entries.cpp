#include "formats/switches/entries.h"

#include "formats/text/lines/words.h"
#include "formats/text/statements.h"

namespace fliptile::reading {

namespace {

bool couldMatter(Text words)
{
    static const auto telling = pattern(QStringList{
        // Pieces of an entry, though not a date or a time.
        R"(^[^\pL]*\d[^\pL]*$|[\[(]\s*\d+\s*[,)]|(?<![\d/:.-])\d++\s*(?:[, ]|-+>?)\s*\d++(?![/:.-]))",
        // Lights.
        R"(\[[.#]+\]|#\.[.#]|\.#|\b[01]{3,}\b|\b(?:on|off)\W+(?:on|off)\b)",
        // What a list leaves unsaid: how its lights start, end, count and join.
        R"(\b(?:goal|target|start|state)s?\W*[:=]|\binitial|\b(?:start|begin)s? (?:on|lit|with)\b)",
        R"(\b(?:lights?|lamps?|all|everything|is|are|means)\b.{0,20}\b(?:on|off|out|lit|unlit|dark)\b)",
        R"(\bdirected|\b(?:0|1|zero|one)[- ](?:based|indexed))",
        // A legend.
        R"(= *(?:on|off|lit|unlit|dark)\b|[=:] *["']?[.#](?![.\w])|(?<![#.\w])[.#]["']? *(?:[=:]|-+>|(?:on|off|lit|unlit)\b))",
    }
                                            .join(u'|'));
    return mayStateRule(words) || stringOf(words).contains(telling);
}

/// Sorts the text between the entries into titles, headings, answers and what is left out.
class Asides
{
public:
    explicit Asides(Notes &notes) : m_notes(notes) {}

    /// Whether the lines are those under an output heading.
    [[nodiscard]] bool areAnswers() const { return m_areAnswers; }

    void add(Text words, bool startsLine, bool precedesEntry)
    {
        const Role role = roleOf(words);
        if (role == Role::Input || role == Role::Button || consistsOf(words, "-=*_#,;:>[]()|\\\"' ")) {
            m_areAnswers = m_areAnswers && role != Role::Input;
        } else if (role == Role::Output || m_areAnswers) {
            // A heading with its value, as in "Answer: 2", covers only its own line.
            const Text value = trimmed(words.substr(std::min(words.find(':'), words.size() - 1) + 1));
            if (role != Role::Output || !value.empty())
                m_notes.add(words, Formats::tr("what stands under an output heading was left out"));
            m_areAnswers = m_areAnswers || (startsLine && value.empty());
        } else if (startsLine && ((precedesEntry && isSerial(words)) || !couldMatter(words))) {
            dropTitle();
            m_title = words;
        } else {
            leaveOut(words, m_notes);
        }
    }

    std::string takeTitle() { return titleOf(std::exchange(m_title, {})); }
    void dropTitle()
    {
        if (!m_title.empty())
            leaveOut(std::exchange(m_title, {}), m_notes);
    }

private:
    /// Such as "1." or "(2)".
    static bool isSerial(Text words) { return consistsOf(afterAny(afterAny(words, "(#"), "0123456789"), ".):,;| "); }

    Notes &m_notes;
    Text m_title;
    bool m_areAnswers = false;
};

} // namespace

void leaveOut(Text words, Notes &notes)
{
    if (couldMatter(words))
        notes.doubt(words, Formats::tr("%1 is no part of the list, and may change it; mend it or delete it"),
                    excerpt(words));
    else
        notes.add(words, Formats::tr("the text %1 was left out"), excerpt(words));
}

std::optional<DeferredDocument> readEntries(const QByteArray &tidy, const EntryForm &form, Notes &notes,
                                            const std::stop_token &stop)
{
    struct Entry {
        std::size_t start = 0;
        std::string title;
    };
    auto entries = std::make_shared<std::vector<Entry>>();
    const Text text = viewOf(tidy);
    const Text countLine = countLineOf(text);
    Asides asides(notes);
    bool hasEnded = false;
    for (Text rest = countLine.empty() ? text : between(endOf(countLine), endOf(text)); !rest.empty();) {
        checkStop(stop);
        const Text line = firstLine(rest);
        const std::size_t start = hasEnded || asides.areAnswers() ? Text::npos : form.find(line);
        const bool startsLine = rest.data() == text.data() || between(text.data(), rest.data()).ends_with('\n');
        asides.add(trimmed(line.substr(0, start)), startsLine, start != Text::npos);
        if (start == Text::npos) {
            takeUntil(rest, '\n');
            continue;
        }
        rest.remove_prefix(start);
        const std::size_t offset = text.size() - rest.size();
        hasEnded = !form.take(rest, &notes);
        if (!hasEnded)
            entries->push_back({offset, asides.takeTitle()});
    }
    asides.dropTitle();
    if (entries->empty())
        return std::nullopt;
    if (Text digits = countLine; !digits.empty() && takeNumber(digits) != std::ssize(*entries))
        refuseLine(
            countLine,
            Formats::tr("this line counts %1 in the list, which has %2").arg(stringOf(countLine)).arg(entries->size()));
    const auto make = [tidy, form, entries](std::size_t index) {
        Text rest = viewOf(tidy).substr((*entries)[index].start);
        Puzzle puzzle = form.take(rest, nullptr).value();
        puzzle.title = (*entries)[index].title;
        return puzzle;
    };
    return DeferredDocument{.puzzles = PuzzleList(entries->size(), make)};
}

Text countLineOf(Text text)
{
    const Text line = trimmed(firstLine(trimmed(text)));
    return std::ranges::all_of(line, isDigit) ? line : Text();
}

std::optional<int> takeNumber(Text &rest)
{
    constexpr qint64 most = 1'000'000'000;
    const Text digits = leading(rest, isDigit);
    qint64 number = 0;
    for (const char digit : digits)
        number = std::min(10 * number + digit - '0', most);
    rest.remove_prefix(digits.size());
    return digits.empty() ? std::nullopt : std::optional(static_cast<int>(number));
}

} // namespace fliptile::reading
