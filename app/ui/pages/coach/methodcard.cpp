#include "ui/pages/coach/methodcard.h"

#include "game/advice/walkthroughs.h"
#include "game/play/puzzleorder.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/rowdiagram.h"
#include "ui/words/texts.h"

namespace fliptile {

MethodCard::MethodCard(Explanations &explanations, LessonRunner &lessons, const GameOnShow &onShow)
    : CardFrame("method"),
      m_explanations(explanations),
      m_lessons(lessons),
      m_onShow(onShow),
      m_free(new PlainLabel({}, LabelLook::Aside)),
      m_before(addText("methodText")),
      m_rows(named(new RowDiagram(true), "methodRows")),
      m_after(named(PlainLabel::wrapped(), "methodEnd")),
      m_unfold(new LinkButton("showMethod", this,
                              [this] {
                                  m_unfolded = true;
                                  refresh();
                              })),
      m_derive(new LinkButton("derive", this, [this] {
          const Puzzle &puzzle = m_onShow.game().start();
          if (const Method *method = m_explanations.methodFor(puzzle))
              m_lessons.open(methodWalkthrough(puzzle.board.size(), shownRows(*method)));
      }))
{
    addToHeading(m_free);
    addToHeading(m_unfold);
    content().addWidget(m_rows);
    content().addWidget(m_after);
    content().addWidget(m_derive, 0, Qt::AlignLeft);
}

void MethodCard::refresh()
{
    const Game &game = m_onShow.game();
    const Method *method = m_explanations.methodFor(game.start());
    setHidden(!method);
    if (!method)
        return;
    setTitle(tr("Method for %1").arg(Texts::size(game.start().board.size())));

    // Before chasing has been taught, the card would only puzzle a newcomer.
    const Chapter *chapter = chapterOf(m_onShow.subject());
    const bool folded = chapter && chapter->beforeChasing && !m_unfolded;
    m_unfold->setText(tr("Show"));
    m_unfold->setVisible(folded);
    m_free->present(folded ? QString() : tr("always free"));
    m_derive->setText(tr("How to work this out"));
    m_derive->setVisible(!folded && !m_lessons.lesson());
    if (folded) {
        m_before->hide();
        m_rows->hide();
        m_after->hide();
    } else {
        showRows(*method);
    }
}

void MethodCard::pointAt(Cell cell)
{
    // The line stays while the pointer is in the top row, where its cells are to be pressed.
    if (cell.row > 0 && std::exchange(m_column, cell.column) != cell.column && isWide())
        refresh();
}

std::span<const Method::Row> MethodCard::shownRows(const Method &method) const
{
    if (!isWide())
        return method.rows;
    const int column = std::min(m_column, m_onShow.game().start().board.size().columns - 1);
    const auto row = std::ranges::find(method.rows, column, &Method::Row::column);
    return {row, row == method.rows.end() ? row : std::next(row)};
}

bool MethodCard::isWide() const
{
    return m_onShow.game().start().board.size().columns > RowDiagram::mostColumns;
}

void MethodCard::showRows(const Method &method)
{
    const int columns = m_onShow.game().start().board.size().columns;
    std::vector<RowDiagram::Strips> lines;
    QStringList spoken;
    for (const Method::Row &row : shownRows(method)) {
        Line leftover(columns);
        leftover[row.column] = 1;
        lines.push_back({{leftover}, {row.top, RowDiagram::Strip::Kind::Presses}});
        spoken << tr("For a leftover in column %1, press these top cells: %2.")
                      .arg(QString::number(row.column + 1), columnsText(row.top, columns));
    }
    m_rows->present(isWide() ? decltype(lines)() : lines, spoken.join(u' '));

    const Goal::Kind goal = m_onShow.game().start().goal.kind();
    const QString chase = goal == Goal::Match
                              ? tr("Chase down: press below each cell that differs from the target, row by row.")
                          : goal == Goal::On ? tr("Chase down: press below each unlit cell, row by row.")
                                             : tr("Chase down: press below each lit cell, row by row.");
    const auto introduce = [&](const QString &rest) { m_before->present(chase + u' ' + rest); };
    if (method.rows.empty()) {
        introduce(
            tr("On this size that solves any board that can be solved, whatever you press in the top row first."));
        m_after->present({});
        return;
    }
    QStringList after;
    if (isWide()) {
        introduce(tr("Then point at each leftover."));
        after << (spoken.isEmpty() ? tr("A leftover in column %1 needs no press.").arg(std::min(m_column + 1, columns))
                                   : spoken.first());
    } else {
        introduce(tr("For each leftover in the bottom row, press these top cells:"));
        if (std::ssize(method.rows) < columns)
            after << tr("Ignore the other columns.");
        if (method.rows.size() > 1)
            after << tr("A top cell that comes up twice cancels.");
    }
    m_after->present((after << tr("Then chase again.")).join(u' '));
}

} // namespace fliptile
