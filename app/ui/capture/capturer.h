#pragma once

#include <QImage>
#include <QObject>
#include <QPointer>

#include <optional>

namespace fliptile {

/// Takes a region of the screen that the player chooses, with a window of ours out of the way meanwhile.
class Capturer : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;
    ~Capturer() override;

    void capture(QWidget &window);

signals:
    /// With the region, if that can be watched.
    void captured(const QImage &picture, std::optional<QRect> region);
    /// The cause is empty if the player cancelled.
    void failed(const QString &cause);

private:
    void pickRegion();
    void askPortal();
    void finish();

    QPointer<QWidget> m_hidden;
    QByteArray m_geometry;
    QList<QPointer<QObject>> m_helpers; ///< the pickers, or the request to the portal
    QRect m_last;
};

} // namespace fliptile
