#pragma once

#include "game/advice/explanations.h"
#include "game/advice/lessonrunner.h"
#include "ui/widgets/cardframe.h"

namespace fliptile {

class LinkButton;
class RowDiagram;

/// The method for the size on show. It says nothing about the puzzle, so it is never help.
class MethodCard : public CardFrame
{
    Q_OBJECT

public:
    MethodCard(Explanations &explanations, LessonRunner &lessons, const GameOnShow &onShow);

    /// Hides the card where the rules have no method.
    void refresh();
    /// On a wide board, only the line for this cell's column is shown.
    void pointAt(Cell cell);

private:
    [[nodiscard]] std::span<const Method::Row> shownRows(const Method &method) const;
    [[nodiscard]] bool isWide() const;
    void showRows(const Method &method);

    Explanations &m_explanations;
    LessonRunner &m_lessons;
    const GameOnShow &m_onShow;
    int m_column = 0;
    bool m_unfolded = false; ///< by the player, in a chapter that comes before chasing
    PlainLabel *m_free;
    PlainLabel *m_before;
    RowDiagram *m_rows;
    PlainLabel *m_after;
    LinkButton *m_unfold;
    LinkButton *m_derive;
};

} // namespace fliptile
