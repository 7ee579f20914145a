#pragma once

#include "formats/reader.h"

#include <QCoreApplication>

namespace fliptile {

/// All that a text may mean, each with a caption. Where the reader refuses and names remedies, the window can ask.
class Readings
{
    Q_DECLARE_TR_FUNCTIONS(Readings)

public:
    static Readings of(const QByteArray &bytes, const ReadOptions &options, const std::stop_token &stop);

    [[nodiscard]] bool needsEncoding() const;
    /// Whether there is one reading, and nothing to say about it.
    [[nodiscard]] bool isPlain() const;

    std::vector<Alternative> list;
    std::optional<ReadError> refusal; ///< of the text with the options as they were given
};

} // namespace fliptile
