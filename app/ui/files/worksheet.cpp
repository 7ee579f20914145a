#include "ui/files/worksheet.h"

#include "ui/files/pictures.h"
#include "ui/texts.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace fliptile {

namespace {

constexpr int across = 2;
constexpr int down = 3;
constexpr int perPage = across * down;

/// The page is laid out as if it were this many units wide, which is fine enough for whole-number font sizes.
constexpr qreal pageWidth = 2100;
constexpr qreal margin = 110;
constexpr qreal gutter = 70;
constexpr qreal headingSize = 56;
constexpr qreal cardTextSize = 40;

/// A puzzle that is not proven in this time is printed with its best plan so far, and says so.
constexpr std::chrono::seconds timePerPuzzle(30);

QRectF placeOnPage(const QRectF &body, int place)
{
    const QSizeF size((body.width() + gutter) / across - gutter, (body.height() + gutter) / down - gutter);
    const int row = place / across;
    return {body.topLeft() + QPointF(place % across * (size.width() + gutter), row * (size.height() + gutter)), size};
}

} // namespace

bool Worksheet::print(QPagedPaintDevice &device, const Pack &pack, const QString &title, const std::stop_token &stop,
                      const std::function<void(int)> &onProgress)
{
    const int count = static_cast<int>(pack.puzzles.size());
    std::vector<Solution> solutions;
    for (int index = 0; index < count && !stop.stop_requested(); ++index) {
        onProgress(index);
        solutions.push_back(solve(pack.puzzles[index], {.timeLimit = timePerPuzzle}, stop));
    }
    QPainter painter;
    if (stop.stop_requested() || !painter.begin(&device))
        return false;

    const qreal scale = device.width() / pageWidth;
    painter.scale(scale, scale);
    const QRectF page(margin, margin, pageWidth - 2 * margin, device.height() / scale - 2 * margin);
    const QRectF body = page.adjusted(0, 3 * headingSize, 0, 0);
    const Theme &theme = Theme::paper();
    const int pages = (count + perPage - 1) / perPage;
    for (int number = 0; number < 2 * pages; ++number) {
        if (stop.stop_requested() || (number > 0 && !device.newPage()))
            return false;
        const bool isKey = number >= pages;
        const QString note =
            isKey ? tr("Press the ringed cells, in any order. Crosses mark why a board cannot be solved.")
                  : tr("Ring the cells to press. Par is the fewest presses that will do.");
        drawLine(painter, page, isKey ? tr("Answer key: %1").arg(title) : title, headingSize, true, theme.text);
        drawLine(painter, page.translated(0, 1.4 * headingSize),
                 Texts::joined({tr("Page %1 of %2").arg(number % pages + 1).arg(pages), note}), headingSize * 0.55,
                 false, theme.mutedText);
        for (int place = 0, index = number % pages * perPage; place < perPage && index < count; ++place, ++index) {
            const QString own = Texts::title(pack, index);
            const QString name = count == 1 ? title
                                 : pack.puzzles[index].title.empty()
                                     ? own
                                     : tr("%1. %2").arg(QString::number(index + 1), own);
            Card::of(name, pack.puzzles[index], solutions[index], isKey, theme)
                .paint(painter, placeOnPage(body, place), cardTextSize, theme);
        }
    }
    return painter.end();
}

} // namespace fliptile
