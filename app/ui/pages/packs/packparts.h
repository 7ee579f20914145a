#pragma once

#include "game/launcher.h"
#include "game/packs/packdrawing.h"
#include "ui/files/exporter.h"
#include "ui/files/packwriter.h"
#include "ui/worksheet/worksheetprinter.h"

namespace fliptile {

/// The parts of the game and the window that the Packs page uses.
struct PackParts {
    Shell shell;
    WorkStore &store;
    Shelf &shelf;
    PackDrawing &drawing;
    Launcher &launcher;
    const Profile &profile;
    Exporter &exporter;
    PackWriter &writer;
    WorksheetPrinter &printer;
    std::function<std::uint64_t()> pickSeed;
};

} // namespace fliptile
