#pragma once

#include "editors/common/workbench.h"
#include "model/formats/write_back.h"

class QPlainTextEdit;

namespace sandtable {

/// For `showDifference`.
QPlainTextEdit* makeDifferenceView();

/// It scrolls to the first line that changes.
void showDifference(QPlainTextEdit& view, const PendingWrite& write);

/// Shows how the records' files would change, and writes those that the user leaves ticked.
void askToWriteBack(Workbench& bench, const Format& format,
                    const std::vector<const Record*>& records, QWidget* window);

} // namespace sandtable
