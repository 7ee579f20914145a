#pragma once

#include "ui/mode.h"

#include <memory>

namespace fliptile {

class EditPanel;
class ElidedLabel;
class UnsolvableNote;

/// The page on which the draft is edited, with its par or its witness kept up to date.
class EditMode : public Mode
{
    Q_OBJECT

public:
    /// The draft must be open.
    explicit EditMode(const Shell &given);

    void refresh() override;
    [[nodiscard]] const Analysis &analysis() const override { return *m_analysis; }
    [[nodiscard]] Subject subject() const override;
    [[nodiscard]] bool isBusy() const override { return m_analysis->stage() == SearchStage::Deep; }
    void stop() override { m_analysis->stop(); }
    void notePlanGiven() override;

private:
    void layOut();
    void analyse();
    void showStatus();
    void beginStroke(Cell cell);

    Draft &m_draft;
    std::unique_ptr<Analysis> m_analysis;
    int m_brush = 1; ///< the value that the stroke under way paints
    ElidedLabel *m_heading;
    ElidedLabel *m_verdict;
    UnsolvableNote *m_unsolvable;
    EditPanel *m_panel;
    QPushButton *m_play;
    QPushButton *m_close;
};

} // namespace fliptile
