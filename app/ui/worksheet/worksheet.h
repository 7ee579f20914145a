#pragma once

#include "game/play/origin.h"
#include "ui/worksheet/page.h"
#include "ui/worksheet/worksheetoptions.h"

#include <QCoreApplication>

#include <functional>
#include <stop_token>

namespace fliptile {

/// A pack on paper: the students' pages, the key and the worked solutions. A page is made only when it is asked for, on
/// any one thread.
class Worksheet
{
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    enum class Part : std::uint8_t { Puzzles, Key, Worked };
    /// Says which page is meant.
    struct Leaf {
        Part part = Part::Puzzles;
        int puzzle = 0; ///< the first one on it
        int step = 0;   ///< the first one on it, of a worked solution
    };
    /// How much of the pack solve() works on.
    enum class Depth : std::uint8_t { Whole, FirstPage };

    Worksheet(PackPointer pack, QString title, WorksheetOptions options);

    /// Comes before all else. `onSolved` hears how many puzzles are done. False if `stop` is requested.
    bool solve(Depth depth, const std::stop_token &stop, const std::function<void(int)> &onSolved = {});

    /// Whether the pars are left off though they were asked for, since a board without one would be known for
    /// unsolvable.
    [[nodiscard]] bool withholdsPar() const;
    [[nodiscard]] std::vector<Leaf> studentPages() const;
    /// The key and the worked solutions, as far as the options have them.
    [[nodiscard]] std::vector<Leaf> teacherPages() const;
    /// It has no footer, which depends on the document that it goes into.
    [[nodiscard]] Page pageAt(Leaf leaf) const;

private:
    [[nodiscard]] std::vector<Leaf> boardPages(Part part) const;
    [[nodiscard]] QString nameOf(int index) const;
    static QString keyVerdict(const Solution &solution);
    [[nodiscard]] QString studentVerdict(const Solution &solution) const;
    [[nodiscard]] QString task() const;
    /// What the screen would show by trying, and paper has to spell out.
    static QString rulesText(const Puzzle &puzzle);

    PackPointer m_pack;
    QString m_title;
    WorksheetOptions m_options;
    std::vector<Solution> m_solutions;
    std::vector<int> m_stepCounts;
    bool m_hasUnsolvable = false;
};

} // namespace fliptile
