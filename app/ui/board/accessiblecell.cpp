#include "ui/board/accessiblecell.h"

#include "ui/board/boardwidget.h"
#include "ui/words/texts.h"

namespace fliptile {

AccessibleCell::AccessibleCell(BoardWidget *board, Cell cell) : m_board(board), m_cell(cell) {}

QString AccessibleCell::describe(const QString &name, const Face &face, const QString &state)
{
    const auto colorName = [&face](int value) { return Texts::color(value, face.colors); };
    QStringList parts{name, face.isHole       ? tr("hole")
                            : face.isSwitch   ? tr("switch")
                            : state.isEmpty() ? colorName(face.value)
                                              : state};
    if (face.letter != 0)
        parts << (QChar::isUpper(face.letter) ? tr("clue %1") : tr("cell %1")).arg(QChar(face.letter));
    if (face.number)
        parts << tr("number %1").arg(*face.number);
    if (face.isBroken)
        parts << tr("cannot be met");
    if (face.timesPressed > 1)
        parts << tr("pressed %n time(s)", nullptr, face.timesPressed);
    else if (face.decision != Decision::Open)
        parts << (face.decision == Decision::Pressed ? tr("pressed") : tr("ruled out"));
    if (face.isToRuleOut)
        parts << tr("to be ruled out");
    if (face.wanted)
        parts << tr("the target has %1").arg(colorName(*face.wanted));
    if (face.isLocked)
        parts << tr("cannot be pressed");
    if (face.presses > 0)
        parts << (face.isNext ? tr("next press") : face.isAsked ? tr("ringed") : tr("in the plan"));
    if (face.presses > 1)
        parts << (face.presses == 2 ? tr("press twice") : tr("press %1 times").arg(face.presses));
    if (face.weight > 0)
        parts << (face.weight == 1   ? tr("crossed")
                  : face.weight == 2 ? tr("crossed twice")
                                     : tr("crossed %1 times").arg(face.weight));
    if (face.isMarked)
        parts << tr("framed");
    if (face.pencils > 0)
        parts << (face.pencils == 1   ? tr("pencilled")
                  : face.pencils == 2 ? tr("pencilled twice")
                                      : tr("pencilled %1 times").arg(face.pencils));
    if (face.becomes && face.becomes != face.value)
        parts << tr("would become %1").arg(colorName(*face.becomes));
    if (face.stencil) {
        const std::array directions{tr("up left"), tr("up"),        tr("up right"), tr("left"),      tr("itself"),
                                    tr("right"),   tr("down left"), tr("down"),     tr("down right")};
        QStringList reached;
        for (std::size_t bit = 0; bit < directions.size(); ++bit) {
            if ((*face.stencil >> bit & 1U) != 0)
                reached << directions[bit];
        }
        parts << (reached.isEmpty() ? tr("flips nothing") : tr("flips %1").arg(reached.join(tr(", "))));
    }
    return parts.join(tr(", "));
}

QString AccessibleCell::linksText() const
{
    const Scene &scene = m_board->scene();
    QStringList places;
    if (scene.decisions.size() == scene.board.size() && !scene.switches.contains(m_cell)) {
        for (const Cell cell : m_board->previewOf(m_cell)) {
            if (scene.decisions.about(cell) == Decision::Open)
                places << scene.geometry.title(cell);
        }
        return places.isEmpty() ? QString() : tr(", ") + tr("open cells that reach it: %1").arg(places.join(tr("; ")));
    }
    if (scene.links.empty())
        return {};
    for (const int place : scene.links[scene.board.size().indexOf(m_cell)])
        places << scene.geometry.title(scene.board.size().cellAt(place));
    return places.isEmpty() ? QString() : tr(", ") + tr("changes %1").arg(places.join(tr("; ")));
}

bool AccessibleCell::isValid() const
{
    return m_board && m_board->scene().board.size().contains(m_cell);
}

QString AccessibleCell::text(QAccessible::Text kind) const
{
    if (isValid() && kind == QAccessible::Name)
        return describe(m_board->scene().geometry.title(m_cell), m_board->scene().faceAt(m_cell),
                        m_board->spokenState(m_cell))
               + linksText();
    if (isValid() && kind == QAccessible::Description && m_board->cursorCell() == m_cell)
        return m_board->announcement();
    return {};
}

QRect AccessibleCell::rect() const
{
    if (!isValid())
        return {};
    return m_board->rectOf(m_cell).toAlignedRect().translated(m_board->mapToGlobal(QPoint()));
}

QAccessible::State AccessibleCell::state() const
{
    QAccessible::State state;
    state.invalid = !isValid();
    if (state.invalid)
        return state;
    const bool isShown = m_board->scene().geometry.shows(m_cell);
    state.focusable = isShown;
    state.focused = m_board->hasFocus() && m_board->cursorCell() == m_cell;
    state.checkable = true;
    state.checked = m_board->scene().board.at(m_cell) != 0;
    state.invisible = !m_board->isVisible() || !isShown;
    state.offscreen = !m_board->rectOf(m_cell).intersects(m_board->rect());
    return state;
}

void *AccessibleCell::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableCellInterface)
        return static_cast<QAccessibleTableCellInterface *>(this);
    if (type == QAccessible::ActionInterface)
        return static_cast<QAccessibleActionInterface *>(this);
    return nullptr;
}

QAccessibleInterface *AccessibleCell::table() const
{
    return QAccessible::queryAccessibleInterface(m_board);
}

void AccessibleCell::doAction(const QString &name)
{
    if (!state().focusable || !actionNames().contains(name))
        return;
    m_board->setFocus();
    m_board->setCursorCell(m_cell);
    if (name == pressAction())
        emit m_board->chosen(m_cell);
}

QStringList AccessibleCell::keyBindingsForAction(const QString &name) const
{
    if (name != pressAction())
        return {};
    return {QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText)};
}

} // namespace fliptile
