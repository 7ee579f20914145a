#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>
#include <map>
#include <vector>

class QAction;
class QKeyEvent;
class QPushButton;

namespace fliptile {

/// Everything that the player can ask for by a menu item.
enum class Command : std::uint8_t {
    NewGame,
    ChooseGame,
    Levels,
    Daily,
    DailyLogic,
    Calendar,
    ShowGame,
    PreviousGame,
    Restart,
    PreviousPuzzle,
    NextPuzzle,
    ShowPack,
    SavePack,
    Import,
    Export,
    ExportPack,
    ExportPlan,
    SaveWorksheet,
    PrintWorksheet,
    Recent,
    Statistics,
    Quit,
    Undo,
    Redo,
    Press,
    Pencil,
    PencilMode,
    PressPencilled,
    RuleOut,
    RuleOutAround,
    RuleOutMode,
    CursorUp,
    CursorDown,
    CursorLeft,
    CursorRight,
    Copy,
    CopyPlan,
    CopyPuzzleForChat,
    CopyPackForChat,
    Paste,
    Editor,
    AddToPack,
    MoreHelp,
    Nudge,
    Hint,
    ShowPlan,
    PlayNext,
    Playback,
    BackToRight,
    Practise,
    Stop,
    KeepSearching,
    Review,
    NextStep,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    ShowCoach,
    PlainTiles,
    ShowClock,
    ReduceMotion,
    Sound,
    HowToPlay,
    Keys,
    About,
};

/// What a command does where the player now is.
struct Binding {
    std::function<void()> run;
    std::function<bool()> isEnabled; ///< always, if left out
    std::function<bool()> isChecked; ///< for a switch
    std::function<QString()> text;   ///< for the menu item, in place of the usual one unless it is empty
};

using Bindings = std::map<Command, Binding>;

/// The window's actions, with their names and keys. One that nothing is bound to is disabled.
class Commands : public QObject
{
    Q_OBJECT

public:
    /// The keys work throughout `window`.
    explicit Commands(QWidget &window);

    [[nodiscard]] QAction *action(Command command) const { return m_actions.at(command); }
    /// A button that follows the action. A click leaves the keyboard's focus where it was.
    [[nodiscard]] QPushButton *newButton(Command command) const;
    /// Each command that has a key, with the key, in the order of the menus.
    [[nodiscard]] std::vector<std::pair<QString, QString>> keyList() const;

    /// For a letter of a layout without Latin ones: triggers the command that the same key has in the US layout, and
    /// returns whether there is one.
    [[nodiscard]] bool triggerByPlace(const QKeyEvent &event) const;

    /// Where several of these bind a command, the first holds. They must outlive their use.
    void use(std::vector<const Bindings *> layers);
    /// Asks the bindings again what is enabled and what is switched on.
    void refresh();
    void retranslate();

private:
    [[nodiscard]] const Binding *bindingOf(Command command) const;

    std::map<Command, QAction *> m_actions;
    std::map<Command, bool> m_renamed; ///< by a binding
    std::vector<const Bindings *> m_layers;
};

} // namespace fliptile
