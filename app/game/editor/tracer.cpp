#include "game/editor/tracer.h"

#include "game/editor/pictureedits.h"

namespace fliptile {

Tracer::Tracer(Draft &draft) : m_draft(draft)
{
    // A reading is of the draft as it was when it began.
    connect(&draft, &Draft::changed, this, [this] {
        m_reading.cancel();
        m_offer.reset();
        m_findings.reset();
        if (m_request)
            look();
    });
}

void Tracer::open(QImage picture, std::optional<QRect> region, Opened opened)
{
    const std::optional<Request> overtaken =
        std::exchange(m_request, {{std::move(picture), region, std::move(opened)}});
    look();
    if (overtaken)
        overtaken->opened({});
}

void Tracer::cancel()
{
    m_opening.cancel();
    m_request.reset();
}

Lookout Tracer::lookout() const
{
    Lookout lookout{.ownColors = m_ownColors, .isStill = m_request && m_request->picture == m_moving};
    if (m_draft.exists() && m_draft.tracing())
        lookout.last = traced();
    else if (m_draft.isOpen() && m_draft.isUnfinished() && !m_draft.puzzle().hasPlaces())
        lookout.model = m_draft.puzzle();
    return lookout;
}

void Tracer::look()
{
    const Request &request = m_request.value();
    m_opening.run([picture = request.picture, known = request.isFirst ? Lookout{.ownColors = m_ownColors} : lookout()](
                      const std::stop_token &stop) { return sight(picture, known, stop); },
                  [this](Sighting sighting) { receive(std::move(sighting)); },
                  [this](const QString &cause) { std::exchange(m_request, {}).value().opened(cause); });
}

void Tracer::receive(Sighting sighting)
{
    const Request request = std::exchange(m_request, {}).value();
    m_moving = sighting.isMoving ? request.picture : QImage();
    if (sighting.isMoving)
        return request.opened(
            tr("It seems to show the middle of a move. Take another, or the same again if it does not."));
    if (const Size size = sighting.grids.tooLarge; sighting.grids.finding == Finding::TooLarge) {
        return request.opened(
            tr("Its grid has about %1 × %2 cells, and the limit is %3 × %3. Nothing has been changed.")
                .arg(size.rows)
                .arg(size.columns)
                .arg(mostGridSide));
    }
    if (sighting.traced)
        take(std::move(*sighting.traced), request.region, sighting.isSameBoard);
    else
        makeOffer({request.picture, request.region, std::move(sighting.grids)});
    request.opened({});
}

void Tracer::take(Traced traced, std::optional<QRect> region, bool isSameBoard)
{
    traced.tracing.region = region;
    traced.puzzle.places = traced.tracing.placesUnder(traced.puzzle.rules);
    if (isSameBoard) {
        change(std::move(traced));
        m_draft.reopen();
    } else {
        m_draft.take(traced.puzzle, std::make_shared<const Tracing>(std::move(traced.tracing)));
    }
}

void Tracer::makeOffer(Offer offer)
{
    if (!m_draft.exists())
        m_draft.open({Board(Recipe().size)});
    else if (!m_draft.isOpen())
        m_draft.reopen();
    m_offer = std::move(offer);
    emit changed();
}

void Tracer::takeCandidate(int index)
{
    const Offer offer = m_offer.value();
    read(
        [offer, index, known = lookout()] { return traceGrid(offer.picture, offer.grids.candidates.at(index), known); },
        [this, region = offer.region, isThin = offer.grids.finding == Finding::Thin](Traced traced) {
            // A few cells say too little about which differences between them are colours.
            traced.tracing.isClear = traced.tracing.isClear && !isThin;
            take(std::move(traced), region);
        });
}

void Tracer::placeGrid()
{
    const Offer offer = m_offer.value();
    QRectF square({}, QSizeF(0.6, 0.6) * std::min(offer.picture.width(), offer.picture.height()));
    square.moveCenter(QRectF(offer.picture.rect()).center());
    const Placement grid{{square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft()},
                         Recipe().size};
    read([picture = offer.picture, grid, known = lookout()] { return traceGrid(picture, grid, known); },
         [this, region = offer.region](Traced traced) {
             traced.tracing.isGridFound = traced.tracing.isClear = false;
             take(std::move(traced), region);
         });
}

void Tracer::keepCells()
{
    const Offer offer = m_offer.value();
    take(withUnreadPicture(traced(), offer.picture), offer.region, true);
}

void Tracer::dropOffer()
{
    m_reading.cancel();
    m_offer.reset();
    emit changed();
}

void Tracer::addLight(QPointF point)
{
    if (!m_offer)
        change(edits::withLightAdded(traced(), point));
    else if (const Offer offer = *m_offer; QRectF(offer.picture.rect()).contains(point))
        take(edits::firstLight(offer.picture, point), offer.region);
}

void Tracer::change(Traced traced, Draft::Run run)
{
    traced.puzzle.places = traced.tracing.placesUnder(traced.puzzle.rules);
    m_draft.change(std::move(traced.puzzle), std::make_shared<const Tracing>(std::move(traced.tracing)), run);
}

void Tracer::offerForLights()
{
    makeOffer(m_offer ? Offer{m_offer->picture, m_offer->region, {}}
                      : Offer{m_draft.tracing()->picture, m_draft.tracing()->region, {}});
}

void Tracer::readAfresh()
{
    open(m_draft.tracing()->picture, m_draft.tracing()->region, [this](const QString &cause) {
        if (!cause.isEmpty())
            emit failed(cause);
    });
    m_request.value().isFirst = true;
    look();
}

void Tracer::removeLight(Cell light)
{
    if (m_draft.tracing()->lights.size() > 1)
        change(edits::withoutLight(traced(), light));
    else
        offerForLights();
}

void Tracer::place(const Placement &grid, Draft::Run run)
{
    read([old = traced(), grid] { return retrace(old, grid); },
         [this, run](Traced traced) { change(std::move(traced), run); });
}

void Tracer::setColors(int colors)
{
    if (const std::optional<Placement> grid = m_draft.tracing()->grid) {
        return read([old = traced(), grid, colors] { return retrace(old, *grid, colors); },
                    [this](Traced traced) { change(std::move(traced)); });
    }
    Traced next = edits::withColorCount(traced(), colors);
    next.tracing.known.colors = true;
    change(std::move(next));
}

void Tracer::setLearning(bool learns)
{
    Traced next = traced();
    // Whoever set out to learn the rule did not trust the one that stood.
    next.tracing.known.rule = false;
    next.tracing.isRuleInDoubt = false;
    next.tracing.learntFrom = 0;
    next.tracing.learning = learns ? std::optional(Learning()) : std::nullopt;
    change(std::move(next));
}

const Findings *Tracer::findings()
{
    if (!m_findings && m_draft.tracing() && m_draft.tracing()->learning)
        m_findings = edits::findingsOf(traced());
    return m_findings ? &*m_findings : nullptr;
}

void Tracer::read(std::function<Traced()> reading, std::function<void(Traced)> use)
{
    m_reading.run([reading = std::move(reading)](const std::stop_token &) { return reading(); },
                  [this, use = std::move(use)](Traced traced) {
                      use(std::move(traced));
                      emit changed();
                  },
                  [this](const QString &cause) {
                      emit failed(cause);
                      emit changed();
                  });
}

} // namespace fliptile
