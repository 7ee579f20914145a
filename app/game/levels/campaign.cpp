#include "game/levels/campaign.h"

#include "formats/common/names.h"
#include "formats/exact/rulesjson.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace fliptile {

namespace {

constexpr int campaignVersion = 2;

Board readBoard(const QJsonArray &rows)
{
    std::vector<Grid::Value> values;
    for (const auto &row : rows) {
        const QString cells = row.toString();
        for (const QChar symbol : cells)
            values.push_back(static_cast<Grid::Value>(symbol.isDigit() ? symbol.digitValue() % 2
                                                      : symbol == u'#' ? 1
                                                      : symbol == u'*' ? 2
                                                                       : 0));
    }
    const Size size{static_cast<int>(rows.size()), static_cast<int>(rows.first().toString().size())};
    return {size, std::move(values)};
}

Words readWords(const QJsonValue &text)
{
    return {text.toString().toUtf8()};
}

/// Pairs such as "2,3", counted from 1 as the lessons' words count.
std::vector<Cell> readCells(const QJsonValue &text)
{
    std::vector<Cell> cells;
    for (const QStringList words = text.toString().split(u' '); const QString &word : words) {
        if (const qsizetype comma = word.indexOf(u','); comma > 0)
            cells.push_back(
                {QStringView(word).first(comma).toInt() - 1, QStringView(word).sliced(comma + 1).toInt() - 1});
    }
    return cells;
}

std::optional<Technique> readTechnique(const QJsonValue &name)
{
    return valueNamed<Technique>(name.toString().toStdString(), techniqueNames);
}

Puzzle readPuzzle(const QJsonValue &level, const Rules &rules)
{
    Puzzle puzzle{.board = readBoard(level[u"board"].toArray()), .rules = rules};
    const Size size = puzzle.board.size();
    const QString symbols = level[u"board"].toVariant().toStringList().join(QString());
    Rules &own = puzzle.rules;
    for (int place = 0; place < size.cellCount(); ++place) {
        const Cell cell = size.cellAt(place);
        if (symbols[place] == u'_')
            own.holes = own.holes.with(size, cell, true);
        else if (symbols[place] == u'?')
            own.switches = own.switches.with(size, cell, true);
        else if (symbols[place].isDigit())
            own.numbers[cell] = symbols[place].digitValue();
    }
    for (const Cell cell : readCells(level[u"locked"]))
        own.locked = own.locked.with(size, cell, true);
    if (level[u"target"].isArray())
        puzzle.goal = Goal(readBoard(level[u"target"].toArray()));
    puzzle.rules.links.resize(rules.shape.isLinks() ? size.cellCount() : 0);
    for (const QJsonArray lists = level[u"links"].toArray(); const auto &list : lists) {
        const std::vector<Cell> cells = readCells(list);
        std::vector<int> &places = puzzle.rules.links.at(size.indexOf(cells.at(0)));
        for (const Cell cell : cells)
            places.push_back(size.indexOf(cell));
        std::ranges::sort(places);
    }
    return puzzle;
}

LessonStep readStep(const QJsonValue &json)
{
    using Action = LessonStep::Action;
    constexpr std::array<std::string_view, 4> places{"", "copy", "unlit", "same"};
    LessonStep step{.say = readWords(json[u"say"]),
                    .wrong = readWords(json[u"wrong"]),
                    .place = valueNamed<LessonStep::Place>(json[u"on"].toString().toStdString(), places).value(),
                    .rings = json[u"rings"].toBool(true),
                    .arrows = json[u"arrows"].toBool(),
                    .card = json[u"card"].toBool(),
                    .marks = readCells(json[u"mark"]),
                    .shapes = readCells(json[u"shapes"])};
    for (const auto &[key, action] :
         {std::pair(QStringView(u"press"), Action::Press), {u"watch", Action::Watch}, {u"pencil", Action::Pencil}}) {
        if (!json[key].isString())
            continue;
        step.action = action;
        step.cells = readCells(json[key]);
        if (const QString moves = json[key].toString(); moves.contains(u"chase"))
            step.chase = moves.endsWith(u"right") ? Direction::Right : Direction::Down;
    }
    if (json[u"reason"].isString()) {
        step.action = Action::Deduce;
        step.technique = readTechnique(json[u"reason"]);
        step.rings = step.technique.has_value();
        step.clue = step.technique ? readCells(json[u"clue"]).at(0) : Cell();
    }
    for (const QString digits = json[u"leftovers"].toString(); const QChar digit : digits)
        step.leftovers.push_back(static_cast<Grid::Value>(digit.digitValue()));
    return step;
}

std::optional<Lesson> readLesson(const QJsonValue &json, const Puzzle &puzzle)
{
    if (!json.isObject())
        return std::nullopt;
    Lesson lesson{readWords(json[u"title"])};
    for (const QJsonArray steps = json[u"steps"].toArray(); const auto &step : steps) {
        lesson.steps.push_back(readStep(step));
        lesson.steps.back().target = puzzle.targets().front();
    }
    return lesson;
}

void addChapter(Campaign &to, const QJsonValue &chapter)
{
    const QJsonArray levels = chapter[u"levels"].toArray();
    const int index = static_cast<int>(to.chapters.size());
    const auto after = std::ranges::find(to.chapters, chapter[u"after"].toString(), &Chapter::id);
    to.chapters.push_back({.id = chapter[u"id"].toString(),
                           .firstLevel = static_cast<int>(to.levels.size()),
                           .levelCount = static_cast<int>(levels.size()),
                           .title = readWords(chapter[u"title"]),
                           .tip = readWords(chapter[u"tip"]),
                           .byShapes = chapter[u"byShapes"].toBool(),
                           .pictures = chapter[u"pictures"].toBool(),
                           .after = after == to.chapters.end()
                                        ? std::nullopt
                                        : std::optional(static_cast<int>(after - to.chapters.begin()))});
    for (const auto &level : levels) {
        const auto ownOrShared = [&](QStringView key) { return level[key].isUndefined() ? chapter[key] : level[key]; };
        const Puzzle puzzle = readPuzzle(level, std::get<Rules>(rulesFromJson(ownOrShared(u"rules").toObject())));
        to.levels.push_back({.id = level[u"id"].toString(),
                             .chapter = index,
                             .puzzle = puzzle,
                             .par = level[u"par"].toInt(),
                             .name = readWords(level[u"name"]),
                             .tip = readWords(ownOrShared(u"tip")),
                             .lesson = readLesson(level[u"lesson"], puzzle),
                             .technique = readTechnique(level[u"technique"]),
                             .draws = level[u"draws"].toBool()});
    }
}

// The file is compiled in and the tests check every level, so only a broken build can make this fail.
Campaign readCampaign()
{
    QFile file(QStringLiteral(":/levels/campaign.json"));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The campaign is missing from this build.");
    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    if (root[u"version"].toInt() != campaignVersion)
        qFatal("The campaign in this build is not JSON of version %d.", campaignVersion);

    Campaign result;
    for (const QStringView key : {QStringView(u"chapters"), QStringView(u"packs")}) {
        for (const QJsonArray chapters = root[key].toArray(); const auto &chapter : chapters)
            addChapter(result, chapter);
    }
    return result;
}

} // namespace

std::span<const Level> Chapter::levels() const
{
    return std::span(campaign().levels).subspan(firstLevel, levelCount);
}

std::span<const Level> Chapter::course() const
{
    return isPack() ? levels() : campaign().road();
}

std::span<const Chapter> Campaign::roadChapters() const
{
    return {chapters.begin(), std::ranges::find_if(chapters, &Chapter::isPack)};
}

std::span<const Chapter> Campaign::packs() const
{
    return std::span(chapters).subspan(roadChapters().size());
}

std::span<const Level> Campaign::road() const
{
    const Chapter &last = roadChapters().back();
    return std::span(levels).first(last.firstLevel + last.levelCount);
}

std::optional<int> Campaign::indexOf(const QString &levelId) const
{
    const auto found = std::ranges::find(levels, levelId, &Level::id);
    if (found == levels.end())
        return std::nullopt;
    return static_cast<int>(found - levels.begin());
}

std::optional<int> Campaign::indexOf(const Puzzle &puzzle) const
{
    const auto found =
        std::ranges::find_if(levels, [&](const Level &level) { return level.puzzle.posesSameAs(puzzle); });
    if (found == levels.end())
        return std::nullopt;
    return static_cast<int>(found - levels.begin());
}

int Campaign::lessonFor(int index) const
{
    const Chapter &chapter = chapters[levels.at(index).chapter];
    for (; index >= chapter.firstLevel; --index) {
        if (levels[index].lesson)
            return index;
    }
    // A chapter of the road has its lesson on its first level or its second, and a pack may have none.
    const Chapter &teacher = chapter.after ? chapters[*chapter.after] : chapter;
    return teacher.firstLevel + (levels[teacher.firstLevel].lesson ? 0 : 1);
}

const Campaign &campaign()
{
    static const Campaign builtIn = readCampaign();
    return builtIn;
}

} // namespace fliptile
