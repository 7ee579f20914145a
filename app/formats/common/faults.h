#pragma once

#include "formats/common/messages.h"
#include "formats/common/reading.h"
#include "formats/common/textview.h"

#include <stop_token>

namespace fliptile::reading {

/// What a stage throws to refuse the file. readBoards() turns it into a ReadError.
struct Fault {
    const char *where = nullptr; ///< in the text that is being read, if the cause has a place
    bool hasColumn = false;
    QString cause;
    char delimiter = '\0'; ///< of the table, if the place is a field of one
    std::vector<ReadOptions> remedies;
    bool isDoubt = false;

    [[nodiscard]] ReadError placedIn(Text text) const;
};

[[noreturn]] void refuse(const QString &cause);
[[noreturn]] void refuseLine(Text line, const QString &cause, std::vector<ReadOptions> remedies = {});
[[noreturn]] void refuseAt(Text spot, const QString &cause);

/// Refuses a board with a side past the limit.
void checkLimit(Text line, qint64 rows, qint64 columns);
void checkHeaderLimit(Text header, qint64 rows, qint64 columns);

/// Refuses a row, counted from 1, that is not as wide as the first.
void checkRowWidth(Text row, qint64 number, int width, int firstWidth);

/// Refuses a board, counted from 0, that is not of the size that the user gave.
void checkGivenSize(std::size_t index, Size found, Size given);

/// Throws a ReadError after a stop request, past any stage that catches a Fault to try another reading.
void checkStop(const std::stop_token &stop);

/// A short, printable excerpt in quotation marks.
QString excerpt(Text text);

/// An account with as much of the text as it may hold, and no spans yet.
Account accountOf(Text text);

/// Remarks on what cannot change the answer, and doubts about what can. One that applies to many lines is given once.
class Notes
{
public:
    /// The first `detail` for a remark takes the place of its %1.
    void add(Text line, const QString &remark, const QString &detail = {});
    void doubt(Text line, const QString &cause, const QString &detail = {}, std::vector<ReadOptions> remedies = {});
    void add(const Notes &others);
    /// Throws the first doubt, unless the options accept doubts.
    [[nodiscard]] QStringList placedIn(Text text, const ReadOptions &options) const;

private:
    struct Note {
        const char *where;
        QString remark;
        QString detail;
        int repeats;
    };
    std::vector<Note> m_notes;
    std::optional<Fault> m_doubt;
};

} // namespace fliptile::reading
