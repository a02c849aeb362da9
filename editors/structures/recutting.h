#pragma once

#include "editors/structures/structure_editor_state.h"

class QWidget;

// Applying a structure's recipe (its `CutPlan`), and adding steps to it. Each cut is one undo step.
namespace sandtable::editors {

/// Cuts the model by the plan on a worker thread, then applies the parts to the structure as an
/// undo step called `change`.
void cutInBackground(Workbench& bench, QWidget* window, const QString& change,
                     const Structure& structure, const PartModel& uncut, const CutPlan& plan);

// These two add a step to the current structure's recipe, which must exist, and cut again.

void addBreach(Workbench& bench, const StructureEditorState& editor, QWidget* window,
               const std::vector<glm::vec3>& outline, glm::vec3 inward);
void addRecut(Workbench& bench, const StructureEditorState& editor, QWidget* window,
              const std::vector<int>& members, glm::vec3 point, glm::vec3 normal);

/// Registers the Merge Parts and Cut Again actions, and cuts again automatically whenever a model
/// or a recipe changes.
void installRecutting(Workbench& bench, StructureEditorState& editor, QWidget* window);

} // namespace sandtable::editors
