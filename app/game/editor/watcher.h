#pragma once

#include "game/editor/draftanalysis.h"
#include "game/picture/following.h"
#include "vision/watch.h"

#include <QTimer>

namespace fliptile {

/// Looks at the region of the screen that the draft's picture was captured from, and at nothing else, and keeps the
/// draft in step with the game there.
class Watcher : public QObject
{
    Q_OBJECT

public:
    struct Frame {
        QImage picture;
        std::optional<QPointF> pointer; ///< in the picture, if it is over the region
    };
    using Eye = std::function<Frame(QRect)>;

    Watcher(Draft &draft, Tracer &tracer, DraftAnalysis &analysis);

    /// It ends by itself once the draft is closed, or has a picture from elsewhere.
    void start(Eye eye);
    void stop();
    /// Takes one look. A timer does so while it watches.
    void look();

    [[nodiscard]] bool isWatching() const { return m_eye != nullptr; }
    /// Whether the last look showed the board clearly.
    [[nodiscard]] bool seesBoard() const { return m_seesBoard; }
    /// Whether the last change was a press that the plan did not have.
    [[nodiscard]] bool hasSeenSlip() const { return m_hasSeenSlip; }

signals:
    void changed();

private:
    void followDraft();
    void see(const Frame &frame);
    /// False if the reading leaves it unclear what has happened.
    bool take(const Frame &frame, Rereading reading);

    Draft &m_draft;
    Tracer &m_tracer;
    DraftAnalysis &m_analysis;
    Eye m_eye;
    std::optional<QRect> m_region; ///< as the watch began
    QTimer m_timer;
    std::optional<KnownGame> m_game;
    Watch m_watch;
    QImage m_settled;      ///< the last frame, if there is nothing more to learn from it
    int m_movingLooks = 0; ///< in a row
    bool m_isTaking = false;
    bool m_seesBoard = true;
    bool m_hasSeenSlip = false;
};

} // namespace fliptile
