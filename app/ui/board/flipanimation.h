#pragma once

#include "ui/paint/scene.h"

#include <QAbstractAnimation>

#include <functional>

namespace fliptile {

/// Times the cells' flips. It only ever trails the board, so no press waits for it, and it runs only while one shows.
class FlipAnimation : public QAbstractAnimation
{
public:
    /// In milliseconds.
    static constexpr int flipLength = 170;
    static constexpr int waveLength = 650;

    explicit FlipAnimation(std::function<void()> onFrame) : m_onFrame(std::move(onFrame)) {}

    /// Flips the cells in which two boards of one size differ, if they are as few as a press changes.
    void flipChanges(const Board &before, const Board &after);
    /// Once the last flip has finished, runs light across the board from a cell.
    void sendWave(const Geometry &geometry, Cell from);
    void finish();

    [[nodiscard]] std::vector<Scene::Flip> flips() const;
    [[nodiscard]] std::optional<Scene::Wave> wave() const;
    [[nodiscard]] int duration() const override { return -1; }

protected:
    void updateCurrentTime(int time) override;

private:
    struct Timed {
        Cell cell;
        Grid::Value from;
        int start;
    };
    struct TimedWave {
        Scene::Wave atEnd;
        int start;
    };

    /// Starts the clock if it is not running.
    int now();

    std::function<void()> m_onFrame;
    std::vector<Timed> m_flips;
    std::optional<TimedWave> m_wave;
};

} // namespace fliptile
