#pragma once

#include "model/platform/export.h"
#include "model/structures/supports.h"

namespace sandtable {

// Each changes the parts of the project that the supports were found from.

/// Gives the member a fix bone in the supporter, near to itself, and a hold of that bone alone.
SANDTABLE_API Status restOn(Record& project, const Supports& supports, int member, int supporter);

/// Gives holds to the raised parts that have none, by what they rest on or else lean on. A part
/// that rests mostly on one other falls with it; one that is shared out stands while any of them
/// does. Returns how many parts got one.
SANDTABLE_API int proposeHolds(Record& project, const Supports& supports);

/// Moves each fix bone that has lost its one supporter since `before` to the nearest place in that.
void reseatBones(Record& project, const Supports& supports, const Supports& before);

} // namespace sandtable
