#pragma once

#include <QStringList>

class QLineEdit;

namespace sandtable::editors {

/// Lets the edit complete what is typed from the names, and list them all from a button at its end.
/// Choosing one enters it. Any other text can still be typed. Call it again to change the names.
void suggest(QLineEdit& edit, const QStringList& names);

/// Opens the list of the names that were given to `suggest`.
void showSuggestions(QLineEdit& edit);

} // namespace sandtable::editors
