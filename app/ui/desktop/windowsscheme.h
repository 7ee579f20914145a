#pragma once

#include <QAbstractNativeEventFilter>

namespace fliptile {

/// Follows Windows' choice of light or dark for apps, which Qt 6.4 does not pass on. It is built only for Windows.
class WindowsScheme : public QAbstractNativeEventFilter
{
public:
    WindowsScheme();

    bool nativeEventFilter(const QByteArray &type, void *message, qintptr *result) override;
};

} // namespace fliptile
