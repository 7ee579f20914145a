#include "ui/pages/boardpage.h"

#include "ui/board/accessibleboard.h"
#include "ui/shell/statusline.h"
#include "ui/words/texts.h"

namespace fliptile {

BoardPage::BoardPage(const Shell &given, BoardWidget *board) : shell(given), m_board(board)
{
    makeAccessible(*m_board);
    const auto move = [this](int down, int right) { return [=, this] { m_board->moveCursor(down, right); }; };
    const auto isZoomed = [this] { return m_board->isZoomed(); };
    m_bindings = {
        {Command::Press, {[this] { emit m_board->chosen(m_board->cursorCell()); }}},
        {Command::CursorUp, {move(-1, 0)}},
        {Command::CursorDown, {move(1, 0)}},
        {Command::CursorLeft, {move(0, -1)}},
        {Command::CursorRight, {move(0, 1)}},
        {Command::ZoomIn, {[this] { m_board->zoomBy(1); }, [this] { return m_board->canZoomIn(); }}},
        {Command::ZoomOut, {[this] { m_board->zoomBy(-1); }, isZoomed}},
        {Command::ZoomToFit, {[this] { m_board->zoomToFit(); }, isZoomed}},
    };
    connect(m_board, &BoardWidget::viewChanged, this, &BoardPage::showPlace);
}

void BoardPage::setActive(bool active)
{
    m_active = active;
    if (active)
        refresh();
    else
        shell.status.setEmphasised(false);
}

void BoardPage::publish(const QString &title, const QString &message, const Analysis &search)
{
    if (!m_active)
        return;
    window()->setWindowTitle(Texts::windowTitle(title));
    shell.status.setMessage(message);
    shell.status.showSearch(search);
    showPlace();
}

void BoardPage::showPlace()
{
    if (!m_active)
        return;
    shell.status.setPlace(m_board->isPointing() ? m_board->scene().geometry.title(m_board->pointedCell()) : QString());
    shell.commands.refresh();
}

} // namespace fliptile
