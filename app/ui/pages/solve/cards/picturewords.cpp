#include "ui/pages/solve/cards/picturewords.h"

#include "geometry/geometry.h"
#include "ui/picture/overlay.h"
#include "ui/words/texts.h"

#include <QIcon>
#include <QPainter>

namespace fliptile {

QString PictureWords::prompt(const SolveParts &parts)
{
    if (const std::optional<Offer> &offer = parts.tracer.offer())
        return aboutOffer(*offer);
    const Tracing *tracing = parts.draft.tracing().get();
    switch (tracing ? tracing->question() : Question::None) {
    case Question::Cells:
        return tracing->isClear
                   ? tr("Check each cell with a question mark, and click it if it is wrong. Then confirm them.")
                   : tr("Check every cell against its small mark, and click those that are wrong. Then confirm them.");
    case Question::States:
        return tr(
            "Click each light, and again for its state, as the game numbers them. Then say how many states there are.");
    case Question::Press:
    case Question::PressedCell:
        return aboutLearning(parts);
    case Question::Goal:
        return tracing->grid ? tr("If the small marks match the cells, choose the colour that they must all become.")
                             : tr("Choose the state that all the lights must reach.");
    case Question::Order:
        return tr("Click the colours in the order in which a press goes through them, or learn the rule.");
    case Question::Rule:
        return tracing->isRuleInDoubt ? tr("The game has changed in a way that the rule does not explain. Keep the "
                                           "rule if it still holds, or learn it.")
                                      : tr("Say what a press changes, or learn the rule.");
    case Question::None:
        break;
    }
    return {};
}

QString PictureWords::aboutOffer(const Offer &offer)
{
    return offer.grids.candidates.empty()
               ? tr("Click each light in the picture, and again for its state. Or place a grid.")
               : tr("Choose the frame that is the board. If none is, or its states are no colours, place the lights "
                    "yourself.");
}

QString PictureWords::aboutLearning(const SolveParts &parts)
{
    const Learning &learning = parts.draft.tracing()->learning.value();
    const Geometry geometry = Geometry::of(parts.draft.puzzle());
    if (learning.before) {
        const int changes = static_cast<int>(changesBetween(*learning.before, parts.draft.puzzle().board).size());
        return changes == 0 ? tr("Nothing has changed. If you did press a cell, click it here.")
                            : tr("%n cell(s) changed. Which one did you press? Click it here.", nullptr, changes);
    }
    const std::optional<Cell> next = parts.tracer.findings()->next;
    if (!next)
        return tr("This board is too large for links, and no named rule suits it.");
    return (parts.watcher.isWatching()
                ? tr("Press the framed cell in the other game: %1.")
                : tr("Press the framed cell in the other game: %1. Then paste or capture again."))
        .arg(geometry.name(*next));
}

QString PictureWords::heading(const SolveParts &parts)
{
    if (const std::optional<Offer> &offer = parts.tracer.offer())
        return offer->grids.candidates.empty() ? tr("No grid found") : tr("Which board?");
    switch (parts.draft.tracing() ? parts.draft.tracing()->question() : Question::None) {
    case Question::Cells:
        return tr("Check the cells");
    case Question::States:
        return tr("How many states?");
    case Question::Press:
    case Question::PressedCell:
        return tr("Learning the rule");
    case Question::Goal:
        return tr("Which goal?");
    case Question::Order:
        return tr("Which order?");
    case Question::Rule:
        return tr("Which rule?");
    case Question::None:
        break;
    }
    return {};
}

QString PictureWords::rule(const NamedRule &rule)
{
    switch (rule.kind) {
    case NamedRule::Kind::Neighbours:
        return tr("Its neighbours");
    case NamedRule::Kind::Row:
        return tr("A row, in the order placed");
    case NamedRule::Kind::Ring:
        return tr("A ring, in the order placed");
    case NamedRule::Kind::Shape:
        break;
    }
    const QString shape = Texts::shape(rule.rules.shape);
    return rule.rules.wrap ? tr("%1, with wrapped edges").arg(shape) : shape;
}

QString PictureWords::color(const Traced &traced, int color)
{
    if (!traced.tracing.grid)
        return QString::number(color + 1);
    const Puzzle &puzzle = traced.puzzle;
    const QString name = Texts::color(color, puzzle.rules.colors);
    for (int index = 0; index < puzzle.board.size().cellCount(); ++index) {
        if (const Cell cell = puzzle.board.size().cellAt(index);
            puzzle.rules.hasLight(cell) && puzzle.board.at(cell) == color)
            return tr("%1, like %2").arg(name, Geometry::of(puzzle).name(cell));
    }
    return tr("%1, which no cell shows").arg(name);
}

QIcon PictureWords::swatch(const QImage &look, int color, int colors)
{
    constexpr int side = 96;
    QPixmap picture(side, side);
    picture.fill(Qt::gray);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont font = painter.font();
    font.setPixelSize(side * 2 / 3);
    painter.setFont(font);
    if (look.isNull())
        painter.drawText(QRect(0, 0, side * 3 / 4, side * 3 / 4), Qt::AlignCenter, QStringLiteral("?"));
    else
        painter.drawImage(picture.rect(), look);
    painter.setPen(QPen(Qt::gray, 4));
    painter.drawRect(picture.rect());
    drawChip(painter, QRectF(0.62 * side, 0.62 * side, 0.38 * side, 0.38 * side), color, colors);
    painter.end();
    return picture;
}

} // namespace fliptile
