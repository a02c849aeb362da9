#pragma once

#include <QAction>

// Lets hints name the keys of actions as the user has bound them.
namespace sandtable::editors {

/// Lets hints refer to the action's key by the action's id, for as long as the action lives.
/// `makeAction` calls this for each action that has a default key.
void registerKeyOf(QAction& action);

/// Returns the hint with each `{id}` replaced by that action's key, or by its name if it has no
/// key. Insert any text of the user's afterwards, since it may contain braces.
QString withKeys(QString hint);

} // namespace sandtable::editors
