#include "ui/capture/capturer.h"

#include "ui/capture/portalshot.h"
#include "ui/capture/regionpicker.h"
#include "ui/capture/screenregion.h"
#include "vision/picturefile.h"

#include <QFile>
#include <QGuiApplication>
#include <QScreen>
#include <QTimer>

namespace fliptile {

Capturer::~Capturer()
{
    for (const QPointer<QObject> &helper : std::as_const(m_helpers))
        delete helper;
}

void Capturer::capture(QWidget &window)
{
    if (m_hidden)
        return;
    m_hidden = &window;
    m_geometry = window.saveGeometry();
    window.hide();
    // Nothing tells when the window has faded and those under it are drawn again.
    constexpr std::chrono::milliseconds fading(400);
    QTimer::singleShot(fading, this, mayLookAtScreen() ? &Capturer::pickRegion : &Capturer::askPortal);
}

void Capturer::pickRegion()
{
    QList<RegionPicker *> pickers;
    for (const QList<QScreen *> screens = QGuiApplication::screens(); QScreen * screen : screens) {
        if (QPixmap still = screen->grabWindow(0); !still.isNull())
            pickers << new RegionPicker(*screen, std::move(still), m_last);
    }
    for (RegionPicker *picker : std::as_const(pickers)) {
        m_helpers << picker;
        connect(picker, &RegionPicker::cancelled, this, [this] {
            finish();
            emit failed({});
        });
        connect(picker, &RegionPicker::picked, this, [this](const QImage &picture, QRect region) {
            finish();
            emit captured(picture, m_last = region);
        });
        picker->showFullScreen();
        picker->activateWindow();
    }
    if (pickers.isEmpty()) {
        finish();
        emit failed(tr("The system does not show Fliptile the screen."));
    }
}

void Capturer::askPortal()
{
    auto *shot = new PortalShot(this);
    m_helpers << shot;
    connect(shot, &PortalShot::failed, this, [this](const QString &cause) {
        finish();
        emit failed(cause);
    });
    connect(shot, &PortalShot::taken, this, [this](const QString &path) {
        finish();
        QFile file(path);
        const auto decoded = file.open(QIODevice::ReadOnly) ? decodePicture(file.readAll()) : file.errorString();
        // It was made for us alone, and may show the whole desktop.
        file.remove();
        if (const auto *picture = std::get_if<QImage>(&decoded))
            emit captured(*picture, std::nullopt);
        else
            emit failed(tr("The desktop's screenshot cannot be read: %1.").arg(std::get<QString>(decoded)));
    });
}

void Capturer::finish()
{
    for (const QList<QPointer<QObject>> helpers = std::exchange(m_helpers, {}); QObject * helper : helpers) {
        helper->disconnect(this);
        if (auto *picker = qobject_cast<QWidget *>(helper))
            picker->hide();
        helper->deleteLater();
    }
    if (QWidget *window = std::exchange(m_hidden, nullptr)) {
        window->restoreGeometry(m_geometry);
        window->show();
        window->activateWindow();
    }
}

} // namespace fliptile
