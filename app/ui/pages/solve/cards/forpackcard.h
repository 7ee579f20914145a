#pragma once

#include "game/packs/packdrawing.h"
#include "ui/shell/commands.h"
#include "ui/widgets/cardframe.h"

namespace fliptile {

/// Puts the drawing into the pack that it is being made for. Hidden while there is none.
class ForPackCard : public CardFrame
{
    Q_OBJECT

public:
    ForPackCard(PackDrawing &drawing, const Commands &commands);

    void refresh(bool waitsForAnswer);

private:
    PackDrawing &m_drawing;
    PlainLabel *m_text;
    QPushButton *m_replace;
    QPushButton *m_append;
    QPushButton *m_back;
};

} // namespace fliptile
