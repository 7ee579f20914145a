#include "ui/pages/solve/companion.h"

#include "ui/board/accessibleboard.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/forms.h"
#include "ui/widgets/labels.h"
#include "ui/words/texts.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace fliptile {

Companion::Companion(const Commands &commands)
    : QWidget(nullptr, Qt::WindowStaysOnTopHint),
      m_state(named(new ElidedLabel(LabelLook::Strong), "watching")),
      m_board(new PictureBoard),
      m_text(named(PlainLabel::wrapped(), "nextPress")),
      m_close(newButton("closeCompanion", this, [this] { close(); }))
{
    setObjectName("companion");
    setAttribute(Qt::WA_QuitOnClose, false);
    for (const Command command : {Command::Paste, Command::Undo, Command::PlayNext})
        addAction(commands.action(command));
    makeAccessible(*m_board);
    m_board->setAnimated(false);
    m_text->setFixedHeight(3 * fontMetrics().lineSpacing() + 2);
    m_text->setAlignment(Qt::AlignTop);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + 10);
    auto *top = new QHBoxLayout;
    top->addWidget(m_state, 1);
    top->addWidget(m_close);
    column->addLayout(top);
    column->addWidget(m_board, 1);
    column->addWidget(m_text);
    auto *row = new QHBoxLayout;
    column->addLayout(row);
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        QPushButton *button = m_buttons[index] = newButton("companionChoice", this, [this, index] {
            const std::function<void()> choose = m_choices[index].choose;
            choose();
        });
        // The picture keeps its size, whichever buttons there are.
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        row->addWidget(button, 1);
    }
    resize(QSize(18, 25) * fontMetrics().height());
    m_board->setFocus();
}

void Companion::present(const QString &state, bool isWatching, const QString &text, std::array<Choice, 2> choices)
{
    const QString shownState = isWatching ? QStringLiteral("● ") + state : state;
    QStringList news;
    if (shownState != m_state->text())
        news << state;
    if (text != m_text->text())
        news << text;
    setWindowTitle(Texts::windowTitle(state));
    m_state->setText(shownState);
    m_state->setForegroundRole(isWatching ? QPalette::BrightText : QPalette::WindowText);
    m_text->setText(text);
    m_close->setText(tr("Close"));
    m_choices = std::move(choices);
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setText(m_choices[index].text);
        m_buttons[index]->setVisible(!m_choices[index].text.isEmpty());
        m_buttons[index]->setEnabled(m_choices[index].choose != nullptr);
    }
    if (!news.isEmpty())
        m_board->announce(Texts::joined(news));
}

void Companion::closeEvent(QCloseEvent *)
{
    emit closed();
}

void Companion::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        close();
    else
        QWidget::keyPressEvent(event);
}

} // namespace fliptile
