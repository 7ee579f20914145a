#pragma once

#include <QObject>

namespace fliptile {

/// macOS starts no second program for a file that is opened in the Finder or dropped on the Dock. It tells the
/// application instead, and this passes that on.
class FileOpenWatcher : public QObject
{
    Q_OBJECT

public:
    explicit FileOpenWatcher(QObject *parent);

signals:
    void requested(const QString &path);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
};

} // namespace fliptile
