#pragma once

#include "ui/pages/playparts.h"
#include "ui/paint/scene.h"
#include "ui/widgets/cardframe.h"

namespace fliptile {

class CardLine;
class LinkButton;

/// The method for the size and rules on show. It says nothing about the plan, so it is never help.
class MethodCard : public CardFrame
{
    Q_OBJECT

public:
    explicit MethodCard(const PlayParts &parts);

    /// Hides the card for a logic puzzle, and where there are numbers.
    void refresh();
    /// A long card shows only the line whose leftover is nearest to this cell.
    void pointAt(Cell cell);
    /// The starting cells and the chase, if the player has asked to see them on the board and it is free.
    [[nodiscard]] const std::optional<Annotation> &guide() const { return m_guide; }

signals:
    void toggled();

private:
    [[nodiscard]] const Game &game() const { return m_parts.onShow.game(); }
    [[nodiscard]] const Method *method() const;
    [[nodiscard]] bool isFolded() const;
    [[nodiscard]] std::span<const Method::Entry> shownLines(const Method &method) const;
    const Target &targetFor(const Method &method);
    void showLines(const Method &method, const Board &difference);
    void showGuide(const Chase &chase, const Board &difference);

    PlayParts m_parts;
    Cell m_pointed;
    bool m_isUnfolded = false; ///< by the player, in a chapter that is solved by seeing shapes
    bool m_isGuiding = false;
    std::optional<Annotation> m_guide;
    std::optional<std::pair<Puzzle, Target>> m_aim; ///< for the last puzzle that was on show

    PlainLabel *m_free;
    LinkButton *m_fold;
    QWidget *m_body;
    PlainLabel *m_before;
    PlainLabel *m_lookUp;
    QWidget *m_pictures;
    std::vector<CardLine *> m_lines;
    PlainLabel *m_written;
    PlainLabel *m_after;
    PlainLabel *m_next;
    LinkButton *m_showGuide;
    LinkButton *m_derive;
};

} // namespace fliptile
