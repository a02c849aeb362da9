#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Makes a table that compares the attributes of the library's entries, and edits them. A click on
/// a heading sorts by it.
QWidget* makeEntryTable(Workbench& bench);

} // namespace sandtable::editors
