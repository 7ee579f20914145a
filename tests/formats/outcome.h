#pragma once

#include "formats/reader.h"
#include "tests/support/pictures.h"

namespace fliptile::test {

/// With `_` at each hole.
inline QString pictureOf(const Puzzle &puzzle)
{
    QString text = QString::fromStdString(picture(puzzle.board));
    const Size size = puzzle.board.size();
    for (int index = 0; index < size.cellCount(); ++index) {
        if (puzzle.rules.holes.contains(size.cellAt(index)))
            text[index + index / size.columns] = u'_';
    }
    return text;
}

/// The boards as pictures, with a space between them.
inline QString pictures(const Document &document)
{
    QStringList boards;
    for (const Puzzle &puzzle : document.puzzles)
        boards.append(pictureOf(puzzle));
    return boards.join(u' ');
}

/// The boards that were read, the readings with " or " between them, or the error.
inline QString outcome(const ReadResult &result)
{
    if (const auto *error = std::get_if<ReadError>(&result))
        return error->text();
    if (const auto *reading = std::get_if<Reading>(&result))
        return pictures(reading->document);
    QStringList readings;
    for (const Alternative &alternative : std::get<Ambiguity>(result).alternatives)
        readings.append(pictures(alternative.reading.document));
    return readings.join(" or ");
}

/// The boards that each remedy of a refusal leads to.
inline QStringList remedied(const QByteArray &bytes)
{
    QStringList outcomes;
    const ReadResult result = readBoards(bytes);
    if (const auto *error = std::get_if<ReadError>(&result)) {
        for (const ReadOptions &remedy : error->remedies)
            outcomes << outcome(readBoards(bytes, remedy));
    } else if (const auto *ambiguity = std::get_if<Ambiguity>(&result)) {
        for (const Alternative &alternative : ambiguity->alternatives)
            outcomes << outcome(readBoards(bytes, alternative.settling));
    }
    return outcomes;
}

/// Empty if the file was refused or is ambiguous.
inline Reading readingOf(const QByteArray &bytes, const ReadOptions &options = {})
{
    const ReadResult result = readBoards(bytes, options);
    return std::holds_alternative<Reading>(result) ? std::get<Reading>(result) : Reading();
}

/// The text of a save file of Flip, from lines such as "MOVE=M0,1".
inline QByteArray flipSave(const QByteArrayList &records)
{
    QByteArray text = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n";
    for (const QByteArray &record : records) {
        const QByteArrayList parts = record.split('=');
        text += parts[0].leftJustified(8) + ':' + QByteArray::number(parts[1].size()) + ':' + parts[1] + '\n';
    }
    return text;
}

/// The matrix of the cross on 2 rows of 3 is 110100 111010 011001 100110 010111 001011, and the grid is 101 010.
inline const QByteArray crossId = "3x2:d3a6665cb,a8";

inline QByteArray flipGame(const QByteArrayList &steps, int position)
{
    return flipSave(QByteArrayList{"VERSION=1", "GAME=Flip", "PARAMS=3x2c", "CPARAMS=3x2c", "DESC=" + crossId.mid(4),
                                   "NSTATES=" + QByteArray::number(steps.size() + 1),
                                   "STATEPOS=" + QByteArray::number(position)}
                    + steps);
}

} // namespace fliptile::test
