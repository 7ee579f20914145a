#include "formats/common/faults.h"

namespace fliptile::reading {

ReadError Fault::placedIn(Text text) const
{
    ReadError error{.cause = cause, .remedies = remedies, .isDoubt = isDoubt};
    if (where == nullptr)
        return error;
    const Text before = text.substr(0, where - text.data());
    error.line = static_cast<int>(std::count(before.begin(), before.end(), '\n')) + 1;
    const Text line = before.substr(before.rfind('\n') + 1);
    if (hasColumn) {
        const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
        error.column = static_cast<int>(std::count_if(line.begin(), line.end(), startsCharacter)) + 1;
    }
    if (delimiter != '\0' && line.find_first_of("[{(") == Text::npos) {
        QString letters;
        for (auto rest = static_cast<int>(std::ranges::count(line, delimiter)) + 1; rest > 0; rest = (rest - 1) / 26)
            letters.prepend(QChar(u'A' + (rest - 1) % 26));
        error.cause = Formats::tr("%1 (cell %2 in a spreadsheet)").arg(cause, letters + QString::number(error.line));
    }
    error.lineText = excerpt(firstLine(text.substr(before.rfind('\n') + 1)));
    return error;
}

void refuse(const QString &cause)
{
    throw Fault{nullptr, false, cause};
}

void refuseLine(Text line, const QString &cause, std::vector<ReadOptions> remedies)
{
    throw Fault{.where = line.data(), .cause = cause, .remedies = std::move(remedies)};
}

void refuseAt(Text spot, const QString &cause)
{
    throw Fault{spot.data(), true, cause};
}

void checkLimit(Text line, qint64 rows, qint64 columns)
{
    if (rows <= maxSide && columns <= maxSide)
        return;
    const QString side = QString::number(maxSide);
    const QString limit = sizeText({maxSide, maxSide});
    refuseLine(line, rows > maxSide
                         ? Formats::tr("the board has more than %1 rows, past the limit of %2").arg(side, limit)
                         : Formats::tr("the board has more than %1 columns, past the limit of %2").arg(side, limit));
}

void checkHeaderLimit(Text header, qint64 rows, qint64 columns)
{
    if (rows > maxSide || columns > maxSide) {
        refuseLine(
            header,
            Formats::tr("the header %1 is past the limit of %2").arg(excerpt(header), sizeText({maxSide, maxSide})));
    }
}

void checkRowWidth(Text row, qint64 number, int width, int firstWidth)
{
    if (width != firstWidth) {
        refuseLine(row, Formats::tr("row %1 has %2, row 1 has %3")
                            .arg(QString::number(number), cellsText(width), QString::number(firstWidth)));
    }
}

void checkGivenSize(std::size_t index, Size found, Size given)
{
    if (found != given) {
        refuse(Formats::tr("board %1 is %2, the given size is %3")
                   .arg(QString::number(index + 1), sizeText(found), sizeText(given)));
    }
}

void checkStop(const std::stop_token &stop)
{
    if (stop.stop_requested())
        throw stoppedError();
}

QString excerpt(Text text)
{
    constexpr int longest = 30;
    text = trimmed(text);
    Text rest = text;
    for (int count = 0; count < longest && !rest.empty(); ++count)
        takeCharacter(rest);
    text.remove_suffix(rest.size());
    return u'"' + printable(stringOf(text).replace(u'\t', u' ')) + QString::fromUtf8(rest.empty() ? "\"" : "…\"");
}

Account accountOf(Text text)
{
    std::size_t length = std::min<std::size_t>(text.size(), Account::mostBytes);
    while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80)
        --length;
    return {.text = QByteArray(text.data(), static_cast<qsizetype>(length)), .isWhole = length == text.size()};
}

void Notes::add(Text line, const QString &remark, const QString &detail)
{
    if (const auto same = std::ranges::find(m_notes, remark, &Note::remark); same != m_notes.end())
        ++same->repeats;
    else
        m_notes.push_back({line.data(), remark, detail, 0});
}

void Notes::doubt(Text line, const QString &cause, const QString &detail, std::vector<ReadOptions> remedies)
{
    add(line, cause, detail);
    if (!m_doubt)
        m_doubt = {line.data(), false, detail.isEmpty() ? cause : cause.arg(detail), '\0', std::move(remedies), true};
}

void Notes::add(const Notes &others)
{
    m_notes.insert(m_notes.end(), others.m_notes.begin(), others.m_notes.end());
    m_doubt = others.m_doubt ? others.m_doubt : m_doubt;
}

QStringList Notes::placedIn(Text text, const ReadOptions &options) const
{
    if (m_doubt && !options.acceptsDoubts)
        throw Fault(*m_doubt);
    QStringList sentences;
    std::vector<Note> inOrder = m_notes;
    std::ranges::stable_sort(inOrder, {}, &Note::where);
    for (const Note &note : inOrder) {
        const QString remark = note.detail.isEmpty() ? note.remark : note.remark.arg(note.detail);
        const ReadError placed = Fault{note.where, false, remark}.placedIn(text);
        if (note.repeats == 0 || placed.line == 0) {
            sentences.append(placed.text());
        } else {
            sentences.append(Formats::tr("line %1 and %2 more: %3")
                                 .arg(QString::number(placed.line), QString::number(note.repeats), remark));
        }
    }
    return sentences;
}

} // namespace fliptile::reading
