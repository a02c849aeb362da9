#pragma once

#include <QAction>

// Hints name keys as the user has bound them.
namespace sandtable::editors {

/// Lets hints name its key by its id, for as long as it lives. `makeAction` does this for each
/// that has a key by default.
void offerKeyOf(QAction& action);

/// The hint with each `{id}` replaced by that action's key, or by its name if it has none. Put the
/// user's own text in afterwards.
QString withKeys(QString hint);

} // namespace sandtable::editors
