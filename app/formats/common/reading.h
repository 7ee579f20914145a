#pragma once

#include "formats/common/document.h"
#include "formats/common/puzzlelist.h"

#include <QByteArray>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace fliptile {

/// The most bytes that a board file may have.
inline constexpr qsizetype maxInputBytes = qsizetype{64} << 20;

/// What a blank line between bare rows means.
enum class BlankLines : std::uint8_t {
    Split, ///< it ends a board
    Join,  ///< nothing
};

/// What the user has said about a file. Each value that is set overrides the file's own.
struct ReadOptions {
    std::optional<QString> lit; ///< the symbol that stands for a lit cell
    std::optional<Size> size;   ///< cuts bare rows into boards of this size
    std::optional<Goal> goal;
    RuleChoices rules;
    std::optional<BlankLines> blankLines;
    /// The symbol that stands for a hole in text, which may be a space. Without it, `_` does where it is a third
    /// symbol.
    std::optional<QString> hole;
    std::optional<QString> encoding; ///< of a text that has no byte-order mark; by default UTF-8
    bool isEdgeList = false;         ///< the text is a graph, which nothing in it could say
    bool acceptsDoubts = false;      ///< for a player who is shown the reading first: each doubt is then a note
};

/// The symbols that a file's cells were written in. One that the file never uses and that has no usual partner is
/// empty.
struct Symbols {
    QString lit = QStringLiteral("1");
    QString unlit = QStringLiteral("0");

    friend bool operator==(const Symbols &, const Symbols &) = default;
};

/// What a stretch of the input was taken for.
enum class Part : std::uint8_t {
    LeftOut, ///< a note names it
    Cells,
    Structure, ///< a header, a heading, a frame, brackets or code
    Title,
};

/// The start of a file's text, and what each part of it was taken for.
struct Account {
    /// More than anyone looks through. The notes cover the whole file.
    static constexpr qsizetype mostBytes = qsizetype{64} << 10;

    struct Span {
        qsizetype begin = 0; ///< in bytes
        qsizetype end = 0;
        Part part = Part::LeftOut;
    };
    QByteArray text;         ///< in UTF-8, with the file's own lines, but with plain spaces, digits and punctuation
    std::vector<Span> spans; ///< in order, with only white space between them; none for a form that announces itself
    bool isWhole = true;
};

/// A file, read whole. Every puzzle is free of conflicts, and every move lies on the board.
struct Reading {
    Document document;
    Symbols symbols;
    QStringList notes; ///< translated sentences about what was left out, and cannot change the answer
    Account account;
    PuzzleList deferred;        ///< instead of the document's puzzles, if that was asked for
    bool needsEncoding = false; ///< some words could not be decoded, and were left out
};

/// One of the ways in which an ambiguous file can be read.
struct Alternative {
    Reading reading;
    QString description;  ///< translated, such as "2 boards of 3×4" or "# is lit"
    ReadOptions settling; ///< the options that choose this reading
};

/// A file with several readings, each of them complete.
struct Ambiguity {
    std::vector<Alternative> alternatives;
};

/// Why a file was refused.
struct ReadError {
    int line = 0;     ///< from 1; 0 if the cause has no line
    int column = 0;   ///< from 1; 0 if the cause has no column
    QString cause;    ///< translated plain text: what was found and what was expected
    QString lineText; ///< the start of that line, in quotation marks
    /// Each holds only the options to add for one thing that the text may mean.
    std::vector<ReadOptions> remedies;
    bool isDoubt = false;       ///< the text has a reading, which ReadOptions::acceptsDoubts gives
    bool needsEncoding = false; ///< some of its bytes are no text in the encoding that was used

    /// The place and the cause, as in "line 4: row 3 has 4 cells, the header says 5".
    [[nodiscard]] QString text() const;
};

/// The errors for input past the limit, for a stop request and for a failed allocation.
ReadError tooLargeError();
ReadError stoppedError();
ReadError outOfMemoryError();

using ReadResult = std::variant<Reading, Ambiguity, ReadError>;

} // namespace fliptile
