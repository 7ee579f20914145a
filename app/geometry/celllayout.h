#pragma once

#include "solver/puzzle/board.h"

#include <QList>
#include <QRectF>
#include <QString>

#include <memory>

namespace fliptile {

/// One way to lay cells out. Geometry, which is all that others see of it, states what each function answers.
class CellLayout
{
public:
    struct Names {
        QString inSentence;
        QString brief;
    };

    CellLayout() = default;
    virtual ~CellLayout() = default;
    Q_DISABLE_COPY_MOVE(CellLayout)

    /// Null if there is nothing more to show.
    [[nodiscard]] virtual std::shared_ptr<const CellLayout> withEveryPlace() const { return nullptr; }
    /// Of a place on the board.
    [[nodiscard]] virtual bool shows(Cell cell) const = 0;
    [[nodiscard]] virtual QRectF bounds() const = 0;
    [[nodiscard]] virtual QPointF centre(Cell cell) const = 0;
    [[nodiscard]] virtual std::optional<QPointF> tagOf(Cell /*cell*/) const { return std::nullopt; }
    /// Every place that is shown and has its centre in the area, and perhaps more.
    [[nodiscard]] virtual std::vector<Cell> centredIn(const QRectF &area) const = 0;
    /// By one step along one axis.
    [[nodiscard]] virtual Cell next(Cell from, int down, int right) const = 0;
    [[nodiscard]] virtual Names names(Cell cell) const = 0;
};

} // namespace fliptile
