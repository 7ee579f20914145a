#include "ui/capture/portalshot.h"

#include <QTimer>
#include <QUrl>
#include <QUuid>

#ifdef FLIPTILE_HAS_DBUS
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusServiceWatcher>
#endif

namespace fliptile {

PortalShot::PortalShot(QObject *parent) : QObject(parent)
{
    const auto giveUp = [this] { emit failed(tr("The desktop's screenshot portal does not answer.")); };
#ifdef FLIPTILE_HAS_DBUS
    const QString service = QStringLiteral("org.freedesktop.portal.Desktop");
    const QString path = QStringLiteral("/org/freedesktop/portal/desktop");
    QDBusConnection bus = QDBusConnection::sessionBus();
    // The answer may come before the call returns, so it is awaited at the path that the request is going to have.
    const QString token = "fliptile" + QUuid::createUuid().toString(QUuid::Id128);
    const QString sender = bus.baseService().mid(1).replace(u'.', u'_');
    const QString handle = path + "/request/" + sender + u'/' + token;
    const QString requestInterface = QStringLiteral("org.freedesktop.portal.Request");
    if (bus.connect(service, handle, requestInterface, QStringLiteral("Response"), this,
                    SLOT(takeResponse(uint, QVariantMap)))) {
        // A dialog that was left open could still save a screenshot, which nobody would remove.
        QDBusMessage close = QDBusMessage::createMethodCall(service, handle, requestInterface, QStringLiteral("Close"));
        close.setAutoStartService(false);
        connect(this, &QObject::destroyed, [bus, close] { bus.send(close); });
        QDBusMessage request = QDBusMessage::createMethodCall(
            service, path, QStringLiteral("org.freedesktop.portal.Screenshot"), QStringLiteral("Screenshot"));
        request << QString() << QVariantMap{{"handle_token", token}, {"interactive", true}};
        auto *call = new QDBusPendingCallWatcher(bus.asyncCall(request), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, [call, giveUp] {
            if (call->isError())
                giveUp();
        });
        connect(new QDBusServiceWatcher(service, bus, QDBusServiceWatcher::WatchForUnregistration, this),
                &QDBusServiceWatcher::serviceUnregistered, this, giveUp);
        QTimer::singleShot(std::chrono::minutes(2), this, giveUp);
        return;
    }
#endif
    QTimer::singleShot(0, this, giveUp);
}

void PortalShot::takeResponse(uint response, const QVariantMap &results)
{
    constexpr uint cancelled = 1;
    if (const QUrl address(results.value("uri").toString()); response == 0 && address.isLocalFile())
        emit taken(address.toLocalFile());
    else
        emit failed(response == cancelled ? QString() : tr("The desktop gave no screenshot."));
}

} // namespace fliptile
