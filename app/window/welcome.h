#pragma once

#include "app/window/project_files.h"

namespace sandtable::app {

/// Shows the Welcome dialog, which asks what the user came to do, and offers ways to start. It is
/// not modal, and closes once a project is opened or changed.
void showWelcome(editors::Workbench& bench, ProjectFiles& files, QWidget* window);

} // namespace sandtable::app
