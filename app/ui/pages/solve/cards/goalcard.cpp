#include "ui/pages/solve/cards/goalcard.h"

#include "game/editor/pictureedits.h"
#include "ui/pages/solve/cards/picturewords.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flowlayout.h"

#include <numeric>

namespace fliptile {

GoalCard::GoalCard(const SolveParts &parts)
    : CardFrame("goalCard"), m_parts(parts), m_alike(newButton("goalAlike", this, [this] { chooseGoal({}); }))
{
    auto *goals = new FlowLayout;
    content().addLayout(goals);
    m_orderText = addText("aboutOrder");
    auto *steps = new FlowLayout;
    content().addLayout(steps);
    for (int place = 0; place < mostColors; ++place) {
        goals->addWidget(m_goals[place] =
                             newButton("goalColor", this, [this, place] { chooseGoal(m_colors.at(place)); }));
        steps->addWidget(m_steps[place] =
                             newButton("orderColor", this, [this, place] { chooseNext(m_colors.at(place)); }));
        m_goals[place]->setCheckable(true);
        m_goals[place]->setIconSize(QSize(2, 2) * fontMetrics().height());
        m_steps[place]->setIconSize(QSize(1, 1) * (1.5 * fontMetrics().height()));
    }
    m_alike->setCheckable(true);
    m_alike->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    goals->addWidget(m_alike);
    connect(&parts.draft, &Draft::changed, this, [this] { m_clicked.clear(); });
}

void GoalCard::refresh()
{
    const Traced traced = m_parts.tracer.traced();
    const Tracing &tracing = traced.tracing;
    const int colors = traced.puzzle.rules.colors;
    const QList<QImage> swatches = tracing.grid ? swatchesOf(traced) : QList<QImage>();
    m_colors.resize(colors);
    std::iota(m_colors.begin(), m_colors.end(), 0);
    if (tracing.grid) {
        std::ranges::stable_sort(m_colors, {}, [&](int color) {
            const QColor look = tracing.palette.value(color);
            return look.isValid() ? qGray(look.rgb()) : 256;
        });
    }
    const QString question = tr("What must they all become?");
    setTitle(tr("2  %1").arg(question));
    const std::optional<int> goal = tracing.known.goal ? goalColorOf(traced.puzzle) : std::nullopt;
    const bool hasOrder = tracing.grid && colors > fewestColors;
    m_orderText->present(hasOrder ? tr("Click them in the order of the presses:") : QString());
    for (int place = 0; place < mostColors; ++place) {
        m_goals[place]->setVisible(place < colors);
        m_steps[place]->setVisible(place < colors && hasOrder);
        if (place >= colors)
            continue;
        const int color = m_colors[place];
        const QString name = PictureWords::color(traced, color);
        const QIcon icon = tracing.grid ? PictureWords::swatch(swatches[color], color, colors) : QIcon();
        m_goals[place]->setIcon(icon);
        m_goals[place]->setText(tracing.grid ? QString() : name);
        m_goals[place]->setAccessibleName(name);
        m_goals[place]->setAccessibleDescription(question);
        m_goals[place]->setChecked(goal == color);
        const auto clicked = std::ranges::find(m_clicked, color);
        const QString turn = clicked != m_clicked.end() ? QString::number(clicked - m_clicked.begin() + 1)
                             : m_clicked.empty() && tracing.known.order ? QString::number(color + 1)
                                                                        : QStringLiteral("?");
        m_steps[place]->setIcon(icon);
        m_steps[place]->setText(turn);
        m_steps[place]->setAccessibleName(tr("%1: %2").arg(turn, name));
        m_steps[place]->setAccessibleDescription(m_orderText->text());
    }
    m_alike->setText(tr("Alike"));
    m_alike->setAccessibleDescription(question);
    m_alike->setChecked(tracing.known.goal && traced.puzzle.goal == Goal::Either);
}

void GoalCard::chooseGoal(std::optional<int> color)
{
    m_parts.tracer.change(edits::withGoal(m_parts.tracer.traced(), color));
    refresh();
}

void GoalCard::chooseNext(int color)
{
    if (std::ranges::count(m_clicked, color) > 0)
        m_clicked.clear();
    m_clicked.push_back(color);
    // The last needs no click.
    if (m_clicked.size() + 1 == m_colors.size()) {
        std::vector<int> order = std::exchange(m_clicked, {});
        order.push_back(
            *std::ranges::find_if(m_colors, [&](int each) { return std::ranges::count(order, each) == 0; }));
        m_parts.tracer.change(edits::withOrder(m_parts.tracer.traced(), order));
    }
    refresh();
}

} // namespace fliptile
