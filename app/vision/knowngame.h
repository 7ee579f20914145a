#pragma once

#include "solver/puzzle/board.h"
#include "vision/spots.h"

#include <QImage>
#include <QTransform>

#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace fliptile {

enum class Sight {
    Board,
    /// Cells are turning over or fading. A later picture will do.
    Moving,
    /// It is another game, or this one is covered or has moved.
    Other,
};

/// What a later picture of a known game shows. All but the sight is meaningless unless that is a board.
struct Rereading {
    Sight sight = Sight::Other;
    /// Numbered as in the boards that the game was learnt from.
    Board board;
    /// The cells whose colour is a guess, row by row.
    std::vector<Cell> doubtful;
    /// One more than the highest colour that is known or seen. A new look takes the lowest number that has none.
    int colors = 0;
    /// The cells carry other marks than they did, as in a new game of Flip with random shapes. The rule may differ.
    bool hasOtherMarks = false;

    friend bool operator==(const Rereading &, const Rereading &) = default;
};

/// Where a game's cells are and how its colours look, by which later pictures of it are read. Copies are cheap, and may
/// be used on other threads.
class KnownGame
{
public:
    static constexpr int anyColors = 9;

    /// The board has the spots' size, and says which colour each cell of the picture shows.
    KnownGame(const QImage &picture, Spots spots, const Board &board);

    /// Learns from one more picture with the cells at the same spots.
    void learn(const QImage &picture, const Board &board);
    /// Learns a colour from its swatch.
    void learn(const QImage &swatch, int color);
    void moveBy(const QTransform &map);

    [[nodiscard]] const Spots &spots() const { return m_spots; }
    /// One more than the highest colour that has a look.
    [[nodiscard]] int colors() const;
    /// A typical cell of the colour, or a null picture if none was seen.
    [[nodiscard]] QImage swatch(int color) const;

    /// Reads the cells at the spots. New looks become new colours, as long as their numbers are below `colorLimit`.
    /// One picture cannot tell a fade from a new colour between two known ones, so that is Moving unless `isStill` says
    /// that nothing moves. Its cells are then doubtful.
    [[nodiscard]] Rereading read(const QImage &picture, int colorLimit = anyColors, bool isStill = false) const;
    /// The map from the spots to where the game is in a picture that may be cut or scaled otherwise. Nothing if it is
    /// not there, or once asked to stop.
    [[nodiscard]] std::optional<QTransform> locate(const QImage &picture, const std::stop_token &stop = {}) const;

private:
    struct Knowledge;

    Spots m_spots;
    /// From the first picture to the spots.
    QTransform m_moved;
    std::shared_ptr<const Knowledge> m_known;
};

} // namespace fliptile
