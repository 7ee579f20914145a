#include "ui/pages/coach/keycard.h"

#include "ui/paint/scenepainter.h"
#include "ui/paint/tiles.h"
#include "ui/widgets/forms.h"
#include "ui/words/texts.h"

#include <QPainter>

namespace fliptile {

class KeyCard::Sign : public QWidget
{
public:
    Sign() : m_meaning(named(PlainLabel::wrapped({}, LabelLook::Aside), "meaning"))
    {
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins(side + 10, 0, 0, 0);
        row->addStrut(side);
        row->addWidget(m_meaning);
        m_meaning->setForegroundRole(QPalette::WindowText);
    }

    void present(const Face &face, const QString &meaning)
    {
        m_face = face;
        m_meaning->setText(meaning);
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        const QRectF place(0, (height() - side) / 2.0, side, side);
        drawTray(painter, place, 8, currentTheme());
        tiles::drawFace(painter, place - (QMarginsF() + (m_face.tile == Tile::Hexagon ? 3 : 1)), m_face,
                        currentTheme());
    }

private:
    static constexpr int side = 38;

    PlainLabel *m_meaning;
    Face m_face;
};

KeyCard::KeyCard() : CardFrame("key")
{
    content().setSpacing(4);
}

void KeyCard::present(const Game &game)
{
    setHidden(!game.start().rules.hasSpecialCells() || game.isSolved());
    if (isHidden())
        return;
    std::vector signs = Texts::key(game.start());
    if (game.takesDecisions()) {
        signs.emplace_back(Face{.decision = Decision::Pressed}, tr("Pressed. A second press takes it back."));
        signs.emplace_back(Face{.decision = Decision::RuledOut}, tr("Ruled out, by a right click, a drag or X."));
        if (!game.start().rules.numbers.empty())
            signs.emplace_back(Face{.number = 0}, tr("Used up. A middle click on it rules out all that reaches it."));
        signs.emplace_back(Face{.value = 1, .isBroken = true}, tr("This clue can no longer be met."));
    }
    const Tile tile = Geometry::of(game.start()).tile();
    for (auto &sign : signs)
        sign.first.tile = tile;
    while (m_signs.size() < signs.size())
        content().addWidget(m_signs.emplace_back(new Sign));
    for (std::size_t index = 0; index < m_signs.size(); ++index) {
        m_signs[index]->setVisible(index < signs.size());
        if (index < signs.size())
            m_signs[index]->present(signs[index].first, signs[index].second);
    }
}

} // namespace fliptile
