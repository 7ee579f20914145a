#pragma once

#include "game/storage/workstore.h"

#include <QUndoStack>

namespace fliptile {

/// The drawing on the Solve page and the picture that it was read from. It is always free of conflicts. The store keeps
/// each drawing that has been touched, and undo also leads back through the earlier ones.
class Draft : public QObject
{
    Q_OBJECT

public:
    /// Changes of one such kind, up to the next endStep(), are one step for undo. What is seen by watching is kept
    /// only then: the other game has it anyway, and a picture to save at each press would cost more than the watching.
    enum class Run : std::uint8_t { None, Painting, Typing, Placing, Watching };

    explicit Draft(WorkStore &store);

    [[nodiscard]] bool isOpen() const { return m_open; }
    /// Whether there is a puzzle at all, which there is from the first time that the page is opened.
    [[nodiscard]] bool exists() const { return m_now.sheet != nullptr; }
    [[nodiscard]] const Puzzle &puzzle() const { return m_now.puzzle->puzzles.front(); }
    /// Null for a drawing with no picture.
    [[nodiscard]] const TracingPointer &tracing() const { return m_now.tracing; }
    [[nodiscard]] const std::optional<ForPack> &forPack() const { return m_now.sheet->forPack; }
    [[nodiscard]] Work work() const
    {
        return {m_now.sheet->id, Drawing{m_now.puzzle, forPack(), m_now.tracing}, 0, m_now.sheet->isKept};
    }

    /// Opens the page on a new drawing, which is kept once it differs from this puzzle.
    void open(const Puzzle &puzzle, std::optional<ForPack> forPack = {});
    /// The same for a board that the player has brought, which is kept as it is.
    void take(const Puzzle &puzzle, TracingPointer tracing = {});
    /// Takes up a kept drawing, and leaves the page as it is, open or closed.
    void resume(Work &work);
    void close();
    void reopen();
    /// Whether it has been worked on since it was opened or last played.
    [[nodiscard]] bool isUnfinished() const { return m_unfinished; }
    void markFinished() { m_unfinished = false; }
    /// The drawing is now in its pack, at this place, so it needs no keeping of its own.
    void markInPack(int place);

    /// The picture stays, unless the size or the number of colours changes, and what is changed counts as the
    /// player's answer about it. A conflict is refused.
    void change(Puzzle next, Run run = Run::None);
    void change(Puzzle next, TracingPointer tracing, Run run = Run::None);
    void endStep();
    /// Goes on with an unlit board of plain lights, and no picture. What was drawn is kept.
    void clear();

    [[nodiscard]] bool canUndo() const { return m_undo.canUndo(); }
    [[nodiscard]] bool canRedo() const { return m_undo.canRedo(); }
    void undo();
    void redo();

signals:
    void changed();
    /// Comes before changed(), when another puzzle is taken up.
    void replaced();
    void refused(const QString &cause);

private:
    /// What all the versions of one drawing share.
    struct Sheet {
        WorkId id;
        std::optional<ForPack> forPack;
        PackPointer untouched; ///< the version that is not worth keeping, if there is one
        bool isKept = false;
        Drawing latest; ///< as it was last changed, and not undone
    };
    struct Version {
        std::shared_ptr<Sheet> sheet;
        PackPointer puzzle;
        TracingPointer tracing;
    };

    [[nodiscard]] Sheet newSheet(std::optional<ForPack> forPack, PackPointer untouched) const;
    bool refuses(const Puzzle &puzzle);
    void begin(Sheet sheet, PackPointer puzzle, TracingPointer tracing);
    void push(Version version, Run run);
    [[nodiscard]] bool isTouched() const;
    void keep();
    void forget(const WorkId &id);

    WorkStore &m_store;
    Version m_now;
    QUndoStack m_undo;
    Run m_run = Run::None;
    int m_step = 0;
    bool m_open = false;
    bool m_unfinished = false;
    qsizetype m_pictureBytes = 0;        ///< of the pictures that undo may hold
    std::optional<ForPack> m_workingFor; ///< while the page stays open, other boards are for this pack too
};

} // namespace fliptile
