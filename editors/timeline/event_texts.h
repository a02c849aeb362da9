#pragma once

#include "editors/common/workbench.h"

// How the battle's events are shown, and what a click on one does.

namespace sandtable::editors {

/// Returns the name of a kind of event, in the plural.
QString labelOf(EventKind kind);
QColor colorOf(EventKind kind);

/// Gives an army's status, and why it wavers or has broken.
QString moraleText(const MoraleState& morale);

/// Describes an event in one line, without its time.
QString textOf(const Event& event, const Battle& battle);

/// Moves the playhead to the event's frame and the view to its place, and selects its subject.
void goTo(Workbench& bench, const Event& listed);

} // namespace sandtable::editors
