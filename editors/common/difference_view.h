#pragma once

#include "model/formats/write_plan.h"

class QPlainTextEdit;

namespace sandtable::editors {

/// For `showDifference`.
QPlainTextEdit* makeDifferenceView();

/// It scrolls to the first line that changes.
void showDifference(QPlainTextEdit& view, const PendingWrite& write);

} // namespace sandtable::editors
