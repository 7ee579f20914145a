#include "ui/pages/solve/besidegame.h"

#include "game/editor/pictureedits.h"
#include "geometry/geometry.h"
#include "ui/capture/screenregion.h"
#include "ui/pages/solve/cards/picturewords.h"
#include "ui/words/texts.h"

#include <QAction>

namespace fliptile {

BesideGame::BesideGame(QWidget &page, const Shell &shell, const SolveParts &parts)
    : QObject(&page), m_page(page), m_shell(shell), m_parts(parts)
{
    const auto finish = [this](const QString &cause) {
        if (cause.isEmpty())
            return watchIfPossible();
        closeCompanion();
        m_shell.notices.tell(tr("Nothing was captured. %1").arg(cause));
    };
    connect(&m_capturer, &Capturer::failed, this, finish);
    connect(&m_capturer, &Capturer::captured, this, [this, finish](const QImage &picture, std::optional<QRect> region) {
        m_shell.notices.clearTold();
        m_parts.tracer.open(picture, region, finish);
    });
    connect(&parts.watcher, &Watcher::changed, this, &BesideGame::changed);
}

BesideGame::~BesideGame()
{
    const QSignalBlocker quiet(this);
    m_parts.tracer.cancel();
    m_parts.watcher.stop();
}

void BesideGame::capture()
{
    // The watcher would see the picker's still, and the rest of the desktop is none of its business.
    m_parts.watcher.stop();
    m_capturer.capture(m_companion ? *m_companion : *m_page.window());
}

void BesideGame::openCompanion()
{
    if (!m_companion) {
        m_companion = std::make_unique<Companion>(m_shell.commands);
        connect(m_companion.get(), &Companion::closed, this, &BesideGame::closeCompanion);
        connect(&m_companion->board(), &BoardWidget::chosen, this, &BesideGame::cellChosen);
        if (const std::optional<QRect> region = m_parts.draft.tracing()->region)
            m_companion->move(placeBeside(*region, m_companion->size()));
    }
    watchIfPossible();
    emit changed();
    m_page.window()->showMinimized();
    m_companion->show();
    m_companion->activateWindow();
}

void BesideGame::closeCompanion()
{
    if (!m_companion)
        return;
    m_companion->hide();
    m_companion.release()->deleteLater();
    m_parts.watcher.stop();
    QWidget &window = *m_page.window();
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.activateWindow();
    emit changed();
}

void BesideGame::watchIfPossible()
{
    if (const TracingPointer &tracing = m_parts.draft.tracing(); m_companion && tracing && tracing->region)
        m_parts.watcher.start(frameOf);
}

void BesideGame::present(const Scene &scene, Backdrop backdrop, const Stepper *stepper, const QString &verdict)
{
    const Watcher &watcher = m_parts.watcher;
    PictureBoard &board = m_companion->board();
    const bool isLost = watcher.isWatching() && !watcher.seesBoard();
    Scene shown = scene;
    // The board may have changed out of sight.
    if (isLost) {
        shown.plan.reset();
        shown.nextCell.reset();
        shown.annotation = {};
    }
    shown.linksFrom.reset();
    backdrop.handling = Backdrop::Handling::Cells;
    backdrop.showsLinks = false;
    const std::vector<Cell> marks = shown.annotation.marks;
    const bool hasMoved = marks != board.scene().annotation.marks;
    board.present(std::move(shown), std::move(backdrop));
    if (hasMoved && !marks.empty())
        board.setCursorCell(marks.front());
    m_companion->present(watcher.isWatching() ? tr("Watching the game") : tr("Not watching"), watcher.isWatching(),
                         isLost ? tr("The board cannot be seen. Uncover it or, if it has moved, capture it again.")
                                : sentence(stepper, verdict),
                         choices(stepper));
}

QString BesideGame::sentence(const Stepper *stepper, const QString &verdict) const
{
    const std::optional<Cell> next = stepper ? stepper->nextCell() : std::nullopt;
    if (!next) {
        const QString asked = PictureWords::prompt(m_parts);
        return stepper || (asked.isEmpty() && m_parts.draft.puzzle().isSolved()) ? tr("The board is solved.")
               : asked.isEmpty()                                                 ? verdict
                                                                                 : asked;
    }
    QStringList lines{tr("Next: %1").arg(Geometry::of(stepper->start()).name(*next)),
                      tr("%n press(es) to go", nullptr, stepper->total() - stepper->made())};
    if (m_parts.watcher.hasSeenSlip())
        lines << tr("That was a slip, so the plan is new.");
    return lines.join(u'\n');
}

std::array<Companion::Choice, 2> BesideGame::choices(const Stepper *stepper)
{
    Tracer &tracer = m_parts.tracer;
    const auto command = [this](Command which, bool isOn) {
        return isOn ? std::function<void()>([action = m_shell.commands.action(which)] { action->trigger(); }) : nullptr;
    };
    const Companion::Choice again{tr("Capture again"), [this] { capture(); }};
    const Companion::Choice learn{tr("Learn the rule"), [&tracer] { tracer.setLearning(true); }};
    switch (m_parts.draft.tracing()->question()) {
    case Question::Cells:
        return {again,
                {tr("Confirm the cells"), [&tracer] { tracer.change(edits::withCellsConfirmed(tracer.traced())); }}};
    case Question::PressedCell:
        return {again,
                {tr("Skip this press"), [&tracer] { tracer.change(edits::withPressedCell(tracer.traced(), {})); }}};
    case Question::Rule:
        return {learn, {tr("Keep the rule"), [this, &tracer] {
                            tracer.change(edits::withRule(tracer.traced(), m_parts.draft.puzzle().rules));
                        }}};
    case Question::States:
    case Question::Goal:
    case Question::Order:
        return {Companion::Choice(), {tr("Answer…"), [this] { closeCompanion(); }}};
    case Question::Press:
    case Question::None:
        break;
    }
    if (!stepper || m_parts.watcher.isWatching())
        return {again, m_parts.draft.tracing()->learning ? Companion::Choice() : learn};
    return {{{tr("Back"), command(Command::Undo, stepper->made() > 0)},
             {tr("Next"), command(Command::PlayNext, stepper->nextCell().has_value())}}};
}

} // namespace fliptile
