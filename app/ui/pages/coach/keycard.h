#pragma once

#include "game/play/game.h"
#include "ui/widgets/cardframe.h"

#include <QCoreApplication>

namespace fliptile {

/// Shows each sign of a board with special cells beside what it means. Hidden for any other board.
class KeyCard : public CardFrame
{
    Q_DECLARE_TR_FUNCTIONS(KeyCard)

public:
    KeyCard();

    void present(const Game &game);

private:
    class Sign;

    std::vector<Sign *> m_signs;
};

} // namespace fliptile
