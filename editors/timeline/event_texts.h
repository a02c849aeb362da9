#pragma once

#include "editors/common/workbench.h"

// How the battle's events are shown, and what a click on one does.

namespace sandtable::editors {

/// In the plural, as a heading.
QString labelOf(EventKind kind);
QColor colorOf(EventKind kind);

/// One line, without the time.
QString textOf(const Event& event, const Battle& battle);

/// Moves the playhead to its frame and the view to its place, and selects whom it befell.
void goTo(Workbench& bench, const Event& listed);

} // namespace sandtable::editors
