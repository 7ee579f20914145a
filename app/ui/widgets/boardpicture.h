#pragma once

#include "ui/paint/scene.h"

#include <QWidget>

namespace fliptile {

/// A small board that is only looked at. It keeps to the theme.
class BoardPicture : public QWidget
{
public:
    explicit BoardPicture(int side);

    /// With no scene, it hides.
    void present(std::optional<Scene> scene, const QString &spoken = {});
    /// A plan, as rings on the puzzle's board with every light off.
    static Scene sceneOf(const Plan &plan, const Puzzle &puzzle)
    {
        return {
            .board = Board(plan.size()), .geometry = Geometry::of(puzzle), .holes = puzzle.rules.holes, .plan = plan};
    }

    [[nodiscard]] const std::optional<Scene> &scene() const { return m_scene; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::optional<Scene> m_scene;
};

} // namespace fliptile
