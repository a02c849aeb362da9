#pragma once

#include "editors/structures/structure_editor_state.h"

class QWidget;

namespace sandtable::editors {

/// Makes the actions that turn an uncut model into a finished structure. Fit Volumes, Make Wrecks
/// and Made Of act on the selected parts, or else on all. `editor` owns the actions.
QList<QAction*> makeStructureActions(Workbench& bench, StructureEditorState& editor,
                                     QWidget* window);

/// Makes a part from the named model, puts it in a new slot at `point`, and rests it on the member
/// `host`.
void linkModel(Workbench& bench, StructureEditorState& editor, const QString& model, int host,
               glm::vec3 point);

} // namespace sandtable::editors
