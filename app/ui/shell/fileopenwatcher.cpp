#include "ui/shell/fileopenwatcher.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace fliptile {

FileOpenWatcher::FileOpenWatcher(QObject *parent) : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileOpenWatcher::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    if (const QString path = static_cast<QFileOpenEvent *>(event)->file(); !path.isEmpty())
        emit requested(path);
    return true;
}

} // namespace fliptile
