#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Exporting the battle and a game's records, in the background, and writing the latter back.
struct ExportActions {
    /// The actions belong to the workbench. Each record that a format writes gets them in its form.
    ExportActions(Workbench& bench, QWidget* window);

    QAction* exportAny;   ///< A menu, once the project has something besides the battle to export.
    QAction* exportAgain; ///< The battle, as it was last time or as the newest preset says.
    QAction* renderVideo;
    QAction* writeBack;
    QAction* revertWriteBack;
};

} // namespace sandtable::editors
