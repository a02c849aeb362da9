#pragma once

#include "model/platform/export.h"
#include "model/structures/supports.h"

namespace sandtable {

// Each function changes the parts of the project from which `supports` was computed.

/// Gives the member a nearby fix bone inside the supporter, and a hold of that bone alone.
SANDTABLE_API Status restOn(Record& project, const Supports& supports, int member, int supporter);

/// Gives holds to the raised parts that have none, going by what they rest on or else lean on. A
/// part that rests mostly on one other part falls with it. A part that rests on several stands
/// while any of them does. Returns how many parts got a hold.
SANDTABLE_API int proposeHolds(Record& project, const Supports& supports);

/// Moves each fix bone that has lost its only supporter since `before` to the nearest point inside
/// that supporter.
void reseatBones(Record& project, const Supports& supports, const Supports& before);

} // namespace sandtable
