#pragma once

#include <QWidget>

#include <vector>

namespace fliptile {

enum class PageId : std::uint8_t { Play, Levels, Daily, FreePlay, Solve, Packs, Recent, Progress };

/// The buttons down the side of the window that lead to its pages.
class Rail : public QWidget
{
    Q_OBJECT

public:
    Rail();

    void setCurrent(PageId page);
    /// Puts a dot on Daily, while today's puzzle is still to be solved.
    void setDailyWaiting(bool waiting);

signals:
    void chosen(fliptile::PageId page);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    class Button;
    void retranslate();

    std::vector<Button *> m_buttons;
};

} // namespace fliptile
