#pragma once

#include <QObject>

#include <functional>

namespace fliptile {

/// Calls `save` when the program is about to be ended from outside: by a signal, a logout or the loss of its display.
/// There is one at most.
class LastSave : public QObject
{
public:
    explicit LastSave(std::function<void()> save);
    ~LastSave() override;
    Q_DISABLE_COPY_MOVE(LastSave)

private:
    std::function<void()> m_save;
};

} // namespace fliptile
