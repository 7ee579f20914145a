#include "ui/shell/commands.h"

#include <QAction>
#include <QKeyEvent>
#include <QPushButton>

#include <algorithm>

namespace fliptile {

namespace {

enum class Kind : std::uint8_t {
    Plain,
    Switch,
    BoardKey, ///< the board handles the key itself, so that buttons and fields can use it too
};

struct Description {
    Command command;
    const char *text;
    const char *keys = "";
    const char *buttonText = nullptr;
    Kind kind = Kind::Plain;
};

constexpr Description descriptions[] = {
    {Command::NewGame, QT_TRANSLATE_NOOP("Commands", "&New game"), "Ctrl+N"},
    {Command::ChooseGame, QT_TRANSLATE_NOOP("Commands", "Free pla&y"), "Ctrl+Shift+N"},
    {Command::Levels, QT_TRANSLATE_NOOP("Commands", "&Levels"), "Ctrl+L"},
    {Command::Daily, QT_TRANSLATE_NOOP("Commands", "&Daily puzzle"), "Ctrl+D"},
    {Command::DailyLogic, QT_TRANSLATE_NOOP("Commands", "Daily logic &puzzle"), "Ctrl+Shift+L"},
    {Command::Calendar, QT_TRANSLATE_NOOP("Commands", "Daily &calendar"), "Ctrl+Shift+D"},
    {Command::ShowGame, QT_TRANSLATE_NOOP("Commands", "The &game in play")},
    {Command::PreviousGame, QT_TRANSLATE_NOOP("Commands", "&Back to the game before")},
    {Command::Restart, QT_TRANSLATE_NOOP("Commands", "&Restart"), "Ctrl+R", QT_TRANSLATE_NOOP("Commands", "Restart")},
    {Command::PreviousPuzzle, QT_TRANSLATE_NOOP("Commands", "Pre&vious puzzle"), "PgUp"},
    {Command::NextPuzzle, QT_TRANSLATE_NOOP("Commands", "Ne&xt puzzle"), "PgDown"},
    {Command::ShowPack, QT_TRANSLATE_NOOP("Commands", "Pac&ks"), "Ctrl+G"},
    {Command::SavePack, QT_TRANSLATE_NOOP("Commands", "&Save the pack"), "Ctrl+S",
     QT_TRANSLATE_NOOP("Commands", "Save")},
    {Command::Import, QT_TRANSLATE_NOOP("Commands", "&Import…"), "Ctrl+O"},
    {Command::Export, QT_TRANSLATE_NOOP("Commands", "Export the &board…"), "Ctrl+E",
     QT_TRANSLATE_NOOP("Commands", "Export…")},
    {Command::ExportPack, QT_TRANSLATE_NOOP("Commands", "Export the pac&k…")},
    {Command::ExportPlan, QT_TRANSLATE_NOOP("Commands", "Export the p&lan…"), "Ctrl+Shift+E"},
    {Command::SaveWorksheet, QT_TRANSLATE_NOOP("Commands", "Save a &worksheet as PDF…")},
    {Command::PrintWorksheet, QT_TRANSLATE_NOOP("Commands", "&Print a worksheet…"), "Ctrl+P"},
    {Command::Recent, QT_TRANSLATE_NOOP("Commands", "Recen&t work"), "Ctrl+H"},
    {Command::Statistics, QT_TRANSLATE_NOOP("Commands", "Pr&ogress")},
    {Command::Quit, QT_TRANSLATE_NOOP("Commands", "&Quit"), "Ctrl+Q"},
    {Command::Undo, QT_TRANSLATE_NOOP("Commands", "&Undo"), "Ctrl+Z", QT_TRANSLATE_NOOP("Commands", "Undo")},
    {Command::Redo, QT_TRANSLATE_NOOP("Commands", "&Redo"), "Ctrl+Shift+Z; Ctrl+Y",
     QT_TRANSLATE_NOOP("Commands", "Redo")},
    {Command::Press, QT_TRANSLATE_NOOP("Commands", "Pre&ss the cell"), "Space", nullptr, Kind::BoardKey},
    {Command::Pencil, QT_TRANSLATE_NOOP("Commands", "Pe&ncil the cell"), "M"},
    {Command::PencilMode, QT_TRANSLATE_NOOP("Commands", "Pencil &with the left button"), "",
     QT_TRANSLATE_NOOP("Commands", "Pencil"), Kind::Switch},
    {Command::PressPencilled, QT_TRANSLATE_NOOP("Commands", "Press &the pencilled cells"), "Shift+M",
     QT_TRANSLATE_NOOP("Commands", "Press pencilled")},
    {Command::RuleOut, QT_TRANSLATE_NOOP("Commands", "Rule &out the cell"), "X"},
    {Command::RuleOutAround, QT_TRANSLATE_NOOP("Commands", "Rule out all that reaches a &0"), "Shift+X"},
    {Command::RuleOutMode, QT_TRANSLATE_NOOP("Commands", "Rule out with the left &button"), "",
     QT_TRANSLATE_NOOP("Commands", "Rule out"), Kind::Switch},
    {Command::CursorUp, QT_TRANSLATE_NOOP("Commands", "&Up"), "Up", nullptr, Kind::BoardKey},
    {Command::CursorDown, QT_TRANSLATE_NOOP("Commands", "&Down"), "Down", nullptr, Kind::BoardKey},
    {Command::CursorLeft, QT_TRANSLATE_NOOP("Commands", "&Left"), "Left", nullptr, Kind::BoardKey},
    {Command::CursorRight, QT_TRANSLATE_NOOP("Commands", "&Right"), "Right", nullptr, Kind::BoardKey},
    {Command::Copy, QT_TRANSLATE_NOOP("Commands", "&Copy the board"), "Ctrl+C"},
    {Command::CopyPlan, QT_TRANSLATE_NOOP("Commands", "Copy the p&lan"), "Ctrl+Shift+C"},
    {Command::CopyPuzzleForChat, QT_TRANSLATE_NOOP("Commands", "Copy the pu&zzle for a chat")},
    {Command::CopyPackForChat, QT_TRANSLATE_NOOP("Commands", "Copy the pac&k for a chat")},
    {Command::Paste, QT_TRANSLATE_NOOP("Commands", "&Paste a board"), "Ctrl+V"},
    {Command::Editor, QT_TRANSLATE_NOOP("Commands", "Solve or &edit a board"), "F2", nullptr, Kind::Switch},
    {Command::AddToPack, QT_TRANSLATE_NOOP("Commands", "&Add the board to a pack…"), "",
     QT_TRANSLATE_NOOP("Commands", "Add to a pack…")},
    {Command::MoreHelp, QT_TRANSLATE_NOOP("Commands", "A little &more help")},
    {Command::Nudge, QT_TRANSLATE_NOOP("Commands", "Nud&ge: where to look"), "G"},
    {Command::Hint, QT_TRANSLATE_NOOP("Commands", "&Hint: the next cell, and why"), "H"},
    {Command::ShowPlan, QT_TRANSLATE_NOOP("Commands", "Show the whole &plan"), "P", nullptr, Kind::Switch},
    {Command::PlayNext, QT_TRANSLATE_NOOP("Commands", "Make the &next press for me"), "N",
     QT_TRANSLATE_NOOP("Commands", "Press for me")},
    {Command::Playback, QT_TRANSLATE_NOOP("Commands", "Play &back the plan, or pause"), "Shift+N", nullptr,
     Kind::Switch},
    {Command::BackToRight, QT_TRANSLATE_NOOP("Commands", "Go back to the last r&ight position"), "B",
     QT_TRANSLATE_NOOP("Commands", "Go back")},
    {Command::Practise, QT_TRANSLATE_NOOP("Commands", "Practise this &technique"), "T",
     QT_TRANSLATE_NOOP("Commands", "Practise this")},
    {Command::Stop, QT_TRANSLATE_NOOP("Commands", "&Stop the search, playback or lesson"), "Esc",
     QT_TRANSLATE_NOOP("Commands", "Stop")},
    {Command::KeepSearching, QT_TRANSLATE_NOOP("Commands", "&Keep searching"), "K",
     QT_TRANSLATE_NOOP("Commands", "Keep searching")},
    {Command::Review, QT_TRANSLATE_NOOP("Commands", "&Review the game…"), "R", QT_TRANSLATE_NOOP("Commands", "Review")},
    {Command::NextStep, QT_TRANSLATE_NOOP("Commands", "Next step of the &lesson"), "L"},
    {Command::ZoomIn, QT_TRANSLATE_NOOP("Commands", "Zoom &in"), "+; =; Ctrl++; Ctrl+="},
    {Command::ZoomOut, QT_TRANSLATE_NOOP("Commands", "Zoom &out"), "-; Ctrl+-"},
    {Command::ZoomToFit, QT_TRANSLATE_NOOP("Commands", "Zoom to &fit"), "0; Ctrl+0"},
    {Command::ShowCoach, QT_TRANSLATE_NOOP("Commands", "Show the coach &panel"), "C",
     QT_TRANSLATE_NOOP("Commands", "Coach"), Kind::Switch},
    {Command::PlainTiles, QT_TRANSLATE_NOOP("Commands", "&Black and white tiles"), "", nullptr, Kind::Switch},
    {Command::ShowClock, QT_TRANSLATE_NOOP("Commands", "Show the &clock"), "", nullptr, Kind::Switch},
    {Command::ReduceMotion, QT_TRANSLATE_NOOP("Commands", "Reduce &motion"), "", nullptr, Kind::Switch},
    {Command::Sound, QT_TRANSLATE_NOOP("Commands", "&Sound"), "Ctrl+M", nullptr, Kind::Switch},
    {Command::HowToPlay, QT_TRANSLATE_NOOP("Commands", "&How to play"), "F1"},
    {Command::Keys, QT_TRANSLATE_NOOP("Commands", "&Keys")},
    {Command::About, QT_TRANSLATE_NOOP("Commands", "&About Fliptile")},
};

QString translated(const char *text)
{
    return QCoreApplication::translate("Commands", text);
}

QList<QKeySequence> keysOf(const Description &description)
{
    return *description.keys != '\0' ? QKeySequence::listFromString(QLatin1String(description.keys))
                                     : QList<QKeySequence>();
}

QString keyText(const Description &description)
{
    return keysOf(description).value(0).toString(QKeySequence::NativeText);
}

/// A menu item's text without its mnemonic, which Chinese writes as "(&N)", and without its dots.
QString plainText(const Description &description)
{
    QString text = translated(description.text).remove(u'…');
    if (const qsizetype mnemonic = text.indexOf(u"(&"); mnemonic >= 0)
        text.remove(mnemonic, 4);
    return text.remove(u'&');
}

/// The letter that the US layout has on the key; 0 if it has none.
int usLetterOf(const QKeyEvent &event)
{
#ifdef Q_OS_LINUX
    // X11 and Wayland number the keys alike. These are the first of each row.
    constexpr std::array<std::pair<quint32, std::string_view>, 3> rows{
        {{24, "QWERTYUIOP"}, {38, "ASDFGHJKL"}, {52, "ZXCVBNM"}}};
    for (const auto &[first, letters] : rows) {
        if (event.nativeScanCode() >= first && event.nativeScanCode() - first < letters.size())
            return letters[event.nativeScanCode() - first];
    }
#elif defined(Q_OS_WIN)
    if (event.nativeVirtualKey() >= 'A' && event.nativeVirtualKey() <= 'Z')
        return static_cast<int>(event.nativeVirtualKey());
#endif
    return 0;
}

} // namespace

Commands::Commands(QWidget &window)
{
    for (const Description &description : descriptions) {
        auto *action = new QAction(this);
        action->setCheckable(description.kind == Kind::Switch);
        action->setAutoRepeat(description.kind != Kind::Switch);
        if (description.kind != Kind::BoardKey)
            action->setShortcuts(keysOf(description));
        connect(action, &QAction::triggered, this, [this, command = description.command] {
            if (const Binding *binding = bindingOf(command))
                binding->run();
            refresh();
        });
        window.addAction(action);
        m_actions[description.command] = action;
    }
    action(Command::Quit)->setMenuRole(QAction::QuitRole);
    action(Command::About)->setMenuRole(QAction::AboutRole);
    // Held down, these would push the game before out of reach of undo.
    action(Command::NewGame)->setAutoRepeat(false);
    action(Command::Paste)->setAutoRepeat(false);
    retranslate();
}

QPushButton *Commands::newButton(Command command) const
{
    auto *button = new QPushButton;
    const QAction *followed = action(command);
    const auto follow = [button, followed] {
        button->setText(followed->iconText());
        button->setToolTip(followed->toolTip());
        button->setEnabled(followed->isEnabled());
        button->setChecked(followed->isChecked());
    };
    button->setCheckable(followed->isCheckable());
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true); // so that Enter presses it
    follow();
    connect(followed, &QAction::changed, button, follow);
    connect(button, &QPushButton::clicked, followed, &QAction::trigger);
    return button;
}

std::vector<std::pair<QString, QString>> Commands::keyList() const
{
    std::vector<std::pair<QString, QString>> list;
    for (const Description &description : descriptions) {
        if (*description.keys != '\0' && description.kind != Kind::BoardKey)
            list.emplace_back(keyText(description), plainText(description));
    }
    return list;
}

bool Commands::triggerByPlace(const QKeyEvent &event) const
{
    const int letter = usLetterOf(event);
    if (letter == 0 || event.key() <= Qt::Key_ydiaeresis || event.key() >= Qt::Key_Escape)
        return false;
    const QKeySequence keys(
        QKeyCombination(event.modifiers() & ~Qt::GroupSwitchModifier, static_cast<Qt::Key>(letter)));
    const auto found =
        std::ranges::find_if(m_actions, [&keys](const auto &each) { return each.second->shortcuts().contains(keys); });
    if (found == m_actions.end())
        return false;
    if (QAction *wanted = found->second; wanted->isEnabled() && (wanted->autoRepeat() || !event.isAutoRepeat()))
        wanted->trigger();
    return true;
}

void Commands::use(std::vector<const Bindings *> layers)
{
    m_layers = std::move(layers);
    refresh();
}

void Commands::refresh()
{
    for (const auto &[command, action] : m_actions) {
        const Binding *binding = bindingOf(command);
        action->setChecked(binding && binding->isChecked && binding->isChecked());
        const QString text = binding && binding->text ? binding->text() : QString();
        if (const bool wasRenamed = std::exchange(m_renamed[command], !text.isEmpty()); wasRenamed || !text.isEmpty())
            action->setText(text.isEmpty()
                                ? translated(std::ranges::find(descriptions, command, &Description::command)->text)
                                : text);
        action->setEnabled(binding && (!binding->isEnabled || binding->isEnabled()));
    }
}

void Commands::retranslate()
{
    for (const Description &description : descriptions) {
        QAction *each = action(description.command);
        const QString text = translated(description.text);
        each->setText(description.kind == Kind::BoardKey ? text + u'\t' + keyText(description) : text);
        if (description.buttonText) {
            const QString key = keyText(description);
            each->setIconText(translated(description.buttonText));
            each->setToolTip(key.isEmpty() ? plainText(description) : tr("%1 (%2)").arg(plainText(description), key));
        }
    }
}

const Binding *Commands::bindingOf(Command command) const
{
    for (const Bindings *layer : m_layers) {
        if (const auto found = layer->find(command); found != layer->end())
            return &found->second;
    }
    return nullptr;
}

} // namespace fliptile
