#pragma once

#include "solver/puzzle/puzzle.h"

#include <QWidget>

#include <array>
#include <functional>

class QPushButton;

namespace fliptile {

class BoardPicture;
class PlainLabel;

/// A list of plans as pictures, a few at a time, with buttons to leaf through it. Hidden while the list is empty.
class PlanStrip : public QWidget
{
    Q_OBJECT

public:
    explicit PlanStrip(const char *name);

    /// `planAt` is asked only for those on show.
    void present(int count, std::function<Plan(int)> planAt, const Puzzle &puzzle);

private:
    void turnTo(int first);

    static constexpr int shown = 2;

    int m_count = 0;
    int m_first = 0;
    std::function<Plan(int)> m_planAt;
    Puzzle m_puzzle;
    std::array<BoardPicture *, shown> m_pictures{};
    QPushButton *m_back;
    PlainLabel *m_place;
    QPushButton *m_on;
};

} // namespace fliptile
