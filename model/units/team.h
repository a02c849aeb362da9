#pragma once

#include "model/core/record.h"
#include "model/platform/export.h"

#include <QColor>

namespace sandtable {

/// A side in the battle. Every team is the enemy of every other.
struct SANDTABLE_API Team : RecordOf<Team> {
    static const RecordType& recordType();

    Setting<QColor> color{QColor(0x9a, 0x9a, 0x9a)};
};

/// Returns a team with a name and a colour that the project does not use yet: Red, then Blue, and
/// so on.
SANDTABLE_API Team nextTeam(const Record& project);

} // namespace sandtable
