#include "game/campaigntext.h"

#include <QCoreApplication>

#include <span>

namespace fliptile::campaigntext {

namespace {

struct Entry {
    const char *id = nullptr;
    const char *name = nullptr;
    const char *lesson = nullptr; ///< at most 170 characters, to fit above the board in the smallest window
};

constexpr Entry chapters[] = {
    {"cross", QT_TRANSLATE_NOOP("Campaign", "The cross"),
     QT_TRANSLATE_NOOP("Campaign", "A press flips a cell and its four neighbours: a cross. Find each lit cross and "
                                   "press its middle, until no cell is lit.")},
    {"edges", QT_TRANSLATE_NOOP("Campaign", "Edges and corners"),
     QT_TRANSLATE_NOOP("Campaign", "The border cuts a cross short. A press on an edge flips four cells in a T, and a "
                                   "press in a corner flips three in an L.")},
};

constexpr Entry levels[] = {
    // The cross
    {"first-light", QT_TRANSLATE_NOOP("Campaign", "First light"),
     QT_TRANSLATE_NOOP("Campaign", "The five cells of this cross are lit, and your goal is to leave none lit. A press "
                                   "flips a cell and its four neighbours, so press the middle one.")},
    {"off-centre", QT_TRANSLATE_NOOP("Campaign", "Off centre"),
     QT_TRANSLATE_NOOP("Campaign", "Find the middle of the cross and click it, or go there with the arrow keys and "
                                   "press Space. Wrong cell? Undo takes the press back at no cost.")},
    {"twins", QT_TRANSLATE_NOOP("Campaign", "Twins"),
     QT_TRANSLATE_NOOP("Campaign", "Par is the fewest presses that clear the board: here, two. Win at par for three "
                                   "stars, or within four presses of it for two.")},
    {"trio", QT_TRANSLATE_NOOP("Campaign", "Trio"),
     QT_TRANSLATE_NOOP(
         "Campaign",
         "Stuck? Hint (H) marks the next cell to press. A win with help earns one star, so try on your own first.")},
    {"pinwheel", QT_TRANSLATE_NOOP("Campaign", "Pinwheel"),
     QT_TRANSLATE_NOOP("Campaign", "Crosses can touch. Look for a lit cell whose four neighbours are all lit. If the "
                                   "board gets into a mess, Restart sets it up again.")},
    {"snowflake", QT_TRANSLATE_NOOP("Campaign", "Snowflake"),
     QT_TRANSLATE_NOOP("Campaign", "Start from the outside: a lit cell that sticks out is the tip of a cross, and the "
                                   "middle is right next to it.")},

    // Edges and corners
    {"on-the-edge", QT_TRANSLATE_NOOP("Campaign", "On the edge"),
     QT_TRANSLATE_NOOP(
         "Campaign",
         "A cross on the edge loses an arm and becomes a T. Press the cell where the bar and the stem meet.")},
    {"cornered", QT_TRANSLATE_NOOP("Campaign", "Cornered"),
     QT_TRANSLATE_NOOP("Campaign",
                       "In a corner only three cells of the cross are left, in an L. Press the corner itself.")},
    {"one-of-each", QT_TRANSLATE_NOOP("Campaign", "One of each")},
    {"zip", QT_TRANSLATE_NOOP("Campaign", "Zip")},
    {"compass", QT_TRANSLATE_NOOP("Campaign", "Compass")},
    {"photo-corners", QT_TRANSLATE_NOOP("Campaign", "Photo corners")},
    {"full-house", QT_TRANSLATE_NOOP("Campaign", "Full house"),
     QT_TRANSLATE_NOOP(
         "Campaign",
         "Four Ts fit together to fill this board. Which press can clear a corner without being in the corner?")},
    {"parquet", QT_TRANSLATE_NOOP("Campaign", "Parquet")},
};

QString translated(std::span<const Entry> entries, const QString &id, const char *Entry::*field)
{
    for (const Entry &entry : entries) {
        if (id == QLatin1StringView(entry.id) && entry.*field != nullptr)
            return QCoreApplication::translate("Campaign", entry.*field);
    }
    return {};
}

} // namespace

QString chapterTitle(const QString &chapterId)
{
    return translated(chapters, chapterId, &Entry::name);
}

QString chapterLesson(const QString &chapterId)
{
    return translated(chapters, chapterId, &Entry::lesson);
}

QString levelName(const QString &levelId)
{
    return translated(levels, levelId, &Entry::name);
}

QString levelTip(const QString &levelId)
{
    return translated(levels, levelId, &Entry::lesson);
}

} // namespace fliptile::campaigntext
