#pragma once

#include "game/advice/lessonrunner.h"
#include "ui/widgets/cardframe.h"

class QPushButton;

namespace fliptile {

/// The open lesson's words, and the way on.
class LessonCard : public CardFrame
{
    Q_OBJECT

public:
    explicit LessonCard(LessonRunner &lessons);

    /// Hides the card if no lesson is open.
    void refresh();
    [[nodiscard]] QString spokenText() const;

private:
    LessonRunner &m_lessons;
    PlainLabel *m_count;
    PlainLabel *m_words;
    PlainLabel *m_argument;
    PlainLabel *m_reaction;
    QPushButton *m_next;
    QPushButton *m_again;
    QPushButton *m_why;
    QPushButton *m_undo;
    QPushButton *m_close;
};

} // namespace fliptile
