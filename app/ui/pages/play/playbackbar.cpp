#include "ui/pages/play/playbackbar.h"

#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"

#include <QAction>
#include <QComboBox>
#include <QPushButton>

namespace fliptile {

PlaybackBar::PlaybackBar(const HintLadder &hints, Profile &profile, const Commands &commands)
    : m_hints(hints),
      m_profile(profile),
      m_pause(named(new QPushButton, "pause")),
      m_speed(named(new QComboBox, "speed"))
{
    m_pause->setFocusPolicy(Qt::TabFocus);
    m_pause->setAutoDefault(true);
    m_speed->setFocusPolicy(Qt::TabFocus);
    m_speed->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    connect(m_pause, &QPushButton::clicked, commands.action(Command::Playback), &QAction::trigger);
    connect(m_speed, &QComboBox::activated, this,
            [this](int index) { m_profile.set(&Settings::playbackSpeed, index); });

    auto *row = new FlowLayout(this);
    row->addWidget(m_pause);
    row->addWidget(commands.newButton(Command::PlayNext));
    row->addWidget(m_speed);
    row->addWidget(commands.newButton(Command::Stop));
}

void PlaybackBar::refresh()
{
    m_pause->setText(m_hints.isPlaying() ? tr("Pause") : tr("Resume"));
    QStringList speeds;
    for (const double speed : playbackSpeeds)
        speeds << tr("%1 a second").arg(QLocale().toString(speed));
    setChoices(*m_speed, speeds);
    m_speed->setCurrentIndex(m_profile.settings().playbackSpeed);
    m_speed->setAccessibleName(tr("Speed"));
}

} // namespace fliptile
