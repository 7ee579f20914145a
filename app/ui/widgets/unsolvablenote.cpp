#include "ui/widgets/unsolvablenote.h"

#include "geometry/geometry.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/words/texts.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace fliptile {

UnsolvableNote::UnsolvableNote()
    : m_explanation(named(PlainLabel::wrapped(), "unsolvable")),
      m_fix(named(PlainLabel::wrapped(), "fix")),
      m_repair(named(new QPushButton, "repair"))
{
    m_explanation->setForegroundRole(QPalette::BrightText);
    m_repair->setFocusPolicy(Qt::TabFocus);
    m_repair->setAutoDefault(true);
    connect(m_repair, &QPushButton::clicked, this, &UnsolvableNote::repairAccepted);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_explanation);
    column->addWidget(m_fix);
    column->addWidget(m_repair, 0, Qt::AlignLeft);
    hide();
}

void UnsolvableNote::present(const Analysis &analysis)
{
    setVisible(analysis.solution().witness().has_value());
    if (!analysis.solution().witness())
        return;
    m_explanation->setText(Texts::witness(analysis.puzzle(), *analysis.solution().witness()));

    const Puzzle before = analysis.puzzle().beforeCounting();
    const Size boardSize = before.board.size();
    const std::optional<Puzzle> &repaired = analysis.repaired();
    int changes = 0;
    Cell last;
    for (int index = 0; repaired && index < boardSize.cellCount(); ++index) {
        const Cell cell = boardSize.cellAt(index);
        if (repaired->board.at(cell) != before.board.at(cell)
            || (before.rules.numbers.contains(cell)
                && repaired->rules.numbers.at(cell) != before.rules.numbers.at(cell))) {
            ++changes;
            last = cell;
        }
    }
    m_repair->setEnabled(changes > 0);
    m_repair->setText(tr("Fix it"));
    m_fix->setText(changes == 0   ? tr("Looking for a fix…")
                   : changes == 1 ? tr("Changing %1 makes it solvable.").arg(Geometry::of(before).name(last))
                                  : tr("Changing %n cell(s) makes it solvable.", nullptr, changes));
    m_repair->setAccessibleDescription(m_fix->text());
}

} // namespace fliptile
