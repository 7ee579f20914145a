#pragma once

#include "ui/pages/packs/packparts.h"
#include "ui/widgets/cardframe.h"

class QComboBox;
class QLineEdit;
class QMenu;
class QPushButton;

namespace fliptile {

class PuzzleGallery;

/// One pack of the shelf, to play or to change. One that comes with the game is changed only in a copy.
class PackCard : public CardFrame
{
    Q_OBJECT

public:
    explicit PackCard(const PackParts &parts);

    /// Hides if there is no such pack.
    void present(const WorkId &id);
    /// Null if there is none.
    [[nodiscard]] const ShelvedPack *shelved() const { return m_parts.shelf.find(m_id); }
    [[nodiscard]] bool hasPuzzles() const { return shelved() && !shelved()->pack->puzzles.empty(); }
    /// These need the pack to have puzzles.
    [[nodiscard]] Exportable exportable() const;
    void play();

    void focusTitle();

signals:
    void copyWanted(const fliptile::Pack &copy);

private:
    void addHeading();
    void addPuzzleButtons();
    void addPackButtons();
    void fillShareMenu(QMenu &menu);
    [[nodiscard]] const Pack &pack() const { return *shelved()->pack; }
    [[nodiscard]] int chosen() const;
    void change(Pack next, int choice, const QString &run = {});
    void move(int from, int to);
    void generate();
    void remove();
    void showChosen();
    void showReading();
    [[nodiscard]] QString fileText() const;

    PackParts m_parts;
    WorkId m_id;
    QLineEdit *m_title;
    PlainLabel *m_file = nullptr;
    PlainLabel *m_empty = nullptr;
    PuzzleGallery *m_gallery;
    QWidget *m_puzzleTools;
    QLineEdit *m_puzzleTitle;
    QPushButton *m_earlier = nullptr;
    QPushButton *m_later = nullptr;
    QComboBox *m_goal;
    QComboBox *m_lit;
    QWidget *m_reading;
    QPushButton *m_copy = nullptr;
    QList<QWidget *> m_editors; ///< all that changes the pack, but for its title and m_reading
};

} // namespace fliptile
