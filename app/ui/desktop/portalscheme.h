#pragma once

#include <QObject>

class QDBusVariant;

namespace fliptile {

/// Follows the desktop portal's choice of a light or a dark style, which Qt 6.4 does not see. It is built only where
/// Qt has D-Bus.
class PortalScheme : public QObject
{
    Q_OBJECT

public:
    PortalScheme();

private slots:
    void takeSetting(const QString &group, const QString &key, const QDBusVariant &value);
};

} // namespace fliptile
