#include "ui/board/accessibleboard.h"

#include "ui/board/accessiblecell.h"
#include "ui/board/announcer.h"

#include <QAccessibleWidget>

#include <map>

namespace fliptile {

namespace {

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface
{
    Q_DECLARE_TR_FUNCTIONS(AccessibleBoard)

public:
    explicit AccessibleBoard(BoardWidget *board) : QAccessibleWidget(board, QAccessible::Table) {}
    ~AccessibleBoard() override
    {
        for (const auto &entry : m_cells)
            QAccessible::deleteAccessibleInterface(entry.second);
    }
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    /// The cells that a screen reader may have met. The rest of a board's million are never made.
    [[nodiscard]] std::vector<Cell> knownCells() const
    {
        std::vector<Cell> cells;
        for (const auto &entry : m_cells) {
            if (const Cell cell{entry.first.first, entry.first.second}; size().contains(cell))
                cells.push_back(cell);
        }
        return cells;
    }

    [[nodiscard]] QAccessibleInterface *cellAt(int row, int column) const override
    {
        if (!size().contains({row, column}))
            return nullptr;
        QAccessible::Id &id = m_cells[{row, column}];
        if (id == 0)
            id = QAccessible::registerAccessibleInterface(new AccessibleCell(board(), {row, column}));
        return QAccessible::accessibleInterface(id);
    }
    [[nodiscard]] int childCount() const override { return size().cellCount(); }
    [[nodiscard]] QAccessibleInterface *child(int index) const override { return at(size().cellAt(index)); }
    [[nodiscard]] QAccessibleInterface *childAt(int x, int y) const override
    {
        const std::optional<Cell> cell = board()->cellAt(board()->mapFromGlobal(QPointF(x, y)));
        return cell ? at(*cell) : nullptr;
    }
    [[nodiscard]] QAccessibleInterface *focusChild() const override
    {
        return board()->hasFocus() ? at(board()->cursorCell()) : nullptr;
    }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface *child) const override
    {
        const auto *cell = dynamic_cast<const AccessibleCell *>(child);
        if (!cell || !cell->isValid() || cell->table() != this)
            return -1;
        return size().indexOf({cell->rowIndex(), cell->columnIndex()});
    }
    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? tr("Board") : QAccessibleWidget::text(kind);
    }
    void *interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableInterface)
            return static_cast<QAccessibleTableInterface *>(this);
        return QAccessibleWidget::interface_cast(type);
    }

    [[nodiscard]] int rowCount() const override { return size().rows; }
    [[nodiscard]] int columnCount() const override { return size().columns; }
    [[nodiscard]] QString rowDescription(int row) const override
    {
        return geometry().hasRows() ? tr("Row %1").arg(row + 1) : QString();
    }
    [[nodiscard]] QString columnDescription(int column) const override
    {
        return geometry().tile() == Tile::Square ? tr("Column %1").arg(column + 1) : QString();
    }
    [[nodiscard]] QAccessibleInterface *caption() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface *summary() const override { return nullptr; }

    // A board has a cursor, but no selection.
    [[nodiscard]] int selectedCellCount() const override { return 0; }
    [[nodiscard]] int selectedRowCount() const override { return 0; }
    [[nodiscard]] int selectedColumnCount() const override { return 0; }
    [[nodiscard]] QList<QAccessibleInterface *> selectedCells() const override { return {}; }
    [[nodiscard]] QList<int> selectedRows() const override { return {}; }
    [[nodiscard]] QList<int> selectedColumns() const override { return {}; }
    [[nodiscard]] bool isRowSelected(int) const override { return false; }
    [[nodiscard]] bool isColumnSelected(int) const override { return false; }
    bool selectRow(int) override { return false; }
    bool selectColumn(int) override { return false; }
    bool unselectRow(int) override { return false; }
    bool unselectColumn(int) override { return false; }
    // A cell stands for a position and reads the scene afresh, so there is nothing to bring up to date.
    void modelChange(QAccessibleTableModelChangeEvent *) override {}

private:
    [[nodiscard]] BoardWidget *board() const { return static_cast<BoardWidget *>(widget()); }
    [[nodiscard]] const Geometry &geometry() const { return board()->scene().geometry; }
    [[nodiscard]] Size size() const { return board()->scene().board.size(); }
    [[nodiscard]] QAccessibleInterface *at(Cell cell) const { return cellAt(cell.row, cell.column); }

    mutable std::map<std::pair<int, int>, QAccessible::Id> m_cells;
};

const AccessibleBoard &tableOf(BoardWidget &board)
{
    return dynamic_cast<const AccessibleBoard &>(*QAccessible::queryAccessibleInterface(&board));
}

void report(const AccessibleBoard &table, Cell cell, QAccessible::Event type)
{
    QAccessibleEvent event(table.cellAt(cell.row, cell.column), type);
    QAccessible::updateAccessibility(&event);
}

void install()
{
    // Qt ignores a factory that it already has.
    QAccessible::installFactory([](const QString &, QObject *object) -> QAccessibleInterface * {
        auto *board = qobject_cast<BoardWidget *>(object);
        return board ? new AccessibleBoard(board) : nullptr;
    });
}

void reportCursor(BoardWidget &board)
{
    if (board.hasFocus())
        report(tableOf(board), board.cursorCell(), QAccessible::Focus);
}

void reportChanges(BoardWidget &board, const Scene &before)
{
    const AccessibleBoard &table = tableOf(board);
    for (const Cell cell : table.knownCells()) {
        const Face was = before.faceAt(cell);
        const Face now = board.scene().faceAt(cell);
        if (was != now || before.decisions != board.scene().decisions
            || before.geometry.name(cell) != board.scene().geometry.name(cell))
            report(table, cell, QAccessible::NameChanged);
        if ((was.value != 0) != (now.value != 0)) {
            QAccessible::State changed;
            changed.checked = true;
            QAccessibleStateChangeEvent event(table.cellAt(cell.row, cell.column), changed);
            QAccessible::updateAccessibility(&event);
        }
    }
}

void reportReset(BoardWidget &board)
{
    const AccessibleBoard &table = tableOf(board);
    QAccessibleTableModelChangeEvent event(&board, QAccessibleTableModelChangeEvent::ModelReset);
    QAccessible::updateAccessibility(&event);
    // Screen readers keep the names that they have read, and Qt's bridge to them does not pass a reset on.
    for (const Cell cell : table.knownCells())
        report(table, cell, QAccessible::NameChanged);
    reportCursor(board);
}

} // namespace

void makeAccessible(BoardWidget &board)
{
    install();
    QObject::connect(&board, &BoardWidget::sceneStarted, &board, [&board] { reportReset(board); });
    QObject::connect(&board, &BoardWidget::sceneChanged, &board,
                     [&board](const Scene &before) { reportChanges(board, before); });
    // Queued, because setFocus() reports the table itself last, and a screen reader would stop at that.
    QObject::connect(
        &board, &BoardWidget::cursorPlaced, &board, [&board] { reportCursor(board); }, Qt::QueuedConnection);
    QObject::connect(&board, &BoardWidget::announced, &board,
                     [&board](const QString &text) { announceFrom(board, text); });
}

} // namespace fliptile
