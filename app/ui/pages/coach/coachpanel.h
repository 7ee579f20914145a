#pragma once

#include "ui/pages/playparts.h"
#include "ui/shell/commands.h"

#include <QWidget>

class QScrollArea;

namespace fliptile {

class CardFrame;
class HintCard;
class KeyCard;
class LessonCard;
class MethodCard;
class RulesCard;
class PlainLabel;
class StepCard;
class UnsolvableNote;
class WinCard;

/// The cards beside the board. What the player has to read now comes first, and the method last.
class CoachPanel : public QWidget
{
    Q_OBJECT

public:
    CoachPanel(const PlayParts &parts, const Commands &commands);

    void refresh();
    /// Whether it shows something that must not be folded away: a win, a lesson, a reason or a witness.
    [[nodiscard]] bool hasNews() const;
    /// Below this width the cards on show would be cut off.
    [[nodiscard]] int leastWidth() const;
    [[nodiscard]] QString tip() const;
    /// The hint on show, of either kind, for a screen reader.
    [[nodiscard]] QString spokenHint() const;

    [[nodiscard]] WinCard &win() const { return *m_win; }
    [[nodiscard]] const LessonCard &lesson() const { return *m_lesson; }
    [[nodiscard]] MethodCard &method() const { return *m_method; }

private:
    /// The level whose lesson bears most on the game in play.
    [[nodiscard]] std::optional<int> nearestLesson() const;
    void offerLessons();

    PlayParts m_parts;
    WinCard *m_win;
    LessonCard *m_lesson;
    HintCard *m_hint;
    StepCard *m_step;
    CardFrame *m_practiceCard;
    PlainLabel *m_idea;
    QPushButton *m_endPractice;
    CardFrame *m_unsolvableCard;
    UnsolvableNote *m_unsolvable;
    CardFrame *m_pencilCard;
    PlainLabel *m_aboutPencil;
    QPushButton *m_clearPencil;
    CardFrame *m_tipCard;
    PlainLabel *m_tip;
    QPushButton *m_openLesson;
    KeyCard *m_key;
    RulesCard *m_rules;
    MethodCard *m_method;
    QPushButton *m_allLessons;
    QScrollArea *m_scroller = nullptr;
    QString m_news; ///< as it was last scrolled to
};

} // namespace fliptile
