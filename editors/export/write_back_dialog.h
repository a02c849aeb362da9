#pragma once

#include "editors/common/workbench.h"

namespace sandtable {

/// Shows how the records' files would change, and writes those that the user leaves ticked.
void askToWriteBack(Workbench& bench, const Format& format,
                    const std::vector<const Record*>& records, QWidget* window);

} // namespace sandtable
