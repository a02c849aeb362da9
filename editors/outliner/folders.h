#pragma once

#include "editors/common/workbench.h"

class QWidget;

// The outliner's folders. A folder exists while a top-level record names it.
namespace sandtable::editors {

/// Puts those of the records that can be in a folder into that one, as one undo step. An empty name
/// takes them out of theirs.
void moveToFolder(Workbench& bench, const RecordIds& records, const QString& folder);

/// Asks for the name of a folder, offering those that there are, and moves the records there.
void askToMoveToFolder(Workbench& bench, const RecordIds& records, const QString& present,
                       QWidget* window);

/// Makes the Move to Folder action, for the selected records.
QAction* makeFolderAction(Workbench& bench, QWidget* window);

} // namespace sandtable::editors
