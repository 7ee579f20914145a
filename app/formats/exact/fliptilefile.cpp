#include "formats/exact/fliptilefile.h"

#include "formats/exact/fliptilecells.h"
#include "formats/exact/fliptilemembers.h"
#include "formats/exact/fliptilewriter.h"
#include "formats/exact/packedpuzzles.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace fliptile::reading {

namespace {

using namespace Qt::StringLiterals;

constexpr int furthestPlace = 1'000'000;

/// Where the text says that it is a .fliptile file. Its other keys give away one whose "format" is damaged.
std::size_t findClaim(Text text)
{
    for (std::size_t at = text.find("\"fliptile\""); at != Text::npos; at = text.find("\"fliptile\"", at + 1)) {
        const Text before = trimmedEnd(text.substr(0, at));
        if (before.ends_with(':') && trimmedEnd(before.substr(0, before.size() - 1)).ends_with("\"format\""))
            return at;
    }
    return contains(text, "\"version\"") ? text.find("\"puzzles\"") : Text::npos;
}

Links linksOf(const QJsonArray &lists, Size size, const Holes &holes, const Members &members)
{
    const int places = size.cellCount();
    const auto expected = [places] {
        return Formats::tr("a list of places for each of the board's places, which number %1").arg(places);
    };
    members.require(lists.size() == places, "links"_L1, expected);
    Links links(places);
    for (int from = 0; from < places; ++from) {
        const auto refuseList = [&](const QString &cause) {
            members.refuseHere(Formats::tr("the links of place %1 (%2): %3")
                                   .arg(QString::number(from), cellText(size.cellAt(from)), cause));
        };
        members.require(lists.at(from).isArray(), "links"_L1, expected);
        const QJsonArray list = lists.at(from).toArray();
        // No cell needs more steps than there are colours.
        if (const int most = places * mostColors; list.size() > most)
            refuseList(Formats::tr("there are %1, past the limit of %2 for this size").arg(list.size()).arg(most));
        if (!list.isEmpty() && holes.contains(size.cellAt(from)))
            refuseList(Formats::tr("a hole cannot be pressed, so its list must be empty"));
        for (const auto &link : list) {
            const int to = link.toInt(-1);
            if (to < 0 || to >= places)
                refuseList(Formats::tr("each must be a place on the board, from 0 to %1").arg(places - 1));
            if (holes.contains(size.cellAt(to)))
                refuseList(Formats::tr("place %1 is a hole").arg(to));
            links[from].push_back(to);
        }
    }
    return links;
}

std::vector<Stencil> stencilsOf(const QJsonArray &rows, Size size, const Members &members)
{
    const auto expected = [] {
        return Formats::tr("a list for each row, with a string of nine 0s and 1s for each cell");
    };
    members.require(rows.size() == size.rows, "stencils"_L1, expected);
    std::vector<Stencil> stencils;
    for (int row = 0; row < size.rows; ++row) {
        const QJsonArray cells = rows.at(row).toArray();
        members.require(cells.size() == size.columns, "stencils"_L1, expected);
        for (int column = 0; column < size.columns; ++column) {
            const std::string bits = cells.at(column).toString().toStdString();
            members.require(bits.size() == stencilBits && consistsOf(bits, "01"), "stencils"_L1, expected);
            Stencil stencil = 0;
            for (int bit = 0; bit < stencilBits; ++bit)
                stencil |= static_cast<Stencil>((bits[bit] - '0') << bit);
            if ((stencil & ~stencilOnBoard(size, {row, column})) != 0) {
                members.refuseHere(Formats::tr("the stencil in row %1, column %2 reaches past the edge")
                                       .arg(QString::number(row + 1), QString::number(column + 1)));
            }
            stencils.push_back(stencil);
        }
    }
    return stencils;
}

std::optional<Point> pointOf(const QJsonValue &value)
{
    const QJsonArray pair = value.toArray();
    const auto isInRange = [](const QJsonValue &part) {
        return part.isDouble() && std::abs(part.toDouble()) <= furthestPlace;
    };
    if (pair.size() != 2 || !isInRange(pair.at(0)) || !isInRange(pair.at(1)))
        return std::nullopt;
    return Point{pair.at(0).toDouble(), pair.at(1).toDouble()};
}

Places placesOf(const QJsonArray &list, Size size, const Holes &holes, const Members &members)
{
    if (size.cellCount() > mostGivenPlaces) {
        members.refuseHere(Formats::tr("%1 is past the limit of %2 places for a board with \"places\"")
                               .arg(sizeText(size))
                               .arg(mostGivenPlaces));
    }
    members.require(list.size() == size.cellCount(), "places"_L1, [size] {
        return Formats::tr("one list with [x, y] or null for each of the board's places, which number %1")
            .arg(size.cellCount());
    });
    Places places;
    std::map<std::pair<double, double>, int> taken;
    for (int place = 0; place < size.cellCount(); ++place) {
        const auto refusePlace = [&](const QString &cause) {
            members.refuseHere(Formats::tr("the centre of place %1 (%2): %3")
                                   .arg(QString::number(place), cellText(size.cellAt(place)), cause));
        };
        const std::optional<Point> point = pointOf(list.at(place));
        if (holes.contains(size.cellAt(place))) {
            if (!list.at(place).isNull())
                refusePlace(Formats::tr("a hole is not drawn, so it must be null"));
        } else if (!point) {
            refusePlace(Formats::tr("it must be [x, y], two numbers from -%1 to %1").arg(furthestPlace));
        } else if (const auto [first, isNew] = taken.try_emplace({point->x, point->y}, place); !isNew) {
            refusePlace(Formats::tr("place %1 is there already, and one would hide the other").arg(first->second));
        }
        places.push_back(point);
    }
    return places;
}

Puzzle puzzleOf(Members members)
{
    Puzzle puzzle{.title = members.takeTitle()};
    Rules &rules = puzzle.rules;
    rules = members.takeRules();
    const QJsonValue links = members.take("links"_L1);
    if (!links.isUndefined()) {
        if (members.has("shape"_L1))
            members.refuseHere(Formats::tr("\"links\" stand instead of a \"shape\", so one of the two must go"));
        rules.shape = Shape::links();
    }
    takeCells(members, puzzle);
    const QJsonValue stencils = members.take("stencils"_L1);
    const QJsonValue places = members.take("places"_L1);
    members.refuseKeysNotTaken();
    if (const std::optional<Conflict> conflict = findConflict(puzzle))
        members.refuseHere(conflictText(*conflict, puzzle.board.size(), rules));
    if (rules.shape.isPerCell())
        rules.stencils = stencilsOf(stencils.toArray(), puzzle.board.size(), members);
    else if (!stencils.isUndefined())
        members.refuseHere(Formats::tr("\"stencils\" need the shape \"per-cell\""));
    if (rules.shape.isLinks())
        rules.links = linksOf(links.toArray(), puzzle.board.size(), rules.holes, members);
    if (!places.isUndefined())
        puzzle.places = placesOf(places.toArray(), puzzle.board.size(), rules.holes, members);
    return puzzle;
}

History historyOf(Members members, const Puzzle &puzzle)
{
    const Size size = puzzle.board.size();
    const QJsonValue moves = members.take("moves"_L1);
    const auto expected = [size] {
        return Formats::tr("a list of [row, column] pairs on the %1 board, counted from 0").arg(sizeText(size));
    };
    members.require(moves.isArray(), "moves"_L1, expected);
    History history;
    for (const QJsonArray list = moves.toArray(); const auto &move : list) {
        const QJsonArray pair = move.toArray();
        const Cell cell{pair.at(0).toInt(-1), pair.at(1).toInt(-1)};
        members.require(pair.size() == 2 && size.contains(cell), "moves"_L1, expected);
        if (!puzzle.rules.canPress(size, cell)) {
            members.refuseHere(Formats::tr("move %1 is on %2, which cannot be pressed")
                                   .arg(QString::number(history.moves.size() + 1), cellText(cell)));
        }
        history.moves.push_back(cell);
    }
    const qint64 played = members.take("played"_L1).toInteger(-1);
    members.require(played >= 0 && played <= std::ssize(history.moves), "played"_L1,
                    [] { return Formats::tr("a number from 0 to the number of moves"); });
    history.played = static_cast<std::size_t>(played);
    members.refuseKeysNotTaken();
    return history;
}

QJsonObject parsed(Text json)
{
    QJsonParseError error;
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), std::ssize(json)), &error);
    if (error.error != QJsonParseError::NoError) {
        refuseAt(json.substr(std::min<std::size_t>(std::max(error.offset, 0), json.size())),
                 Formats::tr("this .fliptile file is damaged or cut short: %1").arg(error.errorString()));
    }
    return document.object();
}

DeferredDocument documentOf(Members members, const std::stop_token &stop)
{
    members.require(members.take("format"_L1) == "fliptile"_L1, "format"_L1, [] { return u"\"fliptile\""_s; });
    const QJsonValue stated = members.take("version"_L1);
    if (stated.toDouble() > fliptileVersion) {
        refuse(Formats::tr("this .fliptile file has version %1, from a newer Fliptile; this one reads up to version %2")
                   .arg(QString::number(stated.toDouble()), QString::number(fliptileVersion)));
    }
    members.require(stated.toInt() >= 1, "version"_L1, [] { return Formats::tr("a whole number from 1 up"); });

    DeferredDocument document{.title = members.takeTitle()};
    const QJsonArray puzzles = members.take("puzzles"_L1).toArray();
    const QJsonValue history = members.take("history"_L1);
    members.refuseKeysNotTaken();
    members.require(!puzzles.isEmpty(), "puzzles"_L1, [] { return Formats::tr("a list of one or more puzzles"); });
    PackedPuzzles packed;
    for (qsizetype index = 0; index < puzzles.size(); ++index) {
        checkStop(stop);
        packed.add(puzzleOf({puzzles.at(index), index + 1}));
    }
    document.puzzles = std::move(packed).list();
    if (!history.isUndefined()) {
        if (puzzles.size() != 1)
            refuse(Formats::tr("a file with a \"history\" must have exactly one puzzle"));
        document.history = historyOf({history, 0}, document.puzzles[0]);
    }
    return document;
}

} // namespace

std::optional<DeferredDocument> readNative(Text text, Notes &notes, const std::stop_token &stop)
{
    const std::size_t claim = findClaim(text);
    const std::size_t start = text.find('{');
    if (claim == Text::npos || start > claim)
        return std::nullopt;
    const std::size_t last = text.rfind('}');
    const Text json = text.substr(start, last == Text::npos || last < start ? Text::npos : last + 1 - start);

    const QJsonObject object = parsed(json);
    const Text after = text.substr(start + json.size());
    if (contains(after, '{'))
        refuseAt(after.substr(after.find('{')), Formats::tr("this bracket is never closed; the file may be cut short"));
    for (const Text around : {text.substr(0, start), after}) {
        if (const Text words = trimmed(around); !consistsOf(words, "`~json \t\n"))
            notes.add(words, Formats::tr("the text around the JSON was left out"));
    }
    return documentOf({object, 0}, stop);
}

} // namespace fliptile::reading
