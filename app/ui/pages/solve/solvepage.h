#pragma once

#include "game/editor/brush.h"
#include "game/editor/stepper.h"
#include "ui/pages/boardpage.h"
#include "ui/pages/solve/cards/solveparts.h"

class QPushButton;

namespace fliptile {

class BesideGame;
class ChoiceRow;
class ElidedLabel;
class PictureBoard;
class PictureTools;
class SolvePanel;
class StepBar;

/// The page on which a board from anywhere is drawn or read from a picture, with its optimal plan on show.
class SolvePage : public BoardPage
{
    Q_OBJECT

public:
    /// The draft must be open.
    SolvePage(const Shell &given, const SolveParts &parts);

    void refresh() override;
    [[nodiscard]] const Analysis &analysis() const override { return m_parts.analysis.current(); }
    [[nodiscard]] Exportable exportable() const override;
    [[nodiscard]] bool isBusy() const override;
    void stop() override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void layOut();
    void bindCommands();
    void followControls();
    void followDraft();
    void takeDraft();
    /// With none, the picture takes the board's place.
    void chooseTool(std::optional<Brush::Tool> tool);
    void chooseCell(Cell cell, int colorStep);
    [[nodiscard]] bool canStep() const;
    /// Starts stepping through the plan, or takes a step on or back.
    void step(int direction);
    /// Beside the game, there is always a next press to show.
    void keepStepping();
    [[nodiscard]] bool showsPicture() const;
    [[nodiscard]] Scene scene();
    void announceNews();
    void showTools();
    void showStatus();
    [[nodiscard]] QString instruction() const;

    SolveParts m_parts;
    Brush m_brush;
    std::optional<Stepper> m_stepper;
    bool m_isEditing = false; ///< on our own board, though there is a picture
    QString m_asked;          ///< what a screen reader has last heard of the questions
    PictureBoard &m_board;
    ElidedLabel *m_heading;
    ElidedLabel *m_subtitle;
    ElidedLabel *m_verdict;
    ElidedLabel *m_proof;
    PictureTools *m_pictureTools;
    ChoiceRow *m_tools;
    QPushButton *m_stepThrough;
    StepBar *m_stepBar;
    SolvePanel *m_panel;
    BesideGame *m_beside;
};

} // namespace fliptile
