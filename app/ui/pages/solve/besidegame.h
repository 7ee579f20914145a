#pragma once

#include "game/editor/stepper.h"
#include "ui/capture/capturer.h"
#include "ui/pages/solve/cards/solveparts.h"
#include "ui/pages/solve/companion.h"
#include "ui/shell/shell.h"

namespace fliptile {

/// The Solve page's life beside another game: capturing its board, and the small window that stays on top of it and
/// watches it for as long as it is open.
class BesideGame : public QObject
{
    Q_OBJECT

public:
    BesideGame(QWidget &page, const Shell &shell, const SolveParts &parts);
    ~BesideGame() override;

    void capture();
    /// The main window is minimised until the small one closes.
    void openCompanion();
    void closeCompanion();
    [[nodiscard]] bool isOnTop() const { return m_companion != nullptr; }
    /// `verdict` is what there is to say without a next press.
    void present(const Scene &scene, Backdrop backdrop, const Stepper *stepper, const QString &verdict);

signals:
    void changed();
    void cellChosen(fliptile::Cell cell);

private:
    void watchIfPossible();
    [[nodiscard]] QString sentence(const Stepper *stepper, const QString &verdict) const;
    [[nodiscard]] std::array<Companion::Choice, 2> choices(const Stepper *stepper);

    QWidget &m_page;
    Shell m_shell;
    SolveParts m_parts;
    Capturer m_capturer;
    std::unique_ptr<Companion> m_companion;
};

} // namespace fliptile
