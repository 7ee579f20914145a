#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>

#include <cstdio>

/// Writes a line to standard output once the program's first paint has gone to the screen.
class PaintProbe : public QGenericPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "paintprobe.json")

public:
    QObject *create(const QString &, const QString &) override
    {
        qApp->installEventFilter(this);
        return new QObject;
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Paint) {
            qApp->removeEventFilter(this);
            QTimer::singleShot(0, this, [] {
                std::puts("painted");
                std::fflush(stdout);
            });
        }
        return false;
    }
};

#include "paintprobe.moc"
