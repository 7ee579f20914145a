#pragma once

#include "game/editor/brush.h"
#include "game/editor/stepper.h"
#include "ui/pages/boardpage.h"
#include "ui/pages/solve/cards/solveparts.h"

class QPushButton;

namespace fliptile {

class ChoiceRow;
class ElidedLabel;
class PictureView;
class SolvePanel;
class StepBar;

/// The page on which a board from anywhere is drawn or read from a picture, with its optimal plan always on show.
class SolvePage : public BoardPage
{
    Q_OBJECT

public:
    /// The draft must be open.
    SolvePage(const Shell &given, const SolveParts &parts);

    void refresh() override;
    void takeFocus() override;
    [[nodiscard]] const Analysis &analysis() const override { return m_parts.analysis.current(); }
    [[nodiscard]] Exportable exportable() const override;
    [[nodiscard]] bool isBusy() const override;
    void stop() override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void layOut();
    void bindCommands();
    void followDraft();
    void takeDraft();
    /// With none, the picture takes the board's place.
    void chooseTool(std::optional<Brush::Tool> tool);
    void chooseCell(Cell cell, int colorStep);
    [[nodiscard]] bool canStep() const;
    /// Starts stepping through the plan, or takes a step on or back.
    void step(int direction);
    void showVerdict();
    void showTools();
    void showStatus();
    [[nodiscard]] QString instruction() const;

    SolveParts m_parts;
    Brush m_brush;
    std::optional<Stepper> m_stepper;
    bool m_isPictureEnlarged = false;
    qint64 m_pictureKey = 0;
    ElidedLabel *m_heading;
    ElidedLabel *m_subtitle;
    ElidedLabel *m_verdict;
    ElidedLabel *m_proof;
    PictureView *m_picture;
    ChoiceRow *m_tools;
    QPushButton *m_stepThrough;
    StepBar *m_stepBar;
    SolvePanel *m_panel;
};

} // namespace fliptile
