#include "formats/text/lines/words.h"

#include "formats/common/gridspelling.h"
#include "formats/common/messages.h"

namespace fliptile::reading {

QRegularExpression pattern(const QString &expression)
{
    return QRegularExpression(expression, QRegularExpression::CaseInsensitiveOption
                                              | QRegularExpression::UseUnicodePropertiesOption);
}

bool startsWithWord(Text text)
{
    Text rest = text;
    int letters = 0;
    for (Text ahead = rest; !ahead.empty(); rest = ahead, ++letters) {
        const char32_t code = takeCharacter(ahead);
        if (!QChar::isLetter(code) && code != QChar::ReplacementCharacter)
            break;
        if (isEastAsian(code))
            return true;
    }
    const Text word = text.substr(0, text.size() - rest.size());
    if (letters < 3)
        return matches(word, "no") && rest.starts_with('.');
    return !consistsOf(word, "bwxoliBWXOLI") && !isMissingValue(word) && isWord(symbolOf(word));
}

Text withoutDecoration(Text text)
{
    const auto decorates = [](char byte) { return contains("#*=-_/%>[]() \t", byte); };
    text.remove_prefix(leading(text, decorates).size());
    text.remove_suffix(trailing(text, decorates).size());
    return text;
}

Text digitsOfLabel(Text text)
{
    return leading(text.substr(leading(text, [](char byte) { return !isDigit(byte); }).size()), isDigit);
}

bool isLabel(Text text)
{
    if (text.empty() || (isDigit(text.front()) && isDigit(text.back())))
        return false;
    const Text digits = digitsOfLabel(text);
    if (digits.empty() || digits.front() == '0')
        return false;
    const Text before = trimmed(text.substr(0, digits.data() - text.data()));
    const Text after = text.substr(digits.data() - text.data() + digits.size());
    const bool marked = after == "." || after == ":" || after == ")";
    const bool lettered = !before.empty() && before.size() <= 2 && isUpper(before.front()) && isLetter(before.back())
                          && !consistsOf(before, "OIl");
    return ((before == "#" || lettered) && (after.empty() || marked)) || ((before.empty() || before == "(") && marked);
}

bool isCapitalisedWord(Text text)
{
    return text.size() >= 3 && isUpper(text.front()) && leading(text.substr(1), isLower).size() == text.size() - 1;
}

bool awaitsSerial(Text words)
{
    static const auto name =
        pattern(R"((\b(le?ve?l?|puzzle|board|case|test|stage|problem|task|example|round|day|page|nr|no|)"
                R"(number|aufgabe|rätsel|niveau|nivel|nível|livello|уровень|задача)|[#№第]|关卡|問題|レベル)[ #.]*$)");
    return name.match(stringOf(words)).hasMatch();
}

bool isMissingValue(Text word)
{
    return matchesAny(word, {"nan", "na", "n/a", "#n/a", "null", "none", "nil", "inf", "undefined"})
           || (word.starts_with('#') && word.size() > 4 && isUpper(word[1]) && contains("!?", word.back()));
}

Text withoutComment(Text line)
{
    for (const Text mark : {" //", "\t//", " # ", "\t# ", " <-", " ←"}) {
        const std::size_t start = line.find(mark);
        // One letter is a variable, as in R's "m <- matrix(".
        const Text before = trimmed(line.substr(0, start));
        if (start != Text::npos && !before.empty() && !(before.size() == 1 && isLetter(before[0]))
            && !line.substr(start + mark.size()).starts_with('(')
            && (startsWithWord(withoutDecoration(line.substr(start + mark.size())))
                || (!contains(mark, '#') && contains(line.substr(start), '='))))
            return line.substr(0, start);
    }
    static const auto pastEmptyColumn = pattern(R"(^(.*?[^,;\t])([,;\t])\2+(?=[^,;\t]*\pL\pL)[^,;\t]+\2*$)");
    if (!contains(line, ",,") && !contains(line, ";;") && !contains(line, "\t\t"))
        return line;
    const QRegularExpressionMatch match = pastEmptyColumn.match(stringOf(line));
    return match.hasMatch() ? line.substr(0, match.captured(1).toUtf8().size()) : line;
}

Role roleOf(Text line)
{
    const Text text = withoutDecoration(Fields(line).rest());
    if (text.starts_with("import ") || trimmed(line).starts_with("#include") || trimmed(line).ends_with(" =")
        || text.starts_with("\\begin{") || text.starts_with("\\end{") || matchesAny(text, {"$$", "\\[", "\\"})
        || trimmed(line).starts_with("sep="))
        return Role::Code;
    if (text.starts_with("PUZZLE #") || text.starts_with("Case ") || matches(text, "impossible"))
        return Role::Answer;

    // A heading is made of these words alone, perhaps run together. Numbers, marks and an aside do not count. The
    // groups are in the order of the roles.
    static const auto vocabulary = pattern(
        "(copy|复制|скопировать|복사)|(start(?:ing)?|initial|current|before|from|anfang|départ|inici[oa]l?|inizio|"
        "początek|시작|開始|начало|"
        "старт|初始|开始|初期)|"
        "(goal|target|desired|wanted|final|finish|ende?|after|to|ziel|objec?t(?:ivo|if)|obiettivo|cel|meta|cible|"
        "ゴール|цель|目标|目標|목표)|"
        "(input|eingabe|entrada|entrée|ingresso|wejście|входные|ввод|输入|輸入|入力|입력|stdin)|"
        "(output|solution|answer|result|explanation|ausgabe|lösung|salida|solución|saída|sortie|uscita|soluzione|"
        "wyjście|выходные|вывод|ответ|решение|输出|輸出|出力|출력|答案|解答|解法|解释|stdout)|"
        "sample|example|expected|standard|for|the|my|your|state|board|grid|pattern|position|configuration|matrix|"
        "beispiel|ejemplo|exempl[eo]|de|данные|пример|样例|範例|示例|状态|状態|例|예제|预期|([\\pL\ufffd])");
    Role role = Role::Title;
    for (const QRegularExpressionMatch &word :
         vocabulary.globalMatch(stringOf(text.substr(0, text.find_first_of(":("))))) {
        const auto meaning = static_cast<Role>(static_cast<int>(Role::Code) + word.lastCapturedIndex());
        if (meaning > Role::Output)
            return Role::Title;
        if (meaning > Role::Code)
            role = role == Role::Input && meaning == Role::Output ? Role::BothHeadings : std::max(role, meaning);
    }
    return role;
}

std::string titleOf(Text line)
{
    constexpr qsizetype longest = 200;
    // Room for the longest title in any script, and for a spreadsheet's margins beside it.
    QString title = stringOf(line.substr(0, 4 * longest + qsizetype{3} * maxSide)).trimmed();
    static const auto margins = pattern("^[\\s,;|\ufeff]+|[\\s,;|\ufeff]+$");
    static const auto marks = pattern(R"(^(?:[#>]+ )?(?|\*\*(.+?)[:：]?\*\*|(.*?)[:：]?)$)");
    if (title.remove(margins).contains(QChar::ReplacementCharacter))
        return {};
    if (title.size() >= 2 && title.startsWith(u'"') && title.endsWith(u'"')) {
        // A quoted field is the title to the letter.
        title = title.sliced(1, title.size() - 2).replace(QLatin1String("\"\""), QLatin1String("\""));
    } else {
        title = marks.match(title).captured(1);
    }
    // The apostrophe that keeps a title from being a formula. A spreadsheet saves it again, but without the quotes.
    if (title.size() > 1 && title.startsWith(u'\'') && QStringView(formulaStarts).contains(title.at(1)))
        title.remove(0, 1);
    if (title.size() > longest)
        title = title.first(title.at(longest).isLowSurrogate() ? longest - 1 : longest) + u'…';
    return printable(title.replace(u'\t', u' ').trimmed()).toStdString();
}

} // namespace fliptile::reading
