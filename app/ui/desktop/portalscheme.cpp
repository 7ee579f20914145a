#include "ui/desktop/portalscheme.h"

#include "ui/theme/theme.h"

#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace fliptile {

namespace {

constexpr QLatin1String portal("org.freedesktop.portal.Desktop");
constexpr QLatin1String portalPath("/org/freedesktop/portal/desktop");
constexpr QLatin1String portalSettings("org.freedesktop.portal.Settings");
constexpr QLatin1String appearance("org.freedesktop.appearance");
constexpr QLatin1String colorScheme("color-scheme");

} // namespace

PortalScheme::PortalScheme()
{
    qRegisterMetaType<QDBusVariant>(); // The slot's parameters are looked up by name.
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(portal, portalPath, portalSettings, QStringLiteral("SettingChanged"), this,
                SLOT(takeSetting(QString, QString, QDBusVariant)));
    // A portal may take seconds to start, so nothing waits for it.
    QDBusMessage question = QDBusMessage::createMethodCall(portal, portalPath, portalSettings, QStringLiteral("Read"));
    question << QString(appearance) << QString(colorScheme);
    auto *watcher = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        // Read() wraps its answer in one variant more than the signal does.
        if (const QDBusPendingReply<QDBusVariant> reply = *watcher; reply.isValid())
            takeSetting(appearance, colorScheme, reply.value().variant().value<QDBusVariant>());
    });
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): D-Bus calls a slot on an object.
void PortalScheme::takeSetting(const QString &group, const QString &key, const QDBusVariant &value)
{
    if (group != appearance || key != colorScheme)
        return;
    constexpr uint prefersDark = 1;
    constexpr uint prefersLight = 2;
    const uint choice = value.variant().toUInt();
    setDesktopIsDark(choice == prefersDark || choice == prefersLight ? std::optional(choice == prefersDark)
                                                                     : std::nullopt);
}

} // namespace fliptile
