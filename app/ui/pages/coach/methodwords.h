#pragma once

#include "geometry/geometry.h"
#include "solver/explain/method.h"

#include <QCoreApplication>

namespace fliptile {

/// What the coach says about the method for one puzzle.
class MethodWords
{
    Q_DECLARE_TR_FUNCTIONS(MethodWords)

public:
    MethodWords(const Method &method, const Puzzle &puzzle);

    /// Whether the chase can be told in words. Any other has to be shown on the board.
    [[nodiscard]] bool isRegular() const;
    /// Whether it goes from one edge straight to the opposite one, so that a number names each cell of those.
    [[nodiscard]] bool isStraight() const;

    [[nodiscard]] QString howToChase(const Target &target) const;
    [[nodiscard]] QString howToLookUp() const;
    [[nodiscard]] QString howToFinish() const;
    /// A line of the card as a sentence, and what of that its picture needs below it.
    [[nodiscard]] QString sentenceFor(const Method::Entry &line) const;
    [[nodiscard]] QString captionFor(const Method::Entry &line) const;

private:
    [[nodiscard]] QString nameOf(Cell cell) const;
    [[nodiscard]] QString startOf(const Method::Entry &line) const;

    const Method &m_method;
    const Chase &m_chase;
    const Puzzle &m_puzzle;
    Geometry m_geometry;
    bool m_isDown;
};

} // namespace fliptile
