#include "ui/mainwindow.h"

#include "game/play/puzzleorder.h"
#include "ui/dialogs/helpdialog.h"
#include "ui/menus.h"
#include "ui/pages/browse/dailypage.h"
#include "ui/pages/browse/freeplaypage.h"
#include "ui/pages/browse/levelspage.h"
#include "ui/pages/browse/progresspage.h"
#include "ui/pages/packs/packspage.h"
#include "ui/pages/play/playpage.h"
#include "ui/pages/recent/recentpage.h"
#include "ui/pages/solve/solvepage.h"
#include "ui/shell/fileopenwatcher.h"
#include "ui/widgets/labels.h"
#include "ui/words/language.h"
#include "ui/words/texts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDropEvent>
#include <QScreen>

namespace fliptile {

MainWindow::MainWindow(GameModel &model)
    : m_model(model),
      m_commands(*this),
      m_shell{m_commands, *new StatusLine(m_commands), *new NoticeBar},
      m_dialogs(*this, model.profile),
      m_writer(std::make_unique<FileWriter>(m_shell, this)),
      m_importer(m_shell, m_dialogs, model.launcher, model.tracer),
      m_exporter({m_shell, m_dialogs, *m_writer, model.helpRecorder}),
      m_packWriter({m_shell, m_dialogs, *m_writer, model.helpRecorder}, model.shelf),
      m_printer({m_shell, m_dialogs, *m_writer, model.helpRecorder}),
      m_idleWatcher(*this),
      m_dayWatcher(model.environment)
{
    applySettings();
    layOut();
    bindGameCommands();
    bindFileCommands();
    followModel();
    m_pages->open(model.draft.isOpen() ? PageId::Solve : PageId::Play);
    keepTranslated(this, [this] {
        m_commands.retranslate();
        page().refresh();
        m_pages->rebuild();
    });

    setAcceptDrops(true);
    connect(new FileOpenWatcher(this), &FileOpenWatcher::requested, this,
            [this](const QString &path) { present({path}); });
    restorePlace();
    showProblems();
}

MainWindow::~MainWindow()
{
    m_writer.reset();
    // The pages use members that would otherwise die first, and losing the focus makes them speak up.
    std::exchange(m_pages, nullptr)->deactivate();
    m_commands.use({});
    disconnect(&m_model.session, nullptr, this, nullptr);
    delete centralWidget();
}

void MainWindow::openFile(const QString &path)
{
    m_importer.playFile(path);
}

void MainWindow::present(const OpenRequest &request)
{
    if (request.content)
        m_importer.openBytes(*request.content);
    else if (!request.path.isEmpty())
        openFile(request.path);
    if (isVisible()) {
        setWindowState(windowState() & ~Qt::WindowMinimized);
        raise();
        activateWindow();
    }
    show();
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (!m_commands.triggerByPlace(*event))
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // Before anything is waited for, so that no stuck read can cost the last press.
    const bool isSaved = m_quitsUnsaved || m_model.autosave.saveNow();
    if (m_quitsUnsaved || (isSaved && !m_printer.isWorking()))
        return;
    event->ignore();
    askBeforeLoss(this, tr("Quit without saving?"),
                  isSaved ? tr("A worksheet is still being made. If you quit now, it is not finished.")
                          : tr("Your latest play could not be saved. If you quit now, it is lost."),
                  tr("Quit anyway"), [this] {
                      m_quitsUnsaved = true;
                      QTimer::singleShot(0, this, &QWidget::close);
                  });
}

bool MainWindow::event(QEvent *event)
{
    const bool handled = QMainWindow::event(event);
    if (!m_pages)
        return handled;
    switch (event->type()) {
    case QEvent::WindowStateChange:
    case QEvent::Move:
    case QEvent::Resize:
        if (isVisible())
            m_model.profile.setWindowGeometry(saveGeometry());
        break;
    case QEvent::ThemeChange:
        m_look.reset();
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
    auto *menus = new Menus(m_commands, m_model.profile);
    connect(menus, &Menus::recentFileChosen, &m_importer, &Importer::openFile);
    setMenuBar(menus);

    setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(newDivider());
    auto *row = new QHBoxLayout;
    column->addLayout(row);
    auto *beside = new QVBoxLayout;
    row->addLayout(beside, 1);
    beside->addWidget(&m_shell.notices);
    m_pages = new PageStack([this](PageId page) { return makePage(page); });
    beside->addWidget(m_pages, 1);
    beside->addWidget(&m_shell.status);
    m_rail = new Rail;
    row->insertWidget(0, m_rail);
    connect(m_rail, &Rail::chosen, this, &MainWindow::openPage);
    connect(m_pages, &PageStack::turned, this, &MainWindow::showPage);
}

void MainWindow::restorePlace()
{
    const bool restored = restoreGeometry(m_model.profile.settings().windowGeometry);
    if (isMaximized() || isFullScreen())
        return;
    // The screen, or its scale, may have changed since the place was saved. Room is left for the frame.
    const QRect room = screen()->availableGeometry();
    const QSize frame(8, 32);
    resize((restored ? size() : QSize(1020, 700)).boundedTo(room.size() - frame));
    if (restored && (geometry().bottom() > room.bottom() || geometry().right() > room.right()))
        move(room.center() - QRect(QPoint(), size() + frame).center());
}

void MainWindow::bindGameCommands()
{
    Profile &profile = m_model.profile;
    const auto toggle = [&profile](bool Settings::*setting) {
        const auto isOn = [&profile, setting] { return profile.settings().*setting; };
        return Binding{[&profile, setting, isOn] { profile.set(setting, !isOn()); }, {}, isOn};
    };
    const auto opens = [this](PageId page) { return Binding{[this, page] { openPage(page); }}; };
    const auto isEditing = [this] { return m_model.draft.isOpen(); };
    const auto canStop = [this] {
        return m_importer.isReading() || m_model.dealer.isDealing() || m_pages->browsePage() || page().isBusy()
               || !m_shell.notices.isHidden();
    };
    m_bindings.insert({
        {Command::NewGame, {[this] { m_model.launcher.dealAgain(); }}},
        {Command::Daily, {[this] { m_model.launcher.playDaily({m_model.launcher.today()}); }}},
        {Command::DailyLogic, {[this] {
             m_model.launcher.playDaily({m_model.launcher.today(), true});
         }}},
        {Command::ShowGame, opens(PageId::Play)},
        {Command::Levels, opens(PageId::Levels)},
        {Command::Calendar, opens(PageId::Daily)},
        {Command::ChooseGame, opens(PageId::FreePlay)},
        {Command::ShowPack, opens(PageId::Packs)},
        {Command::Recent, opens(PageId::Recent)},
        {Command::Statistics, opens(PageId::Progress)},
        {Command::Editor,
         {[this, isEditing] { isEditing() ? openPage(PageId::Play) : m_model.launcher.editBoard(); }, {}, isEditing}},
        {Command::Quit, {[this] { close(); }}},
        {Command::Stop, {[this] { stopSomething(); }, canStop}},
        {Command::PlainTiles, toggle(&Settings::plainTiles)},
        {Command::ShowClock, toggle(&Settings::clockShown)},
        {Command::ReduceMotion, toggle(&Settings::reducedMotion)},
        {Command::Sound, toggle(&Settings::soundOn)},
        {Command::HowToPlay, {[this] { HelpDialog::howToPlay(this)->open(); }}},
        {Command::Keys, {[this] { HelpDialog::keys(m_commands, this)->open(); }}},
        {Command::About, {[this] { HelpDialog::about(this)->open(); }}},
    });
}

void MainWindow::bindFileCommands()
{
    const auto hasAnswer = [this] {
        return page().analysis().solution().plan() || page().analysis().solution().witness();
    };
    // These would plan for a picture's board under a goal or a rule that is still a guess.
    const auto isNoGuess = [this] { return !m_model.draft.isOpen() || !m_model.draftAnalysis.waitsForAnswer(); };
    const auto isPack = [this] {
        return m_pages->current() != PageId::Solve
               && (hasNeighbour(m_model.session.game(), 1) || hasNeighbour(m_model.session.game(), -1));
    };
    m_bindings.insert({
        {Command::Import, {[this] { m_importer.chooseFile(); }}},
        {Command::Paste, {[this] { m_importer.openData(QApplication::clipboard()->mimeData()); }}},
        {Command::Copy, {[this] { m_exporter.copyBoard(page().exportable()); }}},
        {Command::CopyPlan, {[this] { m_exporter.copyPlan(page().exportable()); }, hasAnswer}},
        {Command::Export, {[this] { m_exporter.exportBoard(page().exportable()); }}},
        {Command::ExportPack, {[this] { m_exporter.exportPack(page().exportable()); }, isPack}},
        {Command::ExportPlan, {[this] { m_exporter.exportPlan(page().exportable()); }, hasAnswer}},
        {Command::AddToPack, {[this] { m_packWriter.addToPack(page().exportable().position); }, isNoGuess}},
        {Command::CopyPuzzleForChat, {[this] { m_exporter.copyPuzzleForChat(page().exportable()); }, isNoGuess}},
        {Command::CopyPackForChat, {[this] { m_exporter.copyPackForChat(page().exportable()); }, isPack}},
        {Command::SaveWorksheet, {[this] { m_printer.saveAsPdf(page().exportable()); }, isNoGuess}},
        {Command::PrintWorksheet, {[this] { m_printer.print(page().exportable()); }, isNoGuess}},
    });
}

void MainWindow::followModel()
{
    connect(&m_model.profile, &Profile::settingsChanged, this, &MainWindow::applySettings);
    connect(m_commands.action(Command::Sound), &QAction::triggered, this,
            [this] { m_shell.status.flash(m_model.profile.settings().soundOn ? tr("Sound on") : tr("Sound off")); });
    connect(&m_model.autosave, &Autosave::finished, this, &MainWindow::showProblems);
    connect(&m_model.profile, &Profile::progressChanged, this, [this] {
        m_pages->rebuild();
        notePresence();
    });
    connect(&m_model.draft, &Draft::changed, this, [this] {
        if (m_model.draft.isOpen())
            m_pages->open(PageId::Solve);
        else if (m_pages->current() == PageId::Solve)
            m_pages->open(PageId::Play);
    });
    connect(&m_idleWatcher, &IdleWatcher::changed, this, &MainWindow::notePresence);
    connect(&m_idleWatcher, &IdleWatcher::changed, &m_dayWatcher, &DayWatcher::check);
    connect(&m_dayWatcher, &DayWatcher::changed, this, [this] {
        if (!m_pages)
            return;
        if (m_pages->current() == PageId::Daily || m_pages->current() == PageId::Progress)
            m_pages->rebuild();
        page().refresh();
        notePresence();
    });
    connect(&m_model.session, &Session::chosen, this, [this] {
        m_shell.notices.clearTold();
        openPage(PageId::Play);
    });
    connect(&m_model.dealer, &Dealer::failed, this, [this](const QString &cause) {
        if (m_pages->current() != PageId::FreePlay) // which says so itself
            m_shell.notices.tell(cause);
    });
    connect(&m_shell.status, &StatusLine::flashed, this,
            [this](const QString &text) { page().board().announce(text); });
    connect(&m_shell.notices, &NoticeBar::changed, this, [this] {
        m_commands.refresh();
        if (!m_shell.notices.isHidden())
            page().board().announce(m_shell.notices.text());
    });
}

void MainWindow::applySettings()
{
    const Settings &settings = m_model.profile.settings();
    applyLanguage(settings.language);
    const std::pair look(settings.theme, settings.plainTiles);
    const bool looksNew = std::exchange(m_look, look) != look;
    if (looksNew)
        applyTheme(settings.theme, settings.plainTiles);
    if (!m_pages)
        return;
    page().board().setAnimated(!settings.reducedMotion);
    page().refresh();
    if (looksNew)
        m_pages->rebuild();
}

QWidget *MainWindow::makePage(PageId page)
{
    GameModel &model = m_model;
    switch (page) {
    case PageId::Play:
        return new PlayPage(m_shell, {model.session, model.onShow, model.hints, model.steps, model.helpRecorder,
                                      model.explanations, model.lessons, model.profile, model.launcher});
    case PageId::Solve:
        return new SolvePage(m_shell, {model.draft, model.draftAnalysis, model.tracer, model.watcher, model.launcher,
                                       model.packDrawing});
    case PageId::Levels:
        return new LevelsPage(model.session, model.profile);
    case PageId::Daily:
        return new DailyPage(model.profile.progress(), model.launcher);
    case PageId::FreePlay:
        return new FreePlayPage(model.dealer, model.profile.settings().recipe, model.environment.pickSeed);
    case PageId::Packs:
        return new PacksPage({m_shell, model.store, model.shelf, model.packDrawing, model.launcher, model.profile,
                              m_exporter, m_packWriter, m_printer, model.environment.pickSeed});
    case PageId::Recent:
        return new RecentPage(m_shell, model.store, model.profile.progress(), [this](const WorkId &id) { reopen(id); });
    case PageId::Progress:
        break;
    }
    return new ProgressPage(model.profile, model.launcher);
}

void MainWindow::openPage(PageId page)
{
    // The Solve page is on show exactly while the draft is open, which is saved with the games.
    if (page == PageId::Solve) {
        if (!m_model.draft.isOpen())
            m_model.launcher.openDraft();
        return;
    }
    if (page != PageId::Play)
        m_model.hints.stopPlayback();
    m_pages->open(page);
    if (m_model.draft.isOpen())
        m_model.draft.close();
}

void MainWindow::reopen(const WorkId &id)
{
    if (!id.startsWith(ShelvedPack::kind))
        return m_model.launcher.reopen(id);
    if (const ShelvedPack *shelved = m_model.shelf.find(id)) {
        m_model.shelf.turnTo(id, shelved->place);
        openPage(PageId::Packs);
    }
}

void MainWindow::showPage()
{
    m_rail->setCurrent(m_pages->current().value_or(PageId::Play));
    page().board().setAnimated(!m_model.profile.settings().reducedMotion);
    if (const BrowsePage *browsed = m_pages->browsePage()) {
        m_commands.use({&browsed->bindings(), &m_bindings});
        m_shell.status.clear();
        setWindowTitle(Texts::windowTitle(browsed->title()));
    } else {
        m_commands.use({&page().bindings(), &m_bindings});
    }
    notePresence();
}

void MainWindow::showProblems()
{
    for (const QStringList problems = m_model.autosave.takeNews(); const QString &problem : problems)
        m_shell.notices.warn(problem);
    m_shell.notices.setStanding(m_model.autosave.obstacles());
}

void MainWindow::notePresence()
{
    if (!m_pages)
        return;
    m_model.onShow.setPlayerPresent(m_idleWatcher.isPresent() && m_pages->current() == PageId::Play);
    m_rail->setDailyWaiting(!m_model.profile.progress().isInStreak(m_model.launcher.today()));
}

void MainWindow::stopSomething()
{
    if (m_importer.isReading())
        m_importer.cancel();
    else if (m_model.dealer.isDealing())
        m_model.dealer.cancel();
    else if (!m_shell.notices.isHidden())
        m_shell.notices.dismiss();
    else if (m_pages->browsePage())
        openPage(PageId::Play);
    else
        page().stop();
}

} // namespace fliptile
