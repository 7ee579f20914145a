#pragma once

#include <QByteArray>
#include <QImage>
#include <QSize>
#include <QString>

#include <optional>
#include <variant>

namespace fliptile {

/// The largest picture that is read. An 8K screenshot and a 50-megapixel photo fit.
inline constexpr qint64 mostPixels = 64'000'000;

/// Whether the bytes begin as a binary picture format does, readable here or not. Never true of text.
[[nodiscard]] bool isPicture(const QByteArray &bytes);

/// Raises the limit of Qt's decoders, which is about half of mostPixels, for the whole process.
void allowLargePictures();

/// The picture, turned the way its camera was held, or a message that says why not. The size is checked first.
[[nodiscard]] std::variant<QImage, QString> decodePicture(const QByteArray &bytes);

/// A message if a picture of this size is empty or too large.
[[nodiscard]] std::optional<QString> refusalOf(QSize size);

} // namespace fliptile
