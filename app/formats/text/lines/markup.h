#pragma once

#include <QByteArray>

namespace fliptile::reading {

/// Decoded text without a forum's tags, and with the tables of HTML and the matrices of LaTeX as plain tables: a line
/// for each row, with bars between the cells. The stages that read tables then deal with heads, labels and empty cells.
QByteArray withoutMarkup(const QByteArray &text);

/// Tidy text without the 0b of binary numbers, and without dashes between words such as "on" and "off".
QByteArray withPlainRows(const QByteArray &text);

} // namespace fliptile::reading
