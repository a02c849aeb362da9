#pragma once

#include "model/document/project.h"

// Keeping versions of a battle in its project.
namespace sandtable {

/// Returns a take of the project as it is, without a name. It leaves out the project's other takes.
SANDTABLE_API Take takeOf(const Project& project);

/// Returns the project with the take's battle in place of its own. Its takes, its export presets
/// and its games' libraries stay.
SANDTABLE_API Project withTake(Project project, const Take& take);

} // namespace sandtable
