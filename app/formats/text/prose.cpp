#include "formats/text/prose.h"

#include "formats/text/damagedrows.h"
#include "formats/text/lookalikes.h"
#include "formats/text/statements.h"

namespace fliptile::reading {

namespace {

class ProseSorter
{
public:
    ProseSorter(Records &records, TidyText &source) : m_records(records), m_claims(records.claims), m_source(source) {}

    void run()
    {
        // Each record leaves the one list as it enters the other, so that the two never need twice the room.
        for (std::deque<Record> &list = m_records.list; !list.empty();) {
            checkStop(m_records.stop);
            Record record = list.front();
            list.pop_front();
            passGap(record.blankLinesAbove);
            m_parted |= record.parted;
            add(record, list.empty() ? nullptr : &list.front());
            m_above = record;
        }
        checkAsides(nullptr);
        if (m_data.empty())
            refuse(Formats::tr(
                "no board was found; expected rows of cells, such as 1 0 1, and not under an output heading"));
        // The symbol that the file lacks may be among those bytes.
        const Alphabet &alphabet = m_records.alphabet;
        if ((alphabet.symbol(0) == noSymbol || alphabet.symbol(1) == noSymbol) && contains(m_records.text, undecoded))
            refuseUndecoded(m_records.textOf(m_data.front()));
        m_records.list = std::move(m_data);
    }

private:
    /// Where on a judge's page the text is.
    enum class Section : std::uint8_t {
        Input,
        InputColumn, ///< the output follows after a blank line
        PastOutput,  ///< more data may be boards, or more of the output
        OutputAhead,
        Output,
    };

    void add(Record &record, const Record *next)
    {
        const Text text = m_records.textOf(record);
        if (record.kind == Kind::Row && !record.beside && text.starts_with('-') && rulerIn(text)) {
            // Dashes under a title underline it, unless they line up with a row directly below or are all the data.
            const bool isUnderWords = m_above.kind == Kind::Words && record.blankLinesAbove == 0;
            const bool touchesNext = next != nullptr && next->blankLinesAbove == 0;
            if (isUnderWords && next != nullptr && next->isData() && !(touchesNext && next->width == record.width))
                return addWords(record);
            record.mayBeRuler = isUnderWords || (touchesNext && next->kind == Kind::Words);
        }
        if (!record.isData() && record.kind != Kind::Heading && !record.certain)
            m_asides.push_back(text);
        if (record.kind == Kind::Words) {
            addWords(record);
        } else if (record.isData()) {
            addData(record);
        } else if (record.kind == Kind::EmptyRow) {
            // It is how a spreadsheet saves a blank line.
            m_claims.claim(text, Part::Structure);
            passGap(1);
        } else if (record.kind == Kind::Foreign) {
            checkForeignArray(m_records, text);
        } else if (record.kind == Kind::Code) {
            addCode(text);
        } else {
            m_parted = true;
        }
    }

    /// Looks for damaged rows in what has been set aside since the last data.
    void checkAsides(const Record *below)
    {
        const Record *above = m_data.empty() ? nullptr : &m_data.back();
        if (!m_words.empty())
            checkWords(m_records, std::exchange(m_words, {}), above, below);
        for (const Text aside : std::exchange(m_asides, {}))
            checkLookalike(m_records, aside, above, below);
    }

    void passGap(int blankLines)
    {
        m_blankLines += blankLines;
        if (blankLines > 0 && m_section == Section::InputColumn && m_above.isData())
            m_section = Section::OutputAhead;
        else if (blankLines > 0 && m_section == Section::Output && !m_isPage)
            m_section = Section::PastOutput;
    }

    /// On a judge's page, only an input heading leads back to boards. An answer may stand on its heading's line.
    void enter(Role role, bool hasValue = false)
    {
        m_isPage |= role == Role::Input || role == Role::BothHeadings;
        if (role == Role::BothHeadings)
            m_section = Section::InputColumn;
        else if (role == Role::Output && !hasValue)
            m_section = Section::OutputAhead;
        else if (role >= Role::Start && role <= Role::Input)
            m_section = Section::Input;
        else if (role == Role::Output || m_section >= Section::PastOutput)
            m_section = m_isPage && !m_data.empty() ? Section::PastOutput : Section::Input;
    }

    void addWords(const Record &record)
    {
        const Text line = m_records.textOf(record);
        const Role role = roleOf(line);
        m_parted = true;
        m_claims.claim(line, Part::Structure);
        if (role == Role::Code)
            return addCode(line);
        const bool isLegend = role != Role::Output && readStatement(m_records, line);
        m_words.push_back(record);
        if (isLegend || role == Role::Output)
            m_words.back().kind = Kind::Heading;
        if (isLegend)
            return;
        if (role == Role::Answer && m_section >= Section::PastOutput) {
            m_section = Section::Output;
        } else if (role != Role::Button && !rulerIn(line)) {
            const bool hasValue = !consistsOf(line.substr(std::min(line.find(':'), line.size())), ":*,; \t");
            addHeading(line, role, m_source.originalLine(line));
            enter(role, hasValue);
        }
    }

    /// "Start" or "Target" may also be the name of a level, unless it has a colon.
    void addHeading(Text line, Role role, Text written)
    {
        const bool mayBeName =
            (role == Role::Start || role == Role::Goal) && !contains(line, ':') && !matches(trimmed(line), "end");
        if (role == Role::Title || role == Role::Answer || (mayBeName && m_title.tidy.empty())) {
            std::tie(m_title.tidy, m_title.written) = std::pair(line, written);
            m_firstTitle = m_firstTitle.tidy.empty() ? m_title : m_firstTitle;
            m_claims.release(line);
        }
        std::tie(m_title.heading, m_title.role) = std::pair(line, role);
    }

    /// The name of an array is its heading.
    void addCode(Text code)
    {
        constexpr int longestDeclaration = 200;
        static const auto name = pattern(R"((\w+)["']?(?:\[\w*\])*\s*(?::[\w\s\[\]<>;]*=|[:=])[\sa-z_.(\[\]]*$)");
        static const auto answer = pattern("solution|answer|^ans$|^sol$|plan|presses|clicks|moves");
        readStatement(m_records, code);
        const QString named = name.match(stringOf(code).right(longestDeclaration)).captured(1);
        const Role role = named.contains(answer) ? Role::Output : roleOf(named.toStdString());
        if (!named.isEmpty())
            std::tie(m_title.heading, m_title.role) = std::pair(code, role);
        m_parted |= role == Role::Goal;
        if (role != Role::Title || m_section != Section::OutputAhead || m_above.kind == Kind::Code)
            enter(role);
    }

    void addData(Record &record)
    {
        const Text text = m_records.textOf(record);
        if (record.beside)
            addTextBeside(record);
        else if (record.listed && text.find_first_of("/#") != Text::npos)
            readStatement(m_records, text);
        if (m_section >= Section::OutputAhead) {
            m_section = Section::Output;
            m_title.heading = {};
            return m_claims.leaveOut(text, Formats::tr("what stands under an output heading was left out"));
        }
        if (record.beside && contains(m_records.lineOf(record), undecoded))
            refuseUndecoded(text);
        if (m_section == Section::PastOutput)
            m_claims.notes.doubt(
                text,
                Formats::tr("this may be a board, or more of the output above it; head it \"Input\" or \"Output\""));
        checkAsides(&record);
        // The last title above a board is its own, and the first above the first board is the pack's.
        if (m_data.empty() && m_firstTitle.tidy.data() != m_title.tidy.data()) {
            m_records.packTitle = m_firstTitle;
            m_claims.claim(m_firstTitle.tidy, Part::Title);
        }
        if (!m_title.heading.empty() || !m_title.tidy.empty()) {
            record.title = static_cast<int>(m_records.titles.size());
            m_records.titles.push_back(std::exchange(m_title, {}));
        }
        record.parted = std::exchange(m_parted, false);
        record.blankLinesAbove = static_cast<std::uint8_t>(std::min(std::exchange(m_blankLines, 0), 0xff));
        m_data.push_back(record);
    }

    void addTextBeside(const Record &record)
    {
        const Text before = m_records.before(record);
        const Text lead = trimmed(before);
        const Text after = trimmed(m_records.after(record));
        const Role role =
            lead.ends_with(':') || lead.ends_with('=') ? roleOf(lead.substr(0, lead.size() - 1)) : Role::Title;
        const bool isHeading = role >= Role::Start && role <= Role::Output;
        readStatement(m_records, lead);
        if (readStatement(m_records, withoutDecoration(afterAny(after, ",;\t"))))
            m_claims.claim(after, Part::Structure);
        if (isHeading || matchesAny(lead, {"-", "*", "•"}))
            m_claims.claim(before, Part::Structure);
        if (isHeading
            || (record.kind == Kind::Board && !lead.empty() && !matchesAny(lead, {"-", "*", "•"})
                && (after.empty() || lead.ends_with(':')))) {
            m_parted = true;
            addHeading(before, role, before);
            enter(role);
        }
        if (!record.certain)
            checkTextBeside(m_records, record);
    }

    Records &m_records;
    Claims &m_claims;
    TidyText &m_source;
    std::deque<Record> m_data;
    std::deque<Record> m_words; ///< since the last data; only the next shows the rows on both sides of them
    std::vector<Text> m_asides; ///< the same, with code and other arrays
    Record m_above{.kind = Kind::Code};
    Title m_firstTitle;
    Title m_title;
    Section m_section = Section::Input;
    int m_blankLines = 0;
    bool m_parted = false;
    bool m_isPage = false; ///< it has had an input heading
};

} // namespace

void setProseAside(Records &records, TidyText &source)
{
    ProseSorter(records, source).run();
}

} // namespace fliptile::reading
