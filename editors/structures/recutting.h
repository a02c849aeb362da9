#pragma once

#include "editors/structures/structure_editor_state.h"

class QWidget;

// Applying a structure's recipe, and adding steps to it. Each is one step of history.
namespace sandtable::editors {

/// In the background.
void cutBy(Workbench& bench, QWidget* window, const QString& change, const Structure& structure,
           const PartModel& body, const CutPlan& plan);

// These are for the desk's structure, which must have a recipe.

void addBreach(Workbench& bench, const StructureEditorState& editor, QWidget* window,
               const std::vector<glm::vec3>& outline, glm::vec3 inward);
void addRecut(Workbench& bench, const StructureEditorState& editor, QWidget* window,
              const std::vector<int>& members, glm::vec3 point, glm::vec3 normal);

/// Adds Merge Parts and Cut Again, and cuts again by itself when a model or a recipe changes.
void installRecutting(Workbench& bench, StructureEditorState& editor, QWidget* window);

} // namespace sandtable::editors
