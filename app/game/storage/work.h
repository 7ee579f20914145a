#pragma once

#include "game/play/game.h"

#include <QCryptographicHash>

#include <map>

namespace fliptile {

/// Milliseconds since 1970. No two that a run hands out are the same.
using Stamp = qint64;

/// Every game on one puzzle, by when it was begun.
struct Attempts {
    static constexpr QLatin1StringView kind{"game"};

    PackPointer puzzle; ///< alone, and with no title
    std::map<Stamp, Game> games;
    Stamp last = 0; ///< the one that was last in play

    /// The one that stands for them all in a list: the last, unless that is untouched and another is not.
    [[nodiscard]] Stamp shown() const;
    /// What another attempt starts with, so that neither pasting the board nor deleting the game shakes help off.
    [[nodiscard]] Help helpThatLasts() const;
    /// Adds the attempts that these lack, and the help that lasts of either side to all that are unfinished.
    void join(const Attempts &other);
};

/// The pack that a drawing is being made for.
struct ForPack {
    WorkId id;
    PackPointer source; ///< alone, the puzzle of that pack that the drawing began as; null for a new one
    int place = 0;      ///< where that puzzle was
};

struct Tracing;
using TracingPointer = std::shared_ptr<const Tracing>;

struct Drawing {
    static constexpr QLatin1StringView kind{"drawing"};

    PackPointer puzzle; ///< alone
    std::optional<ForPack> forPack;
    TracingPointer tracing; ///< null if it has no picture, and in a look at it
};

/// A file as it was when it was last read or written.
struct PackFile {
    QString path;
    QByteArray digest;

    static QByteArray digestOf(const QByteArray &bytes)
    {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
    }

    friend bool operator==(const PackFile &, const PackFile &) = default;
};

/// A pack that the player has opened or made.
struct ShelvedPack {
    static constexpr QLatin1StringView kind{"pack"};

    PackPointer pack;     ///< which may have no puzzles yet
    PackPointer original; ///< as it was opened or last saved, if that is known
    PackFile file;        ///< with no path if it was pasted or has never been saved
    int place = 0;        ///< the puzzle at which it was left
    int unread = 0;       ///< the puzzles that a look at a large pack has left out

    [[nodiscard]] bool isChanged() const { return pack != original; }
    [[nodiscard]] int count() const { return static_cast<int>(pack->puzzles.size()) + unread; }
};

/// The files that hold a work's boards, so that those are written once and not with each press.
struct WrittenBoards {
    PackPointer boards;
    QStringList files;
};

/// One thing that the player has made or begun. Its id starts with its content's `kind`.
struct Work {
    WorkId id;
    std::variant<Attempts, Drawing, ShelvedPack> content;
    Stamp touched = 0;
    bool isKept = false; ///< until then it is untouched, and goes when nothing holds it
    /// Once the work is loaded, only the thread that saves uses this.
    std::shared_ptr<WrittenBoards> written = std::make_shared<WrittenBoards>();

    template <typename Content>
    [[nodiscard]] Content &as()
    {
        return std::get<Content>(content);
    }
};

using WorkPointer = std::shared_ptr<Work>;

/// Where the player was.
struct Whereabouts {
    QStringList games; ///< the way back, which ends at the game in play
    WorkId drawing;    ///< the Solve page's; empty if that has never been opened
    bool isSolving = false;
    bool isDrawingUnfinished = false;
};

/// A deleted work has this before its id.
inline constexpr QLatin1StringView deletedPrefix("deleted-");

/// What is on show is saved even while it is untouched, under an id of its kind and this ending, which no list has.
inline constexpr QLatin1StringView untouchedSuffix("-untouched");

/// The id of the attempts at a puzzle, wherever it came from.
WorkId gameIdOf(const Puzzle &puzzle);
/// How the ids of the drawings for a pack start.
QString drawingPrefixFor(const WorkId &pack);
/// A work with no attempt yet.
Work workOn(const Puzzle &puzzle);

} // namespace fliptile
