#pragma once

#include "ui/board/boardwidget.h"
#include "ui/files/exportable.h"
#include "ui/shell/shell.h"

#include <QWidget>

namespace fliptile {

/// One page of the window, around a board: playing or editing.
class BoardPage : public QWidget
{
    Q_OBJECT

public:
    [[nodiscard]] BoardWidget &board() const { return *m_board; }
    [[nodiscard]] const Bindings &bindings() const { return m_bindings; }

    /// Only the active page writes to the status line and the window's title.
    void setActive(bool active);
    /// Shows everything afresh, as after a change of language or theme.
    virtual void refresh() = 0;
    /// Puts the keyboard's focus where play goes on.
    virtual void takeFocus() { m_board->setFocus(); }

    /// What is known about the board on show.
    [[nodiscard]] virtual const Analysis &analysis() const = 0;
    [[nodiscard]] virtual Exportable exportable() const = 0;
    /// Whether a search or a playback is under way, which stop() ends.
    [[nodiscard]] virtual bool isBusy() const = 0;
    virtual void stop() = 0;

protected:
    /// The page that derives from this one must put the board into its layout.
    BoardPage(const Shell &given, BoardWidget *board);

    [[nodiscard]] bool isActive() const { return m_active; }
    void bind(Command command, Binding binding) { m_bindings[command] = std::move(binding); }
    /// Brings the window's title, its status line and its commands up to date.
    void publish(const QString &title, const QString &message, const Analysis &search);

    const Shell shell;

private:
    void showPlace();

    BoardWidget *m_board;
    Bindings m_bindings;
    bool m_active = false;
};

} // namespace fliptile
