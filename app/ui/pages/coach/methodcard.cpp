#include "ui/pages/coach/methodcard.h"

#include "game/advice/walkthroughs.h"
#include "game/play/puzzleorder.h"
#include "ui/pages/coach/cardline.h"
#include "ui/pages/coach/methodwords.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

namespace fliptile {

namespace {

constexpr std::size_t mostLines = 20;

/// The board as the last chase left it, if only starting cells have been pressed since.
std::optional<Board> afterLastChase(const Chase &chase, Board difference, std::span<const Cell> played)
{
    for (auto press = played.rbegin(); chase.nextMove(difference); ++press) {
        if (press == played.rend() || std::ranges::count(chase.starts(), *press) == 0)
            return std::nullopt;
        chase.rules().press(difference, *press, -1);
    }
    return difference;
}

} // namespace

MethodCard::MethodCard(const PlayParts &parts)
    : CardFrame("method"),
      m_parts(parts),
      m_free(new ElidedLabel(LabelLook::Aside)),
      m_fold(new LinkButton("foldMethod", this,
                            [this] {
                                m_isUnfolded = isFolded();
                                m_parts.profile.set(&Settings::methodShown, m_isUnfolded);
                                emit toggled();
                            })),
      m_body(new QWidget),
      m_before(named(PlainLabel::wrapped(), "methodText")),
      m_lookUp(named(PlainLabel::wrapped(), "methodLookUp")),
      m_pictures(named(new QWidget, "methodRows")),
      m_written(named(PlainLabel::wrapped(), "methodLines")),
      m_after(named(PlainLabel::wrapped(), "methodEnd")),
      m_next(named(PlainLabel::wrapped({}, LabelLook::Aside), "methodNext")),
      m_showGuide(new LinkButton("showGuide", this,
                                 [this] {
                                     m_isGuiding = !m_isGuiding;
                                     emit toggled();
                                 })),
      m_derive(new LinkButton("derive", this, [this] {
          if (const Method *known = method())
              m_parts.lessons.open(methodWalkthrough(*known, shownLines(*known)));
      }))
{
    addToHeading(m_free);
    addToHeading(m_fold);
    content().addWidget(m_body);
    (new FlowLayout(m_pictures))->setSpacing(0);
    m_pictures->setMinimumWidth(1);
    m_free->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_free->setMinimumHeight(m_fold->sizeHint().height());
    auto *column = new QVBoxLayout(m_body);
    column->setContentsMargins({});
    column->setSpacing(content().spacing());
    column->addWidget(m_before);
    column->addWidget(m_showGuide, 0, Qt::AlignLeft);
    for (QWidget *part : std::initializer_list<QWidget *>{m_next, m_lookUp, m_pictures, m_written, m_after})
        column->addWidget(part);
    column->addWidget(m_derive, 0, Qt::AlignLeft);
}

void MethodCard::refresh()
{
    m_guide.reset();
    const Method *known = method();
    setHidden(!known);
    if (!known)
        return;
    const Puzzle &puzzle = game().position();
    const bool isForSize = known->chase().offset() && Geometry::of(puzzle).hasRows();
    setTitle(isForSize ? tr("Method for %1").arg(Texts::size(puzzle.board.size())) : tr("Method"));
    const LessonStep *step = m_parts.lessons.step();
    const bool isSpokenOf = step && step->card;
    m_body->setVisible(isSpokenOf || !isFolded());
    m_fold->setText(isFolded() ? tr("Show") : tr("Hide"));
    m_fold->setAccessibleName(isFolded() ? tr("Show the method") : tr("Hide the method"));
    m_fold->setHidden(isSpokenOf);
    m_free->setText(tr("always free"));
    if (m_body->isHidden())
        return;

    const MethodWords words(*known, puzzle);
    const Target &target = targetFor(*known);
    const Board difference = target.takenFrom(puzzle.board, puzzle.rules.colors);
    m_before->setText(words.howToChase(target));
    m_lookUp->setText(words.howToLookUp());
    showLines(*known, difference);
    m_after->present(words.howToFinish());
    showGuide(known->chase(), difference);
    m_derive->setText(tr("How to work this out"));
    m_derive->setVisible(!m_parts.lessons.lesson() && !known->card().empty());
}

void MethodCard::pointAt(Cell cell)
{
    // The line stays while the pointer is on the starting cells, which are to be pressed for it.
    const Method *known = isHidden() ? nullptr : method();
    if (!known || known->card().size() <= mostLines)
        return;
    const Chase &chase = known->chase();
    if ((std::ranges::count(chase.starts(), cell) == 0 || std::ranges::count(chase.leftovers(), cell) > 0)
        && std::exchange(m_pointed, cell) != cell)
        refresh();
}

const Method *MethodCard::method() const
{
    const Rules &rules = game().start().rules;
    const bool isLogic = rules.hasSpecialCells() && (!m_parts.onShow.session() || m_parts.steps.applies());
    return isLogic || !rules.numbers.empty() ? nullptr : m_parts.explanations.methodFor(game().start());
}

bool MethodCard::isFolded() const
{
    // Where seeing shapes is the point, the card would only puzzle a newcomer.
    const Chapter *chapter = chapterOf(m_parts.onShow.subject());
    return chapter && chapter->byShapes ? !m_isUnfolded : !m_parts.profile.settings().methodShown;
}

std::span<const Method::Entry> MethodCard::shownLines(const Method &method) const
{
    if (method.card().size() <= mostLines)
        return method.card();
    const auto distance = [this, &method](const Method::Entry &line) {
        const Cell cell = method.chase().leftovers()[line.leftover];
        return std::abs(cell.row - m_pointed.row) + std::abs(cell.column - m_pointed.column);
    };
    return {std::ranges::min_element(method.card(), {}, distance), 1};
}

const Target &MethodCard::targetFor(const Method &method)
{
    if (const Puzzle &start = game().start(); !m_aim || !m_aim->first.posesSameAs(start)) {
        std::vector<Target> targets = start.targets();
        if (targets.size() > 1)
            targets.insert(targets.begin(), start.nearestTarget());
        const auto inReach = [&](const Target &target) {
            return method.clears(target.takenFrom(start.board, start.rules.colors));
        };
        m_aim = {start, *std::find_if(targets.begin(), targets.end() - 1, inReach)};
    }
    return m_aim->second;
}

void MethodCard::showLines(const Method &method, const Board &difference)
{
    const Puzzle &puzzle = game().start();
    const MethodWords words(method, puzzle);
    const std::span<const Method::Entry> lines = shownLines(method);
    const std::size_t drawn = CardLine::canShow(puzzle) ? lines.size() : 0;
    while (m_lines.size() < drawn)
        m_pictures->layout()->addWidget(m_lines.emplace_back(new CardLine));
    for (std::size_t index = 0; index < m_lines.size(); ++index)
        m_lines[index]->setVisible(index < drawn);

    std::optional<Board> chased = afterLastChase(method.chase(), difference, game().played());
    QStringList written;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Method::Entry &line = lines[index];
        const Cell leftover = method.chase().leftovers()[line.leftover];
        const bool isMarked = chased && chased->at(leftover) != 0;
        if (isMarked && method.goesLineByLine())
            chased.reset();
        written << (isMarked ? tr("▶ %1", "a line of the card that is needed now") : QStringLiteral("%1"))
                       .arg(words.sentenceFor(line));
        if (index < drawn) {
            // It shows the colour that one go clears. Numbered colours would be too small to read.
            const bool isPlain = puzzle.rules.colors > 3;
            Board board(difference.size());
            board.set(leftover, isPlain ? 1 : puzzle.rules.colors - 1);
            Scene scene = CardLine::sceneOf(puzzle, std::move(board), method.planOf(line.start));
            scene.colors = isPlain ? 3 : scene.colors;
            m_lines[index]->present(std::move(scene), words.captionFor(line), isMarked);
        }
    }
    m_pictures->setVisible(drawn > 0);
    m_pictures->setAccessibleName(written.join(u' '));
    if (drawn > 0)
        written.clear();
    if (lines.size() < method.card().size())
        written << tr("Point at each leftover to see its line.");
    m_written->present(written.join(u'\n'));
}

void MethodCard::showGuide(const Chase &chase, const Board &difference)
{
    // A lesson or a hint has the board to itself.
    const Advice advice = m_parts.hints.advice();
    const bool isOffered =
        !m_parts.lessons.lesson() && !m_parts.steps.applies() && !advice.reason && !advice.plan && !game().isSolved();
    m_showGuide->setText(m_isGuiding ? tr("Take it off the board") : tr("Show it on the board"));
    m_showGuide->setVisible(isOffered);
    m_next->setVisible(isOffered && m_isGuiding);
    if (m_next->isHidden())
        return;
    Annotation &guide = m_guide.emplace();
    guide.marks = chase.starts();
    for (std::size_t index = 0; index < chase.moves().size() && index < Annotation::mostNumbered; ++index)
        guide.order.push_back(chase.moves()[index].light);
    QStringList sentences{tr("The starting cells are framed, and the lights are numbered in the order of the chase.")};
    if (const std::optional<Chase::Move> move = chase.nextMove(difference)) {
        const Geometry geometry = Geometry::of(game().start());
        guide.arrows = {{move->light, move->press}};
        // The arrow may be lost among links, or have no length, as a light can be its own press.
        if (chase.offset().value_or(Offset()) == Offset())
            guide.rings = {move->press};
        sentences << tr("Next light: %1. Its press: %2.").arg(geometry.name(move->light), geometry.name(move->press));
    } else {
        sentences << tr("The chase is over.");
    }
    m_next->setText(sentences.join(u' '));
}

} // namespace fliptile
