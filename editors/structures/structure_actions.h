#pragma once

#include "editors/structures/structure_desk.h"

class QWidget;

namespace sandtable {

/// What takes a whole model to a finished structure. Each but the first acts on the selected parts,
/// or else on all. The actions belong to the desk.
QList<QAction*> makeStructureActions(Workbench& bench, StructureDesk& desk, QWidget* window);

/// Makes a part of the model, in a slot at that point, which rests on the host.
void linkModel(Workbench& bench, StructureDesk& desk, const QString& model, int host,
               glm::vec3 point);

} // namespace sandtable
