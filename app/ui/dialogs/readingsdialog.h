#pragma once

#include "game/tasks/latesttask.h"
#include "ui/dialogs/dialog.h"
#include "ui/words/readings.h"

class QComboBox;
class QListWidget;
class QPlainTextEdit;
class QSpinBox;

namespace fliptile {

class PlainLabel;

/// Shows what the reader understood of a text that gave a note, a doubt or a question: the text with its cells marked,
/// beside each reading as a picture. The player may change the size, the colours, the lit symbol and the encoding, and
/// the text is read again.
class ReadingsDialog : public Dialog
{
    Q_OBJECT

public:
    /// `readings` are what the bytes gave with no options, to which Reset returns.
    ReadingsDialog(QString source, QByteArray bytes, Readings readings, QWidget *parent);

    /// The chosen reading, which can be taken once.
    Reading takeChoice();

    void accept() override;

private:
    void readAgain(const ReadOptions &options);
    void receive(Readings readings);
    void showChoice();
    void showAccount(const Account &account);
    /// What was asked for so far, with the symbols of the reading that is shown.
    [[nodiscard]] ReadOptions currentOptions() const;

    QString m_source;
    QByteArray m_bytes;
    ReadOptions m_options;
    std::vector<Alternative> m_readings; ///< empty while the options do not fit the text
    PlainLabel *m_heading;
    QPlainTextEdit *m_text;
    QListWidget *m_list;
    PlainLabel *m_notes;
    QSpinBox *m_rows;
    QSpinBox *m_columns;
    QSpinBox *m_colors;
    QComboBox *m_lit;
    QComboBox *m_encoding;
    bool m_acceptsWhenRead = false;
    LatestTask m_task;
};

} // namespace fliptile
