#pragma once

#include "game/editor/draft.h"
#include "game/editor/sighting.h"
#include "game/tasks/latesttask.h"

namespace fliptile {

/// A picture in which no one board is plain to see. The draft stays as it is until the player says where the board is.
struct Offer {
    QImage picture;
    std::optional<QRect> region;
    Grids grids;
};

/// Brings pictures into the draft, and keeps it in step with its picture as the player says how that is to be read.
class Tracer : public QObject
{
    Q_OBJECT

public:
    /// Gets the cause if the picture was refused.
    using Opened = std::function<void(const QString &)>;

    explicit Tracer(Draft &draft);

    /// See Lookout::ownColors.
    void setOwnColors(QList<QColor> colors) { m_ownColors = std::move(colors); }
    /// Looks at a picture, off this thread, and opens the Solve page on its board or with an offer.
    void open(QImage picture, std::optional<QRect> region, Opened opened);
    [[nodiscard]] bool isOpening() const { return m_opening.isRunning(); }
    [[nodiscard]] bool isReading() const { return isOpening() || m_reading.isRunning(); }
    void cancel();

    /// It lasts until the draft changes.
    [[nodiscard]] const std::optional<Offer> &offer() const { return m_offer; }
    /// These answer the offer.
    void takeCandidate(int index);
    void placeGrid();
    /// Takes the picture as a later one of the draft's own, which it must have.
    void keepCells();
    void dropOffer();
    /// Puts the picture on show on offer, with no candidates.
    void offerForLights();
    /// Starts a board of lights on the picture that is on offer, or adds to the draft's.
    void addLight(QPointF point);

    /// The rest need the draft to have a picture.
    [[nodiscard]] Traced traced() const { return {*m_draft.tracing(), m_draft.puzzle()}; }
    void change(Traced traced, Draft::Run run = Draft::Run::None);
    /// Looks at the picture as if it were the first.
    void readAfresh();
    void removeLight(Cell light);
    /// Reads the cells again, off this thread.
    void place(const Placement &grid, Draft::Run run = Draft::Run::None);
    void setColors(int colors);
    void setLearning(bool learns);
    /// Null unless the rule is being learnt.
    const Findings *findings();

signals:
    /// The offer has changed, or a reading has ended, whether that changed the draft or not.
    void changed();
    void failed(const QString &cause);

private:
    struct Request {
        QImage picture;
        std::optional<QRect> region;
        Opened opened;
        bool isFirst = false;
    };

    [[nodiscard]] Lookout lookout() const;
    void look();
    void receive(Sighting sighting);
    void take(Traced traced, std::optional<QRect> region, bool isSameBoard = false);
    void makeOffer(Offer offer);
    void read(std::function<Traced()> reading, std::function<void(Traced)> use);

    Draft &m_draft;
    QList<QColor> m_ownColors;
    std::optional<Request> m_request;
    QImage m_moving; ///< the last picture, if it was refused as caught in a move
    std::optional<Offer> m_offer;
    std::optional<Findings> m_findings;
    LatestTask m_opening;
    LatestTask m_reading;
};

} // namespace fliptile
