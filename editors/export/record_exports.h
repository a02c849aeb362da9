#pragma once

#include "editors/common/workbench.h"

class QWidget;

// Exporting a game's records, and writing them back.
namespace sandtable::editors {

/// The format's records that are in focus, or else all of them. A model is only ever one that is in
/// focus, or that such a record names.
std::vector<const Record*> subjectsOf(Workbench& bench, const Format& format);

void exportRecords(Workbench& bench, QWidget* window, const Format& format);
void writeAllBack(Workbench& bench, QWidget* window);

} // namespace sandtable::editors
