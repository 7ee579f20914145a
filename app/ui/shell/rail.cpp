#include "ui/shell/rail.h"

#include "ui/theme/theme.h"
#include "ui/widgets/labels.h"
#include "ui/words/language.h"

#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QVBoxLayout>

namespace fliptile {

namespace {

constexpr int iconSide = 20;
constexpr int pageCount = static_cast<int>(PageId::Progress) + 1;

/// In a square of iconSide.
QPainterPath iconOf(PageId page)
{
    QPainterPath path;
    const auto line = [&path](const QPolygonF &points) { path.addPolygon(points); };
    switch (page) {
    case PageId::Play:
        line({{5, 2}, {17, 10}, {5, 18}, {5, 2}});
        break;
    case PageId::Levels:
        for (const QPointF corner : {QPointF(2, 2), QPointF(12, 2), QPointF(2, 12), QPointF(12, 12)})
            path.addRect({corner, QSizeF(6, 6)});
        break;
    case PageId::Daily:
        path.addRoundedRect(2, 4, 16, 14, 2, 2);
        line({{2, 8}, {18, 8}});
        line({{6, 1.5}, {6, 5}});
        line({{14, 1.5}, {14, 5}});
        line({{7, 13}, {9, 15}, {13, 11}});
        break;
    case PageId::FreePlay:
        line({{10, 2}, {10, 18}});
        line({{2, 10}, {18, 10}});
        break;
    case PageId::Solve:
        path.addEllipse(2, 2, 12, 12);
        line({{12.5, 12.5}, {18, 18}});
        break;
    case PageId::Packs:
        path.addRect(2, 8, 16, 10);
        line({{4, 5}, {16, 5}});
        line({{6, 2}, {14, 2}});
        break;
    case PageId::Recent:
        path.addEllipse(2, 2, 16, 16);
        line({{10, 5.5}, {10, 10}, {13.5, 12}});
        break;
    case PageId::Progress:
        for (const QPointF top : {QPointF(3, 12), QPointF(7.7, 6), QPointF(12.3, 9), QPointF(17, 2)})
            line({top, {top.x(), 18}});
        break;
    }
    return path;
}

} // namespace

class Rail::Button : public QPushButton
{
public:
    explicit Button(PageId page) : m_page(page)
    {
        setCheckable(true);
        setAutoDefault(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFont(fontFor(LabelLook::Aside, font()));
        setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Maximum);
    }

    void setDotted(bool dotted)
    {
        m_dotted = dotted;
        update();
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        return {std::max(fontMetrics().horizontalAdvance(text()) + 12, 64), iconSide + fontMetrics().height() + 24};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return {sizeHint().width(), iconSide + 8}; }

protected:
    /// Which one is checked follows the page on show, and not the click.
    void nextCheckState() override {}

    void paintEvent(QPaintEvent *) override
    {
        const Theme &theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme.accent, 2) : isChecked() ? QPen(theme.line, 1) : QPen(Qt::NoPen));
        painter.setBrush(isChecked() || underMouse() ? theme.surface : Qt::transparent);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);

        // In a very low window the words give way to the icons.
        const int textHeight = height() >= iconSide + fontMetrics().height() + 4 ? fontMetrics().height() + 3 : 0;
        const int top = (height() - iconSide - textHeight) / 2 + 1;
        painter.setPen(isChecked() ? theme.text : theme.mutedText);
        if (textHeight > 0)
            painter.drawText(QRect(0, top + iconSide, width(), textHeight), Qt::AlignCenter, text());
        painter.translate((width() - iconSide) / 2.0, top);
        painter.strokePath(iconOf(m_page), QPen(isChecked() ? theme.accent : theme.mutedText, 1.6, Qt::SolidLine,
                                                Qt::RoundCap, Qt::RoundJoin));
        if (m_dotted) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.star);
            painter.drawEllipse(QPointF(iconSide + 5, 2), 4, 4);
        }
    }

private:
    PageId m_page;
    bool m_dotted = false;
};

Rail::Rail()
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 8, 7, 8);
    column->setSpacing(2);
    for (int index = 0; index < pageCount; ++index) {
        const auto page = static_cast<PageId>(index);
        m_buttons.push_back(new Button(page));
        column->addWidget(m_buttons.back());
        connect(m_buttons.back(), &QPushButton::clicked, this, [this, page] { emit chosen(page); });
    }
    column->addStretch();
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    keepTranslated(this, [this] { retranslate(); });
}

void Rail::setCurrent(PageId page)
{
    for (int index = 0; index < pageCount; ++index)
        m_buttons[index]->setChecked(index == static_cast<int>(page));
}

void Rail::setDailyWaiting(bool waiting)
{
    Button *daily = m_buttons[static_cast<int>(PageId::Daily)];
    daily->setDotted(waiting);
    daily->setAccessibleDescription(waiting ? tr("Today's puzzle is waiting") : QString());
}

void Rail::paintEvent(QPaintEvent *)
{
    const Theme &theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.window.darker(theme.window.lightness() < 128 ? 125 : 104));
    painter.fillRect(width() - 1, 0, 1, height(), theme.line);
}

void Rail::retranslate()
{
    const std::array<QString, pageCount> names{tr("Play", "the page"), tr("Levels"),  tr("Daily"),
                                               tr("Free play"),        tr("Solve"),   tr("Packs"),
                                               tr("Recent"),           tr("Progress")};
    for (int index = 0; index < pageCount; ++index)
        m_buttons[index]->setText(names[index]);
}

} // namespace fliptile
