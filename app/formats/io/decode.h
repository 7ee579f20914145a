#pragma once

#include <QString>

#include <optional>

namespace fliptile::reading {

struct Decoded {
    QByteArray text;     ///< valid UTF-8, with LF for each CR or CRLF
    bool isWhole = true; ///< if not, U+FFFD stands for the bytes that were no text
};

/// The first stage: decodes by the byte-order mark, or else by the encoding's name, or else as UTF-8. Refuses what is
/// no text, by its kind.
Decoded decode(const QByteArray &bytes, const std::optional<QString> &encoding = {});

} // namespace fliptile::reading
