#include "ui/menus.h"

#include "ui/files/filedialogs.h"
#include "ui/words/language.h"

#include <QActionGroup>
#include <QFileInfo>

namespace fliptile {

Menus::Menus(const Commands &commands, Profile &profile) : m_commands(commands), m_profile(profile)
{
    using enum Command;
    QMenu &game = addTranslatedMenu(nullptr, [] { return tr("&Game"); });
    addGroup(game, {NewGame, Daily, DailyLogic, Restart});
    addGroup(game, {PreviousPuzzle, NextPuzzle, PreviousGame});
    addGroup(game, {ShowGame, Levels, Calendar, ChooseGame, ShowPack, Recent, Statistics});
    addGroup(game, {Import});
    addLiveMenu(
        game, "recentFiles", [] { return tr("Recent &files"); }, &Menus::fillRecentFiles);
    game.addAction(m_commands.action(SavePack));
    QMenu &exports = addTranslatedMenu(&game, [] { return tr("&Export and print"); });
    addGroup(exports, {Export, ExportPack, ExportPlan});
    addGroup(exports, {SaveWorksheet, PrintWorksheet});
    addGroup(game, {Quit});

    QMenu &edit = addTranslatedMenu(nullptr, [] { return tr("&Edit"); });
    addGroup(edit, {Undo, Redo});
    addGroup(edit, {Press, RuleOut, RuleOutAround, RuleOutMode, Pencil, PencilMode, PressPencilled});
    addGroup(addTranslatedMenu(&edit, [] { return tr("&Move the cursor"); }),
             {CursorUp, CursorDown, CursorLeft, CursorRight});
    addGroup(edit, {Copy, CopyPlan, CopyPuzzleForChat, CopyPackForChat, Paste});
    addGroup(edit, {Editor, AddToPack});

    QMenu &hints = addTranslatedMenu(nullptr, [] { return tr("H&ints"); });
    addGroup(hints, {MoreHelp, Nudge, Hint, ShowPlan, PlayNext, Playback});
    addGroup(hints, {BackToRight, Practise});
    addGroup(hints, {Stop, KeepSearching});
    addGroup(hints, {NextStep, Review});

    QMenu &view = addTranslatedMenu(nullptr, [] { return tr("&View"); });
    addGroup(view, {ZoomIn, ZoomOut, ZoomToFit});
    addGroup(view, {ShowCoach, ShowClock, PlainTiles, ReduceMotion, Sound});
    addLiveMenu(
        view, "themes", [] { return tr("&Theme"); }, &Menus::fillThemes);
    addLiveMenu(
        view, "languages", [] { return tr("&Language"); }, &Menus::fillLanguages);

    addGroup(addTranslatedMenu(nullptr, [] { return tr("&Help"); }), {HowToPlay, Keys, About});
}

void Menus::addGroup(QMenu &menu, std::initializer_list<Command> group)
{
    if (!menu.isEmpty())
        menu.addSeparator();
    for (const Command command : group)
        menu.addAction(m_commands.action(command));
}

QMenu &Menus::addTranslatedMenu(QMenu *parent, std::function<QString()> title)
{
    QMenu *menu = parent ? parent->addMenu(QString()) : addMenu(QString());
    keepTranslated(this, [menu, title = std::move(title)] { menu->setTitle(title()); });
    return *menu;
}

void Menus::addLiveMenu(QMenu &parent, const char *name, std::function<QString()> title, void (Menus::*fill)(QMenu &))
{
    QMenu &menu = addTranslatedMenu(&parent, std::move(title));
    menu.setObjectName(name);
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu, fill] {
        menu.clear();
        (this->*fill)(menu);
    });
}

void Menus::fillRecentFiles(QMenu &menu)
{
    const QStringList &paths = m_profile.settings().recentFiles;
    for (int index = 0; index < paths.size(); ++index) {
        const QString path = paths[index];
        const QString where = QStringLiteral("%1 — %2").arg(shownFileName(path), shownFileName(QFileInfo(path).path()));
        QString text = fontMetrics().elidedText(where, Qt::ElideMiddle, 24 * fontMetrics().height());
        text.replace(u'&', QLatin1String("&&"));
        menu.addAction(QStringLiteral("&%1  %2").arg(QString::number(index + 1), text), this,
                       [this, path] { emit recentFileChosen(path); });
    }
    if (paths.isEmpty()) {
        menu.addAction(tr("No recent files"))->setEnabled(false);
        return;
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear the list"), this, [this] { m_profile.set(&Settings::recentFiles, {}); });
}

void Menus::fillThemes(QMenu &menu)
{
    addChoice(menu, tr("Follow the &system"), &Settings::theme, ThemeChoice::System);
    addChoice(menu, tr("&Light"), &Settings::theme, ThemeChoice::Light);
    addChoice(menu, tr("&Dark"), &Settings::theme, ThemeChoice::Dark);
    addChoice(menu, tr("&High contrast"), &Settings::theme, ThemeChoice::HighContrast);
}

void Menus::fillLanguages(QMenu &menu)
{
    addChoice(menu, tr("Follow the &system"), &Settings::language, QString());
    for (const QStringList names = languages(); const QString &language : names)
        addChoice(menu, languageName(language), &Settings::language, language);
}

template <typename Value>
void Menus::addChoice(QMenu &menu, const QString &text, Value Settings::*setting, Value value)
{
    auto *group = menu.findChild<QActionGroup *>();
    QAction *action = menu.addAction(text, this, [this, setting, value] { m_profile.set(setting, value); });
    action->setCheckable(true);
    action->setActionGroup(group ? group : new QActionGroup(&menu));
    action->setChecked(m_profile.settings().*setting == value);
}

} // namespace fliptile
