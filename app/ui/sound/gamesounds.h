#pragma once

#include "game/gamemodel.h"
#include "ui/sound/speaker.h"

namespace fliptile {

/// Gives a sound to what happens on the board on show, whether the player, a playback or a lesson has moved.
///
/// It compares each game with how it last stood, so a game that is put on show is silent, and many moves made at once
/// are one sound. Make it before the window, so that a sound does not wait for the window to follow the move.
class GameSounds : public QObject
{
    Q_OBJECT

public:
    GameSounds(GameModel &model, Speaker &speaker);

signals:
    /// For each sound that goes to the speaker.
    void sounded(const fliptile::Chime &sound);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// How a game last stood.
    struct Heard {
        const Game *game = nullptr;
        int moves = 0;
        std::size_t pencilled = 0;
        std::size_t broken = 0;

        static Heard of(const Game *game);
    };

    void follow(Heard &heard, const Game *game);
    void followLesson();
    void followSettings();
    void celebrate();
    void sound(const Chime &sound);
    /// Whether a move may sound now, and so the next must wait.
    bool takeTurn();

    GameModel &m_model;
    Speaker &m_speaker;
    Heard m_own;
    Heard m_lesson;
    QTimer m_sameEvent; ///< runs from a move's sound until the event that made the move has been handled
    std::optional<std::chrono::milliseconds> m_lastMove;
};

} // namespace fliptile
