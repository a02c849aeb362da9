#pragma once

#include "editors/common/workbench.h"

class QWidget;

// Exporting a game's records, and writing them back.
namespace sandtable::editors {

/// Returns the records of the format's subject type that are in focus, or else all of them. For a
/// format of models it returns at most one: a model that is in focus, or that a record in focus
/// refers to.
std::vector<const Record*> subjectsOf(Workbench& bench, const Format& format);

void exportRecords(Workbench& bench, QWidget* window, const Format& format);
void writeAllBack(Workbench& bench, QWidget* window);

} // namespace sandtable::editors
