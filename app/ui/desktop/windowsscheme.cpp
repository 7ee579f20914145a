#include "ui/desktop/windowsscheme.h"

#ifdef Q_OS_WIN

#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QSettings>
#include <qt_windows.h>

namespace fliptile {

namespace {

void readScheme()
{
    const QSettings registry(
        QStringLiteral(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)"),
        QSettings::NativeFormat);
    const QVariant isLight = registry.value("AppsUseLightTheme");
    setDesktopIsDark(isLight.isValid() ? std::optional(isLight.toInt() == 0) : std::nullopt);
}

} // namespace

WindowsScheme::WindowsScheme()
{
    readScheme();
    QCoreApplication::instance()->installNativeEventFilter(this);
}

bool WindowsScheme::nativeEventFilter(const QByteArray &, void *message, qintptr *)
{
    if (static_cast<const MSG *>(message)->message == WM_SETTINGCHANGE)
        readScheme();
    return false;
}

} // namespace fliptile

#endif
