#pragma once

#include "game/advice/helprecorder.h"
#include "ui/files/filedialogs.h"
#include "ui/files/filewriter.h"

namespace fliptile {

/// What everything that sends boards out of the window works with.
struct FileParts {
    Shell shell;
    const FileDialogs &dialogs;
    FileWriter &writer;
    HelpRecorder &helpRecorder;
};

} // namespace fliptile
