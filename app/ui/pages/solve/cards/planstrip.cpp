#include "ui/pages/solve/cards/planstrip.h"

#include "ui/widgets/boardpicture.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/words/texts.h"

#include <QBoxLayout>

namespace fliptile {

namespace {

QString spokenPlan(const Plan &plan, const Geometry &geometry)
{
    constexpr int mostSpoken = 40;
    QStringList places;
    for (int index = 0; index < plan.size().cellCount() && places.size() < mostSpoken; ++index) {
        for (int times = 0; times < plan.values()[index]; ++times)
            places << geometry.title(plan.size().cellAt(index));
    }
    return Texts::joined(QStringList{PlanStrip::tr("%n press(es)", nullptr, plan.presses())} + places);
}

} // namespace

PlanStrip::PlanStrip(const char *name)
    : m_back(new LinkButton("previousPlans", this, [this] { turnTo(m_first - shown); })),
      m_place(new PlainLabel({}, LabelLook::Aside)),
      m_on(new LinkButton("nextPlans", this, [this] { turnTo(m_first + shown); }))
{
    constexpr int pictureSide = 140;
    setObjectName(name);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto *pictures = new FlowLayout;
    column->addLayout(pictures);
    for (BoardPicture *&picture : m_pictures) {
        picture = named(new BoardPicture(pictureSide), "planPicture");
        pictures->addWidget(picture);
    }
    auto *buttons = new QHBoxLayout;
    column->addLayout(buttons);
    buttons->addWidget(m_back);
    buttons->addWidget(m_place, 1, Qt::AlignHCenter);
    buttons->addWidget(m_on);
}

void PlanStrip::present(int count, std::function<Plan(int)> planAt, const Puzzle &puzzle)
{
    m_planAt = std::move(planAt);
    m_puzzle = count > 0 ? puzzle : Puzzle();
    setVisible(count > 0);
    turnTo(std::exchange(m_count, count) == count ? m_first : 0);
}

void PlanStrip::turnTo(int first)
{
    m_first = first;
    for (int place = 0; place < shown; ++place) {
        if (first + place < m_count) {
            const Plan plan = m_planAt(first + place);
            const Scene scene = BoardPicture::sceneOf(plan, m_puzzle);
            m_pictures[place]->present(scene, spokenPlan(plan, scene.geometry));
        } else {
            m_pictures[place]->present({});
        }
    }
    m_back->setText(tr("Previous"));
    m_on->setText(tr("Next"));
    m_place->present(m_count > shown
                         ? tr("%1–%2 of %3").arg(first + 1).arg(std::min(first + shown, m_count)).arg(m_count)
                         : QString());
    m_back->setVisible(m_count > shown);
    m_on->setVisible(m_count > shown);
    m_back->setEnabled(first > 0);
    m_on->setEnabled(first + shown < m_count);
}

} // namespace fliptile
