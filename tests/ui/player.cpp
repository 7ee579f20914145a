#include "tests/ui/player.h"

#include "game/play/puzzleorder.h"
#include "ui/shell/noticebar.h"
#include "ui/theme/style.h"
#include "ui/widgets/choicerow.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QTest>

namespace fliptile::test {

namespace {

void require(bool condition, const QString &what)
{
    if (!condition)
        throw std::runtime_error(qPrintable("could not " + what));
}

/// Runs before each window is made.
Environment prepared(Machine &machine)
{
    [[maybe_unused]] static const bool once = [] {
        qputenv("LC_ALL", "C.UTF-8");
        qunsetenv("LANGUAGE");
        Style::install();
        return true;
    }();
    return machine.environment();
}

} // namespace

Player::Player() : Player(m_ownMachine) {}

Player::Player(Machine &shared) : m_machine(shared), m_model(prepared(shared)), m_window(m_model)
{
    // The screen of the tests is so small that the panel would be folded away.
    if (m_model.profile.settings().windowGeometry.isEmpty())
        m_window.resize(1020, 700);
    m_window.show();
    focusFront();
    settle();
}

Player::Player(const QString &board) : Player()
{
    paste(board);
    require(notice().isEmpty(), "paste the board: " + notice());
}

void Player::keys(const QString &sequence)
{
    for (const QStringList names = sequence.split(", "); const QString &name : names) {
        const QKeyCombination key = QKeySequence(name)[0];
        require(key.key() != Qt::Key_unknown, "type " + name);
        focusFront();
        QTest::keyClick(front()->windowHandle(), key.key(), key.keyboardModifiers());
    }
    focusFront();
}

QPoint Player::pointAt(Cell cell) const
{
    const QPointF centre = board().viewport().rectOf(cell).center();
    return board().mapTo(&m_window, QPoint(static_cast<int>(centre.x()), static_cast<int>(centre.y())));
}

void Player::click(Cell cell, Qt::MouseButton button)
{
    focusFront();
    QTest::mouseClick(m_window.windowHandle(), button, {}, pointAt(cell));
}

void Player::push(const QString &nameOrText)
{
    focusFront();
    for (const auto buttons = front()->findChildren<QAbstractButton *>(); QAbstractButton * button : buttons) {
        if (button->isVisible() && (button->objectName() == nameOrText || button->text() == nameOrText)) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            return focusFront();
        }
    }
    require(false, "find the button " + nameOrText);
}

void Player::choose(Command command)
{
    QAction *action = m_window.commands().action(command);
    require(action->isEnabled(), "choose " + action->text());
    action->trigger();
    focusFront();
}

void Player::chooseInMenu(const char *menuName, const QString &text)
{
    auto *menu = m_window.findChild<QMenu *>(menuName);
    emit menu->aboutToShow();
    for (const auto actions = menu->actions(); QAction * action : actions) {
        if (action->text().contains(text)) {
            action->trigger();
            return focusFront();
        }
    }
    require(false, "find the menu item " + text);
}

void Player::chooseInPopup(const QString &text)
{
    QWidget *popup = QApplication::activePopupWidget();
    require(popup != nullptr, "find an open menu");
    for (const auto actions = popup->findChildren<QAction *>(); QAction * action : actions) {
        if (action->text() == text) {
            action->trigger();
            popup->close();
            return focusFront();
        }
    }
    require(false, "find the menu item " + text);
}

void Player::pick(const char *chooser, const QString &text)
{
    if (const auto *row = find<ChoiceRow>(chooser)) {
        for (const auto buttons = row->findChildren<QAbstractButton *>("choice"); QAbstractButton * button : buttons) {
            if (button->isVisible() && button->accessibleName() == text)
                return QTest::mouseClick(button, Qt::LeftButton);
        }
        QTest::mouseClick(row->findChild<QAbstractButton *>("more"), Qt::LeftButton);
        return chooseInPopup(text);
    }
    auto *box = find<QComboBox>(chooser);
    require(box && box->isEnabled() && box->findText(text) >= 0, "pick " + text);
    const int steps = box->findText(text) - box->currentIndex();
    for (int step = 0; step < std::abs(steps); ++step)
        QTest::keyClick(box, steps > 0 ? Qt::Key_Down : Qt::Key_Up);
}

void Player::type(const char *field, const QString &text)
{
    QWidget *widget = find(field);
    require(widget != nullptr, QString("find the field ") + field);
    widget->setFocus();
    QTest::keySequence(widget, QKeySequence::SelectAll);
    QTest::keyClicks(widget, text);
    QTest::keyClick(widget, Qt::Key_Tab);
}

void Player::paste(const QString &text)
{
    QApplication::clipboard()->setText(text);
    keys("Ctrl+V");
    settle();
}

void Player::open(const QString &path)
{
    keys("Ctrl+O");
    chooseFile(path);
    settle();
}

void Player::settle()
{
    const auto *importer = m_window.findChild<Importer *>();
    require(eventually([&] {
                const Analysis &start = m_model.session.analysis().start();
                const Analysis &shown = m_window.page().analysis();
                const Analysis &explained = m_model.draft.isOpen() ? shown : start;
                return !importer->isReading() && !m_model.tracer.isReading() && !m_model.dealer.isDealing()
                       && !m_model.steps.isStudying() && shown.stage() != SearchStage::FirstLook
                       && start.stage() != SearchStage::FirstLook
                       && (!explained.solution().witness() || explained.repaired());
            }),
            "wait for the window to settle");
    focusFront();
}

void Player::chooseFile(const QString &path, const QString &typeStart)
{
    auto *chooser = qobject_cast<QFileDialog *>(dialog());
    require(chooser != nullptr, "find a file dialog");
    if (!typeStart.isEmpty()) {
        const QStringList matching = chooser->nameFilters().filter(typeStart);
        require(!matching.isEmpty(), "find the file type " + typeStart);
        pick("fileTypeCombo", matching.first());
    }
    auto *name = find<QLineEdit>("fileNameEdit");
    name->setText(path);
    static_cast<QDialog *>(chooser)->accept();
    finishWriting();
    focusFront();
}

void Player::finishWriting()
{
    const auto *writer = m_window.findChild<FileWriter *>();
    const auto *printer = m_window.findChild<WorksheetPrinter *>();
    require(eventually([=] { return !writer->isWriting() && !printer->isWorking(); }),
            "wait for the file to be written");
}

void Player::followLesson()
{
    for (int step = 0; find("lessonCard") && m_model.lessons.step(); ++step) {
        require(step < 200 && text("reaction").isEmpty(), "follow the lesson " + text("lessonCardTitle"));
        if (find("nextStep"))
            push("nextStep");
        else if (find("pressPencilled") && m_model.lessons.step()->action == LessonStep::Action::Press)
            push("pressPencilled");
        else if (const Annotation &shown = scene().annotation; !shown.labels.empty() && find("explainStep"))
            push("explainStep");
        else if (!shown.crosses.empty())
            click(shown.crosses.front(), Qt::RightButton);
        else
            click(m_model.lessons.awaited().at(0),
                  m_model.lessons.step()->action == LessonStep::Action::Pencil ? Qt::RightButton : Qt::LeftButton);
        focusFront();
    }
    settle();
}

void Player::playLevel(const char *id)
{
    m_model.session.visit(levelGame(campaign().indexOf(id).value()));
    settle();
}

void Player::followMarks()
{
    for (int step = 0; !hasWon(); ++step) {
        settle();
        require(scene().nextCell && step < 2 * scene().board.size().cellCount(), "follow the marks to a win");
        click(*scene().nextCell);
    }
    settle();
}

void Player::solveUnaided()
{
    const Plan plan = byFirstRows(scene().board).value();
    for (int index = 0; index < plan.size().cellCount(); ++index) {
        if (plan.values()[index] != 0)
            click(plan.size().cellAt(index));
    }
    settle();
}

QString Player::text(const char *label) const
{
    const auto *found = find<QLabel>(label);
    return found ? found->text() : QString();
}

QStringList Player::items(const char *list) const
{
    QStringList heard;
    const auto *view = find<QListView>(list);
    for (int row = 0; view && row < view->model()->rowCount(); ++row)
        heard << view->model()->index(row, 0).data(Qt::AccessibleTextRole).toString().simplified();
    return heard;
}

QString Player::notice() const
{
    const auto *bar = m_window.findChild<NoticeBar *>();
    return bar->isVisible() ? bar->text() : QString();
}

QDialog *Player::dialog() const
{
    return qobject_cast<QDialog *>(QApplication::activeModalWidget());
}

QWidget *Player::front() const
{
    QWidget *open = dialog();
    return open ? open : m_window.window();
}

QWidget *Player::findVisible(const char *name) const
{
    const auto named = front()->findChildren<QWidget *>(name);
    const auto found = std::find_if(named.begin(), named.end(), [](const QWidget *each) { return each->isVisible(); });
    return found == named.end() ? nullptr : *found;
}

void Player::focusFront()
{
    // With no window manager, nothing else hands the focus back when a dialog closes.
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // What is in front may change meanwhile, as when a dialog of progress comes and goes.
    require(eventually([this] {
                if (QApplication::activeWindow() == front() || !front()->isVisible())
                    return true;
                front()->activateWindow();
                return false;
            }),
            "activate the window");
}

QString contest(const char *picture)
{
    return contest(drawn(picture));
}

QString contest(const Board &board)
{
    const QString rows = QString::fromStdString(picture(board)).replace('/', '\n');
    return QString("%1 %2\n%3\n").arg(board.size().rows).arg(board.size().columns).arg(rows);
}

} // namespace fliptile::test
