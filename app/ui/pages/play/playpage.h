#pragma once

#include "ui/pages/boardpage.h"
#include "ui/pages/play/marker.h"
#include "ui/pages/playparts.h"

class QBoxLayout;
class QGridLayout;

namespace fliptile {

class CoachPanel;
class Controls;
class Header;
class Legend;

/// The page on which the game in play is played: the board, and the coach's panel beside it.
class PlayPage : public BoardPage
{
    Q_OBJECT

public:
    PlayPage(const Shell &given, const PlayParts &parts);

    void refresh() override;
    void takeFocus() override;
    [[nodiscard]] const Analysis &analysis() const override;
    [[nodiscard]] Exportable exportable() const override;
    [[nodiscard]] bool isBusy() const override;
    void stop() override;

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    enum class PanelPlace : std::uint8_t { Side, BesideBoard, Below };

    void layOut();
    void placePanel();
    void bindMoves();
    void bindHelp();
    void choose(Cell cell);
    void followGame();

    [[nodiscard]] const Game &game() const { return m_parts.session.game(); }
    [[nodiscard]] bool isNarrow() const;
    void showGame();
    void showAdvice();
    void showLesson();
    void showStatus();

    PlayParts m_parts;
    Marker m_marker;
    Header *m_header;
    Legend *m_legend;
    Controls *m_controls;
    CoachPanel *m_panel;
    QPushButton *m_unfold;
    QGridLayout *m_grid = nullptr;
    QBoxLayout *m_top = nullptr;
    QBoxLayout *m_bottom = nullptr;
    std::optional<PanelPlace> m_panelPlace;
    bool m_unfolded = false;        ///< by the player, in a narrow window
    bool m_isMarking = false;       ///< with the left button
    std::optional<Cell> m_revealed; ///< the hint that the view last turned to
    QString m_lessonSpoken;
};

} // namespace fliptile
