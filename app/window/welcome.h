#pragma once

#include "app/window/project_files.h"

namespace sandtable::app {

/// Shows the Welcome dialog, which offers examples, recent projects and a game's files. It is not
/// modal, and closes once a project is opened or changed.
void showWelcome(editors::Workbench& bench, ProjectFiles& files, QWidget* window);

} // namespace sandtable::app
