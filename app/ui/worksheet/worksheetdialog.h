#pragma once

#include "game/tasks/latesttask.h"
#include "ui/dialogs/dialog.h"
#include "ui/worksheet/worksheet.h"

class QCheckBox;
class QComboBox;

namespace fliptile {

class ChoiceRow;
class PlainLabel;

/// Asks for a worksheet's options, beside a picture of the first page of each of its parts.
class WorksheetDialog : public Dialog
{
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Save, Print };

    /// `costOfKey` says what the answers would cost a game, if anything.
    WorksheetDialog(PackPointer pack, QString title, const QString &costOfKey, const WorksheetOptions &options,
                    Purpose purpose, QWidget *parent);

    [[nodiscard]] WorksheetOptions options() const;

signals:
    /// The preview has given answers away.
    void answersShown();

private:
    void preview();

    PackPointer m_pack;
    QString m_title;
    Worksheet::Part m_part = Worksheet::Part::Puzzles;
    QComboBox *m_perPage;
    QComboBox *m_paper;
    QCheckBox *m_par;
    QCheckBox *m_solvability;
    QComboBox *m_key;
    QCheckBox *m_worked;
    PlainLabel *m_note;
    ChoiceRow *m_parts;
    PlainLabel *m_picture;
    LatestTask m_task;
};

} // namespace fliptile
