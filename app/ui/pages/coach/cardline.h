#pragma once

#include "ui/paint/scene.h"

#include <QWidget>

namespace fliptile {

/// Some leftovers and the starting cells that cancel them, on a small board with a caption.
class CardLine : public QWidget
{
public:
    CardLine();

    /// A board of the puzzle's shape with these colours, and a ring on each press.
    static Scene sceneOf(const Puzzle &puzzle, Board leftovers, const Plan &start);
    /// On a larger board the cells would be too small to tell apart.
    static bool canShow(const Puzzle &puzzle);

    void present(Scene scene, const QString &caption = {}, bool isMarked = false);
    [[nodiscard]] const Scene &scene() const { return m_scene; }
    [[nodiscard]] bool isMarked() const { return m_isMarked; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QSizeF boardSize() const;
    [[nodiscard]] QSizeF markSize() const;

    Scene m_scene;
    QString m_caption;
    bool m_isMarked = false;
};

} // namespace fliptile
