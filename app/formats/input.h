#pragma once

#include "formats/reader.h"

class QFileDevice;

namespace fliptile {

/// The most bytes that a board file may have.
inline constexpr qsizetype maxInputBytes = qsizetype{64} << 20;

using InputResult = std::variant<QByteArray, ReadError>;

/// The rest of an open file. One that passes the limit is refused there, so the input may be endless.
InputResult readInput(QFileDevice &file, const std::stop_token &stop = {});
InputResult readInput(const QString &path, const std::stop_token &stop = {});

/// The errors for input past the limit, for a stop request and for a failed allocation.
ReadError tooLargeError();
ReadError stoppedError();
ReadError outOfMemoryError();

} // namespace fliptile
