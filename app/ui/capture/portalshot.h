#pragma once

#include <QObject>
#include <QVariantMap>

namespace fliptile {

/// One request to the desktop's portal for a screenshot of the player's choosing. Exactly one signal follows.
class PortalShot : public QObject
{
    Q_OBJECT

public:
    explicit PortalShot(QObject *parent);

signals:
    /// The portal has saved it as this file.
    void taken(const QString &path);
    /// The cause is empty if the player cancelled.
    void failed(const QString &cause);

private slots:
    void takeResponse(uint response, const QVariantMap &results);
};

} // namespace fliptile
