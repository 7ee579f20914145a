#pragma once

#include "game/editor/brush.h"
#include "ui/pages/solve/cards/solveparts.h"
#include "ui/picture/pictureboard.h"

class QPushButton;

namespace fliptile {

class PlainLabel;

/// What stands under a picture: the sentence that says what to do, and the buttons that say what a click on the picture
/// does. It also carries out those clicks.
class PictureTools : public QWidget
{
    Q_OBJECT

public:
    PictureTools(const SolveParts &parts, Brush &brush);

    /// Takes the points, drags and keys of a board that shows backdrop().
    void serve(const PictureBoard &board);
    /// A left click or, with a `step` of -1, a right click on a cell of the picture.
    void chooseCell(Cell cell, int step);
    [[nodiscard]] Backdrop backdrop() const;

    /// Whether the corners or the lights are being moved, which stop() ends.
    [[nodiscard]] bool isBusy() const { return m_handling != Backdrop::Handling::Cells; }
    [[nodiscard]] bool movesCorners() const { return m_handling == Backdrop::Handling::Corners; }
    void toggle(Backdrop::Handling handling);
    void stop() { m_handling = Backdrop::Handling::Cells; }
    /// The next grid that arrives has its corners out.
    void expectGrid() { m_expectsGrid = true; }

    void refresh(bool canStep, const QString &otherwise);
    [[nodiscard]] QString prompt() const;
    /// With a large font in a small window, there is no room for the prompt.
    [[nodiscard]] bool isCramped() const { return isCramped(*this); }
    /// Gives a button the text for capturing, or in such a window its short form.
    static void nameCapture(QPushButton &button);

signals:
    void changed();
    void captureWanted();
    void stepsWanted();
    void companionWanted();

private:
    static bool isCramped(const QWidget &widget);
    void followDraft();
    void choosePoint(QPointF point);
    void remove(Cell cell);

    SolveParts m_parts;
    Brush &m_brush;
    Backdrop::Handling m_handling = Backdrop::Handling::Cells;
    bool m_expectsGrid = false;
    bool m_wasAsking = false;
    PlainLabel *m_prompt;
    QPushButton *m_capture;
    QPushButton *m_lights;
    QPushButton *m_step;
    QPushButton *m_onTop;
};

} // namespace fliptile
