#include "formats/text/statements.h"

namespace fliptile::reading {

namespace {

/// The clauses that tie a character to a word: "0 = lit", and "lit: 0".
const std::array<QRegularExpression, 2> &legendClauses()
{
    static const auto clauses = [] {
        const QString symbol = R"((?<![a-z0-9])["']?(?<symbol>[^\s"'])(?:'?s)?(?![a-z0-9]|\.\w)["']?)";
        const QString meaning =
            "(?:(?<lit>lit|on|bright|an|ein|allum\\w+|encendid\\w+|ac?ces[oaie]s?|вкл\\w*|горит|[亮开])|"
            "(?<unlit>unlit|not lit|off|dark|out|aus|éteint\\w*|apagad\\w+|spent[oaie]|выкл\\w*|[灭暗关熄]))(?![a-z])";
        const QString tie =
            R"((?<strong>=+>?|-+>|→|means?|represents?|denotes?|stands for|表示|代表)|(?<weak>[-:(为是]|is|are|for))";
        const QString word = "(?(<strong>)|(?(<weak>)|(?!)))(?:[\\pL\ufffd]{2}|\\p{Han})";
        return std::array{
            pattern(symbol + "(?= *(?:" + tie + ")? *(?:(?:an?|the|light|lamp|cell|is) +(?=\\pL))*(?:" + meaning
                    + "(?<end>\\W*$)?|" + word + "))"),
            pattern("(?<![a-z])" + meaning + "[\"']?(?: cells?| lights?)? *(?:(?<strong>=)|(?<weak>:|is|are)) *"
                    + symbol + "(?! *[=:])(?<end>\\W*$)?")};
    }();
    return clauses;
}

/// A legend is honoured if it has both symbols or stands alone, and all its clauses agree.
bool readLegend(Records &records, Text words, const QString &text)
{
    const Alphabet &alphabet = records.alphabet;
    // A bit for each of the two symbols: those that have a clause, and those that a clause makes the lit one.
    unsigned named = 0;
    unsigned lit = 0;
    bool isSaid = false;
    bool isAlone = false;
    for (const QRegularExpression &form : legendClauses()) {
        for (const QRegularExpressionMatch &clause : form.globalMatch(text)) {
            const int value = alphabet.valueOf(symbolOf(clause.captured("symbol").toStdString()));
            const std::string before = text.first(clause.capturedStart()).right(20).toStdString();
            // "Level 1: Dark room" says nothing of the 1.
            if (value > 1 || alphabet.size() > 2 || (alphabet.has('1') && awaitsSerial(before)))
                continue;
            const bool isKnown = clause.hasCaptured("lit") || clause.hasCaptured("unlit");
            named |= 1U << value;
            lit |= isKnown ? 1U << (clause.hasCaptured("lit") ? value : 1 - value) : 0;
            isSaid |= clause.hasCaptured("strong") || (isKnown && clause.hasCaptured("weak"));
            isAlone |= clause.hasCaptured("end") && withoutDecoration(before).empty();
        }
    }
    // Words may also name a symbol, as in "the dots are lit".
    static const auto loose = pattern(
        R"(^(?=.*(?:\b(?:un)?lit\b|(?:=|\bare|\bis|\bmeans?) *(?:on|off)\b)).*\b(?:zeroe?s?|0s?|dots?|dash|dashes|white|black)\b)");
    if (!isSaid && named != 3 && !text.contains(loose))
        return false;
    const bool isPlain = (lit == 1 || lit == 2) && (named == 3 || isAlone || (lit == 2 && !alphabet.isAmbiguous));
    if (const QString name = alphabet.name(lit == 2 ? 1 : 0);
        isPlain && !name.isEmpty() && records.legendLit.value_or(name) == name) {
        records.legendLit = name;
    } else if (!records.options.lit) {
        records.claims.notes.doubt(words, Formats::tr("%1 may say which symbol is the lit one"), excerpt(words),
                                   {{.lit = alphabet.name(1)}, {.lit = alphabet.name(0)}});
    }
    return true;
}

/// A group for each kind of rule. A word that could be the name of a level, such as "Diagonal", is not enough.
const QRegularExpression &ruleWords()
{
    static const auto rule = [] {
        const QString is = R"(["']? ?[:=] *+["']?+)";
        const QString notOff = R"((?!.{0,80}\b(?:off|out|dark|unlit|aus)\b))";
        const QString wrap =
            R"((?<!no |not |n't |without |un)(wrap(?:s|ped|ping|_?around|_?edges)?|torus|toroidal|periodic|环绕))"
            R"((?![a-z]|\W*(?:false|no|off|0)\b))";
        const QStringList shape{
            R"(\b(?:shape|neighbou?r\w*))" + is + R"((?!cross|plus|4\b|\W*\d+, ?\d))",
            "diagonals?" + is + R"((?:true|yes|1)\b|diagonal neighbo)",
            R"(\b(?:press|flip|toggl|click|neighbo).{0,80}(?<!not |no )\b(?:diagonal|knight|row and column))",
            R"(\b(?:8|eight) (?:neighbo|surround))"};
        const QString colors =
            R"((?|\b(?:colou?rs|states|mod|modulo|modulus)\W{1,4}([3-9])\b|\b([3-9]|three)[- ](?:colou?r|state)))";
        const QStringList goal{
            R"(\b(?:goal|target|aim|objective)\b)" + notOff + R"(.{0,40}\b(?:on|lit|either|same)\b)",
            R"(\b(?:goal|ziel|objetivo|objectif|цель|目标|目標))" + is + notOff + R"((?:1\b|(?!new )\pL++(?![.(])))",
            R"(\b(?:turn|make|get|switch))" + notOff + R"((?=.{0,30}\b(?:all|every\w*)\b).{0,40}\b(?:on|lit|same)\b)",
            R"(\blight (?:up )?(?:all|every)|\b(?:must|should|to) (?:all )?be (?:on|lit)\b|全部点亮|全亮)"};
        const QStringList other{
            R"(\b(?:locked|blocked|disabled|walls|holes|mask|kernel|stencils?|links|invert(?:ed)?))" + is + "(?!false)",
            R"(["'](?:mode|variant|rules?|topology))" + is + "(?!classic|normal|standard|easy|medium|hard)"};
        return pattern(QStringLiteral("%1|(%2)|%3|(%4)|(%5)")
                           .arg(wrap, shape.join(u'|'), colors, goal.join(u'|'), other.join(u'|')));
    }();
    return rule;
}

} // namespace

bool mayStateRule(Text words)
{
    return stringOf(words).contains(ruleWords());
}

bool readStatement(Records &records, Text words)
{
    const QString text = stringOf(words);
    const ReadOptions &options = records.options;
    for (const QRegularExpressionMatch &match : ruleWords().globalMatch(text)) {
        std::vector<ReadOptions> remedies;
        if (match.hasCaptured(1) && !options.rules.wrap)
            remedies = {{.rules = {.wrap = true}}};
        for (const Shape shape : Shape::all()) {
            if (match.hasCaptured(2) && !options.rules.shape && shape.isUniform())
                remedies.push_back({.rules = {.shape = shape}});
        }
        if (match.hasCaptured(3) && !options.rules.colors)
            remedies = {{.rules = {.colors = std::max(match.captured(3).toInt(), 3)}}};
        if (match.hasCaptured(4) && !options.goal)
            remedies = {{.goal = Goal::On}, {.goal = Goal::Either}, {.goal = Goal::Off}};
        if (!remedies.empty() || match.hasCaptured(5)) {
            records.claims.notes.doubt(
                words,
                Formats::tr("%1 may state a rule, and rules are not read from such text; if it states none, delete it"),
                excerpt(words), remedies);
        }
    }
    static const auto side = pattern(R"(\b(?:(rows|height)|col(?:umn)?s|width)["']? ?[:=] *(\d\d?)(?![\w%]))");
    for (const QRegularExpressionMatch &match : side.globalMatch(text))
        (match.hasCaptured(1) ? records.statedRows : records.statedColumns).push_back(match.captured(2).toInt());
    static const auto cutShort = pattern(
        R"(\b(?:more|remaining) (?:rows|lines|columns)\b|\b(?:row|line|column)s? (?:omitted|missing|not shown))");
    if (text.contains(cutShort))
        records.claims.notes.doubt(words, Formats::tr("%1 may say that the board is not whole; if it is, delete that"),
                                   excerpt(words), {});
    static const auto turned = pattern(R"(^col(?:umn)? ?\d+ ?[:=]$|\bcolumn[- ](?:major|by column)|\btransposed|)"
                                       R"(\bbottom[- ](?:to[- ]top|up)\b|\bmatrix\(c\((?!.*byrow))");
    if (text.contains(turned))
        records.claims.notes.doubt(
            words,
            Formats::tr("%1 may say that the cells are in another order; write the rows from the top, and delete that"),
            excerpt(words));
    return readLegend(records, words, text);
}

} // namespace fliptile::reading
