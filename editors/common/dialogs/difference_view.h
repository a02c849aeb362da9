#pragma once

#include "model/formats/write_plan.h"

class QPlainTextEdit;

namespace sandtable::editors {

/// Makes a read-only text view for `showDifference`.
QPlainTextEdit* makeDifferenceView();

/// Shows the lines that the write would add and remove, and scrolls to the first of them.
void showDifference(QPlainTextEdit& view, const PendingWrite& write);

} // namespace sandtable::editors
