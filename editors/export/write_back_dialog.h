#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::editors {

/// Shows how the records' files would change, and writes those that the user leaves ticked.
void askToWriteBack(Workbench& bench, const Format& format,
                    const std::vector<const Record*>& records, QWidget* window);

/// Offers to restore the files that the last write-back replaced, in this run or an earlier one.
void askToRevertWriteBack(Workbench& bench, QWidget* window);

} // namespace sandtable::editors
