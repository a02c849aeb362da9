#pragma once

#include "app/window/project_files.h"

namespace sandtable::app {

/// Ways to begin, over the window: examples, recent projects and a game's files. It blocks
/// nothing, and goes once a project is opened or changed.
void showWelcome(editors::Workbench& bench, ProjectFiles& files, QWidget* window);

} // namespace sandtable::app
