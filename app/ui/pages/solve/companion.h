#pragma once

#include "ui/picture/pictureboard.h"
#include "ui/shell/commands.h"

class QPushButton;

namespace fliptile {

class PlainLabel;

/// The small window that stays on top of another game, with the picture and the next press.
class Companion : public QWidget
{
    Q_OBJECT

public:
    /// What its two buttons do at the moment. One with no text is hidden.
    struct Choice {
        QString text;
        std::function<void()> choose;
    };

    explicit Companion(const Commands &commands);

    [[nodiscard]] PictureBoard &board() const { return *m_board; }
    /// A screen reader hears what is new in the two texts.
    void present(const QString &state, bool isWatching, const QString &text, std::array<Choice, 2> choices);

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    PlainLabel *m_state;
    PictureBoard *m_board;
    PlainLabel *m_text;
    std::array<QPushButton *, 2> m_buttons{};
    std::array<Choice, 2> m_choices;
    QPushButton *m_close;
};

} // namespace fliptile
