#pragma once

#include "ui/board/flipanimation.h"
#include "ui/board/viewport.h"
#include "ui/paint/scenepainter.h"

#include <QWidget>

namespace fliptile {

/// Shows a scene and reports which cell was chosen, by mouse, keyboard or screen reader. It knows no rules.
class BoardWidget : public QWidget
{
    Q_OBJECT

public:
    /// What the left button does.
    enum class Gesture : std::uint8_t {
        Click, ///< chooses the cell that it goes down and up on; a drag pans
        Paint, ///< draws a stroke through the cells that it is dragged over
    };

    explicit BoardWidget(Gesture gesture, QWidget *parent = nullptr);

    /// The scene as it is drawn, with the cursor and the preview.
    [[nodiscard]] const Scene &scene() const { return m_scene; }
    /// Shows the same board at a later moment: the cells that have changed flip.
    void setScene(Scene scene);
    /// Shows another board, with the cursor on its first cell.
    void startScene(Scene scene);
    /// Supplies the cells to outline around the one that is pointed at.
    void setPreviewer(std::function<std::vector<Cell>(Cell)> previewer) { m_previewer = std::move(previewer); }
    [[nodiscard]] std::vector<Cell> previewOf(Cell cell) const
    {
        return m_previewer ? m_previewer(cell) : std::vector<Cell>();
    }
    /// These buttons draw strokes, as the left one does with Gesture::Paint.
    void setStrokeButtons(Qt::MouseButtons buttons) { m_strokeButtons = buttons; }
    void setAnimated(bool animated);
    void celebrate(Cell from);

    [[nodiscard]] Cell cursorCell() const { return m_cursor; }
    /// Also brings the cell into view.
    void setCursorCell(Cell cell);
    void moveCursor(int down, int right);
    /// The cell under the mouse, or else the cursor's.
    [[nodiscard]] Cell pointedCell() const { return m_hovered.value_or(m_cursor); }
    /// Whether there is anything on the screen that points at that cell.
    [[nodiscard]] bool isPointing() const { return m_hovered || m_scene.cursor; }

    [[nodiscard]] const Viewport &viewport() const { return m_viewport; }
    /// A board that is shown on a picture has its own answers to these, in place of the viewport's.
    [[nodiscard]] virtual std::optional<Cell> cellAt(QPointF point) const { return m_viewport.cellAt(point); }
    [[nodiscard]] virtual QRectF rectOf(Cell cell) const { return m_viewport.rectOf(cell); }
    [[nodiscard]] virtual bool isZoomed() const { return m_viewport.isZoomed(); }
    [[nodiscard]] virtual bool canZoomIn() const { return m_viewport.canZoomIn(); }
    /// What a screen reader hears of a cell's colour, where that is not just its name.
    [[nodiscard]] virtual QString spokenState(Cell) const { return {}; }
    /// Zooms around the cursor, in steps of which a negative number zooms out.
    virtual void zoomBy(int steps);
    virtual void zoomToFit();
    void reveal(Cell cell);

    /// Tells a screen reader what has happened.
    void announce(const QString &text);
    [[nodiscard]] const QString &announcement() const { return m_announcement; }

    [[nodiscard]] QSize sizeHint() const override { return {520, 520}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {96, 96}; }

signals:
    void chosen(fliptile::Cell cell);
    /// The right button was clicked on a cell.
    void marked(fliptile::Cell cell);
    /// The middle button was.
    void markedAround(fliptile::Cell cell);
    /// In a stroke: follows chosen() or marked(), as the mouse is dragged on.
    void strokeReached(const std::vector<fliptile::Cell> &cells);
    /// The pointed cell or the zoom has changed.
    void viewChanged();
    /// These four are what a screen reader needs to hear of.
    void sceneStarted();
    void sceneChanged(const fliptile::Scene &before);
    void cursorPlaced();
    void announced(const QString &text);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    struct Drag {
        Qt::MouseButton button;
        QPointF point;
        std::optional<Cell> cell;
        bool isStroke = false;
        bool panning = false;
    };

    void takeGeometry();
    void report(Qt::MouseButton button, Cell cell);
    void placeCursor(Cell cell);
    void hover(std::optional<QPointF> point);
    void continueStroke(QPointF to);
    void fitViewport();
    void showAnimation();
    void updateView();
    void drawScrollMarks(QPainter &painter) const;

    Gesture m_gesture;
    Qt::MouseButtons m_strokeButtons;
    Scene m_scene{.board = Board({1, 1})};
    Viewport m_viewport;
    ScenePainter m_painter;
    FlipAnimation m_animation;
    bool m_animated = true;
    std::function<std::vector<Cell>(Cell)> m_previewer;
    Cell m_cursor;
    std::optional<Cell> m_hovered;
    bool m_usingKeys = false;   ///< since the mouse last moved
    bool m_cursorShown = false; ///< from the first key until the next click
    std::optional<Drag> m_drag;
    QString m_announcement;
};

} // namespace fliptile
