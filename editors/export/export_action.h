#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

class OutputQueue;

/// The actions that export the battle or a game's records in the background, and that write those
/// records back into the game's files.
struct ExportActions {
    /// The workbench owns the actions. They are also added to the forms of the records that they
    /// apply to.
    ExportActions(Workbench& bench, QWidget* window, OutputQueue& queue);

    QAction* exportAny;   ///< Has a menu once the project has more than the battle to export.
    QAction* exportAgain; ///< Repeats the last battle export, or runs the newest preset.
    QAction* renderVideo;
    QAction* writeBack;
    QAction* revertWriteBack;
};

} // namespace sandtable::editors
