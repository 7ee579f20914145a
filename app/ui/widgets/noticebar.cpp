#include "ui/widgets/noticebar.h"

#include "ui/language.h"
#include "ui/look/theme.h"
#include "ui/widgets/labels.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace fliptile {

NoticeBar::NoticeBar() : m_label(PlainLabel::wrapped()), m_close(new QPushButton)
{
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_label->setFocusPolicy(Qt::NoFocus);
    // A long path must not widen the window.
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    m_label->setSizePolicy(policy);
    m_close->setFocusPolicy(Qt::TabFocus);
    m_close->setAutoDefault(true);
    connect(m_close, &QPushButton::clicked, this, &NoticeBar::dismiss);
    keepTranslated(this, [this] { m_close->setText(tr("Dismiss")); });

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(20, 8, 12, 9);
    row->addWidget(m_label, 1);
    row->addWidget(m_close);
    hide();
}

void NoticeBar::tell(const QString &text)
{
    m_told = text;
    refresh();
}

void NoticeBar::warn(const QString &text)
{
    m_warnings << text;
    refresh();
}

void NoticeBar::withdraw(const QString &warning)
{
    m_warnings.removeAll(warning);
    refresh();
}

void NoticeBar::clearTold()
{
    if (!m_told.isEmpty())
        tell({});
}

void NoticeBar::dismiss()
{
    m_warnings.clear();
    tell({});
}

QString NoticeBar::text() const
{
    return m_label->text();
}

void NoticeBar::paintEvent(QPaintEvent *)
{
    const Theme &theme = currentTheme();
    QPainter painter(this);
    painter.fillRect(rect(), theme.surface);
    painter.fillRect(0, height() - 1, width(), 1, theme.line);
    painter.fillRect(0, 0, 5, height(), theme.warning);
}

void NoticeBar::refresh()
{
    QStringList lines = m_warnings;
    if (!m_told.isEmpty())
        lines << m_told;
    m_label->setText(lines.join(u'\n'));
    setVisible(!lines.isEmpty());
    emit changed();
}

} // namespace fliptile
