#pragma once

#include "formats/reader.h"
#include "ui/dialogs/dialog.h"

class QListWidget;

namespace fliptile {

/// Shows each reading of an ambiguous file as a picture, for the player to choose from.
class ReadingsDialog : public Dialog
{
    Q_OBJECT

public:
    ReadingsDialog(const QString &source, Ambiguity ambiguity, QWidget *parent);

    /// The chosen reading, which can be taken once.
    Reading takeChoice();

private:
    Ambiguity m_ambiguity;
    QListWidget *m_list;
};

} // namespace fliptile
