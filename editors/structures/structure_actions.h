#pragma once

#include "editors/structures/structure_editor_state.h"

class QWidget;

namespace sandtable::editors {

/// What takes a whole model to a finished structure. Each but the first acts on the selected parts,
/// or else on all. The actions belong to the desk.
QList<QAction*> makeStructureActions(Workbench& bench, StructureEditorState& editor,
                                     QWidget* window);

/// Makes a part of the model, in a slot at that point, which rests on the host.
void linkModel(Workbench& bench, StructureEditorState& editor, const QString& model, int host,
               glm::vec3 point);

} // namespace sandtable::editors
