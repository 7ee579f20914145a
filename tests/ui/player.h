#pragma once

#include "tests/solver/oracles.h"
#include "tests/support/machine.h"
#include "tests/support/pictures.h"
#include "ui/mainwindow.h"

#include <QDialog>

namespace fliptile::test {

/// Someone at the game's window, who works it with real key and mouse events and sees only what it shows.
/// A step that cannot be carried out throws, which fails the test.
class Player
{
public:
    /// On a machine of their own, or on one that outlives them.
    Player();
    explicit Player(Machine &shared);
    /// Starts on a board pasted as this text.
    explicit Player(const QString &board);

    [[nodiscard]] Machine &machine() { return m_machine; }
    [[nodiscard]] GameModel &model() { return m_model; }
    [[nodiscard]] MainWindow &window() { return m_window; }
    [[nodiscard]] BoardWidget &board() const { return m_window.page().board(); }
    [[nodiscard]] const Scene &scene() const { return board().scene(); }

    /// Types keys such as "Ctrl+Z, H" into the window that has the focus.
    void keys(const QString &sequence);
    /// The middle of a cell, in the window's coordinates.
    [[nodiscard]] QPoint pointAt(Cell cell) const;
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton);
    /// Clicks the visible button with this name or text.
    void push(const QString &nameOrText);
    /// Chooses a menu item.
    void choose(Command command);
    void chooseInMenu(const char *menu, const QString &text);
    void chooseInPopup(const QString &text);
    /// Picks an entry of a row of choices, or of a combo box with the arrow keys.
    void pick(const char *chooser, const QString &text);
    void type(const char *field, const QString &text);

    /// These return once the reading, or the dealing, and the first look at the board are over.
    void paste(const QString &text);
    void open(const QString &path);
    void settle();
    /// Answers the file dialog that is open.
    void chooseFile(const QString &path, const QString &typeStart = {});
    void finishWriting();

    /// Plays the open lesson to its end, with the buttons on show and a click on each cell that it waits for.
    void followLesson();
    void playLevel(const char *id);
    /// Clicks the marked cells of a shown plan, or of the plan that an independent method finds, until the win.
    void followMarks();
    void solveUnaided();

    /// The visible widget with this name, in the dialog if one is open; nothing if there is none.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget *find(const char *name) const
    {
        return dynamic_cast<Widget *>(findVisible(name));
    }
    /// What a visible label says; empty if it is hidden.
    [[nodiscard]] QString text(const char *label) const;
    /// What a screen reader hears of each item of a list.
    [[nodiscard]] QStringList items(const char *list) const;
    [[nodiscard]] QString notice() const;
    [[nodiscard]] std::string cells() const { return picture(scene().board); }
    /// The marked plan; empty if none is shown.
    [[nodiscard]] std::string marks() const { return scene().plan ? picture(*scene().plan) : ""; }
    [[nodiscard]] bool hasWon() const { return find("winHeading") != nullptr; }
    [[nodiscard]] QDialog *dialog() const;

private:
    [[nodiscard]] QWidget *front() const;
    [[nodiscard]] QWidget *findVisible(const char *name) const;
    void focusFront();

    Machine m_ownMachine;
    Machine &m_machine;
    GameModel m_model;
    MainWindow m_window;
};

/// Contest text for a picture such as "10/01".
QString contest(const char *picture);
QString contest(const Board &board);

} // namespace fliptile::test
