#pragma once

#include <QUndoCommand>

namespace fliptile {

/// Gives a variable a new value, and on undo its old one. Steps of the same `run` merge into one.
template <typename Value>
class UndoStep : public QUndoCommand
{
public:
    UndoStep(Value &variable, Value next, int run) : m_variable(variable), m_other(std::move(next)), m_run(run) {}

    void undo() override { std::swap(m_variable, m_other); }
    void redo() override { std::swap(m_variable, m_other); }
    [[nodiscard]] int id() const override { return m_run; }
    /// The earlier step already holds the value from before the run.
    bool mergeWith(const QUndoCommand *) override { return true; }

private:
    Value &m_variable;
    Value m_other;
    int m_run;
};

} // namespace fliptile
