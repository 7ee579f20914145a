#include "ui/mainwindow.h"

#include "game/series.h"
#include "ui/dialogs/helpdialog.h"
#include "ui/dialogs/levelpicker.h"
#include "ui/dialogs/newgamedialog.h"
#include "ui/dialogs/statisticsdialog.h"
#include "ui/edit/editmode.h"
#include "ui/language.h"
#include "ui/menus.h"
#include "ui/play/playmode.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/noticebar.h"
#include "ui/widgets/statusline.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QScreen>
#include <QStackedLayout>

namespace fliptile {

MainWindow::MainWindow(Core &core)
    : m_core(core),
      m_commands(*this),
      m_shell{core, m_commands, *new StatusLine(m_commands), *new NoticeBar},
      m_importer(m_shell, *this),
      m_exporter(m_shell, *this),
      m_printer(m_shell, *this),
      m_presence(*this)
{
    applySettings();
    layOut();
    bindGameCommands();
    bindFileCommands();
    followCore();
    showMode();
    keepTranslated(this, [this] {
        m_commands.retranslate();
        m_mode->refresh();
    });

    setAcceptDrops(true);
    restorePlace();
    if (!core.slot.isOwned()) {
        const QString warning = tr("Another Fliptile window holds the saved game. Your wins here count, but this game "
                                   "is saved only once that window has closed.");
        m_shell.notices.warn(warning);
        connect(&core.autosave, &Autosave::tookOver, this, [this, warning] { m_shell.notices.withdraw(warning); });
    }
    showProblems();
}

MainWindow::~MainWindow()
{
    // The pages use members that would otherwise die first, and losing the focus makes them speak up.
    m_mode->setActive(false);
    m_commands.use({});
    m_mode = nullptr;
    disconnect(&m_core.session, nullptr, this, nullptr);
    delete centralWidget();
}

void MainWindow::openFile(const QString &path)
{
    if (m_core.draft.isOpen())
        m_core.draft.close();
    m_importer.openFile(path);
}

bool MainWindow::event(QEvent *event)
{
    const bool handled = QMainWindow::event(event);
    if (!m_mode)
        return handled;
    switch (event->type()) {
    case QEvent::ActivationChange:
        if (isActiveWindow())
            m_core.catchUpWithOtherWindows();
        break;
    case QEvent::WindowStateChange:
    case QEvent::Move:
    case QEvent::Resize:
        if (isVisible())
            m_core.profile.set(&Settings::windowGeometry, saveGeometry());
        break;
    case QEvent::ThemeChange:
        m_theme.reset();
        applySettings();
        break;
    default:
        break;
    }
    return handled;
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Always a copy: a move would have the source delete its file or its text.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(Importer::canOpen(event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_importer.openData(event->mimeData());
}

void MainWindow::layOut()
{
    auto *menus = new Menus(m_commands, m_core.profile);
    connect(menus, &Menus::recentFileChosen, &m_importer, &Importer::openFile);
    setMenuBar(menus);

    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(newDivider());
    column->addWidget(&m_shell.notices);
    auto *pages = new QWidget;
    m_pages = new QStackedLayout(pages);
    column->addWidget(pages, 1);
    m_play = new PlayMode(m_shell);
    m_pages->addWidget(m_play);
    column->addWidget(newDivider());
    column->addWidget(&m_shell.status);
}

void MainWindow::restorePlace()
{
    const bool restored = restoreGeometry(m_core.profile.settings().windowGeometry);
    if (isMaximized() || isFullScreen())
        return;
    // The screen, or its scale, may have changed since the place was saved. Room is left for the frame.
    const QRect room = screen()->availableGeometry();
    const QSize frame(8, 32);
    resize((restored ? size() : QSize(620, 760)).boundedTo(room.size() - frame));
    if (restored && (geometry().bottom() > room.bottom() || geometry().right() > room.right()))
        move(room.center() - QRect(QPoint(), size() + frame).center());
}

void MainWindow::bindGameCommands()
{
    Profile &profile = m_core.profile;
    const auto toggle = [&profile](bool Settings::*setting) {
        const auto isOn = [&profile, setting] { return profile.settings().*setting; };
        return Binding{[&profile, setting, isOn] { profile.set(setting, !isOn()); }, {}, isOn};
    };
    const auto switchEditor = [this] {
        if (m_core.draft.isOpen())
            return m_core.draft.close();
        m_core.openEditor();
    };
    const auto canStop = [this] {
        return m_importer.isReading() || m_core.dealer.isDealing() || m_mode->isBusy() || !m_shell.notices.isHidden();
    };
    m_bindings.insert({
        {Command::NewGame, {[this] { m_core.dealAgain(); }}},
        {Command::ChooseGame, {[this] { (new NewGameDialog(m_core, this))->open(); }}},
        {Command::Levels, {[this] { (new LevelPicker(m_core, this))->open(); }}},
        {Command::Daily, {[this] { m_core.playDaily(); }}},
        {Command::Statistics, {[this] { (new StatisticsDialog(m_core.profile, m_core.today(), this))->open(); }}},
        {Command::Quit, {[this] { close(); }}},
        {Command::Editor, {switchEditor, {}, [this] { return m_core.draft.isOpen(); }}},
        {Command::Stop, {[this] { stopSomething(); }, canStop}},
        {Command::ShowClock, toggle(&Settings::clockShown)},
        {Command::ReduceMotion, toggle(&Settings::reducedMotion)},
        {Command::HowToPlay, {[this] { HelpDialog::howToPlay(this)->open(); }}},
        {Command::Keys, {[this] { HelpDialog::keys(m_commands, this)->open(); }}},
        {Command::About, {[this] { HelpDialog::about(this)->open(); }}},
    });
}

void MainWindow::bindFileCommands()
{
    const auto hasAnswer = [this] {
        return m_mode->analysis().solution().plan || m_mode->analysis().solution().witness;
    };
    const auto isPack = [this] {
        return m_mode == m_play && (hasNeighbour(m_core.session.game(), 1) || hasNeighbour(m_core.session.game(), -1));
    };
    m_bindings.insert({
        {Command::Import, {[this] { m_importer.chooseFile(); }}},
        {Command::Paste, {[this] { m_importer.openData(QApplication::clipboard()->mimeData()); }}},
        {Command::Copy, {[this] { m_exporter.copyBoard(m_mode->subject()); }}},
        {Command::CopyPlan, {[this] { m_exporter.copyPlan(m_mode->subject()); }, hasAnswer}},
        {Command::Export, {[this] { m_exporter.exportBoard(m_mode->subject()); }}},
        {Command::ExportPack, {[this] { m_exporter.exportPack(m_mode->subject()); }, isPack}},
        {Command::ExportPlan, {[this] { m_exporter.exportPlan(m_mode->subject()); }, hasAnswer}},
        {Command::AddToPack, {[this] { m_exporter.addToPack(m_mode->subject()); }}},
        {Command::SaveWorksheet, {[this] { m_printer.saveAsPdf(m_mode->subject()); }}},
        {Command::PrintWorksheet, {[this] { m_printer.print(m_mode->subject()); }}},
    });
    const auto notePlanGiven = [this] { m_mode->notePlanGiven(); };
    connect(&m_exporter, &Exporter::planGiven, this, notePlanGiven);
    connect(&m_printer, &WorksheetPrinter::planGiven, this, notePlanGiven);
}

void MainWindow::followCore()
{
    connect(&m_core.profile, &Profile::settingsChanged, this, &MainWindow::applySettings);
    connect(&m_core.profile, &Profile::problemArose, this, &MainWindow::showProblems);
    connect(&m_core.draft, &Draft::changed, this, &MainWindow::showMode);
    connect(&m_presence, &Presence::changed, this, &MainWindow::notePresence);
    connect(&m_core.session, &Session::replaced, this, [this] {
        m_shell.notices.clearTold();
        if (m_core.draft.isOpen())
            m_core.draft.close();
    });
    connect(&m_core.dealer, &Dealer::failed, this, [this](const QString &cause) {
        if (!findChild<NewGameDialog *>()) // which says so itself
            m_shell.notices.tell(cause);
    });
    connect(&m_shell.status, &StatusLine::flashed, this,
            [this](const QString &text) { m_mode->board().announce(text); });
    connect(&m_shell.notices, &NoticeBar::changed, this, [this] {
        m_commands.refresh();
        if (!m_shell.notices.isHidden())
            m_mode->board().announce(m_shell.notices.text());
    });
}

void MainWindow::applySettings()
{
    const Settings &settings = m_core.profile.settings();
    applyLanguage(settings.language);
    if (std::exchange(m_theme, settings.theme) != settings.theme)
        applyTheme(settings.theme);
    if (m_mode) {
        m_mode->board().setAnimated(!settings.reducedMotion);
        m_mode->refresh();
    }
}

void MainWindow::showMode()
{
    if (m_core.draft.isOpen() && !m_edit) {
        m_edit = new EditMode(m_shell);
        m_pages->addWidget(m_edit);
    }
    Mode *wanted = m_core.draft.isOpen() ? static_cast<Mode *>(m_edit) : m_play;
    if (wanted == m_mode)
        return;
    if (Mode *left = std::exchange(m_mode, wanted))
        left->setActive(false);
    m_pages->setCurrentWidget(m_mode);
    m_commands.use({&m_mode->bindings(), &m_bindings});
    m_mode->board().setAnimated(!m_core.profile.settings().reducedMotion);
    m_mode->setActive(true);
    m_mode->takeFocus();
    notePresence();
}

void MainWindow::showProblems()
{
    for (const QStringList problems = m_core.profile.takeProblems(); const QString &problem : problems)
        m_shell.notices.warn(problem);
}

void MainWindow::notePresence()
{
    m_core.session.setPlayerPresent(m_presence.isPresent() && m_mode == m_play);
}

void MainWindow::stopSomething()
{
    if (m_importer.isReading())
        m_importer.cancel();
    else if (m_core.dealer.isDealing())
        m_core.dealer.cancel();
    else if (m_mode->isBusy())
        m_mode->stop();
    else
        m_shell.notices.dismiss();
}

} // namespace fliptile
