#pragma once

#include "model/assets/model_record.h"
#include "model/document/project.h"
#include "model/platform/export.h"

// Changes to a model's nodes. They are stored in the model's record, and not in its file.
namespace sandtable {

/// Renames a node, and whatever names it: the record's other children, and the curves, groups,
/// controllers, muzzles and cuts that use the model.
SANDTABLE_API void renameNode(Project& project, RecordId model, const QString& from,
                              const QString& to);

/// Appends a merge, a split or a copy to the model's steps.
SANDTABLE_API void addNodeStep(Project& project, RecordId model, const Record& step);

/// Applies `change` to the node's key on the frame, first adding one if need be. Returns the key's
/// id.
SANDTABLE_API RecordId changeKey(KeyedClip& clip, const QString& node, int frame,
                                 const std::function<void(NodeKey&)>& change);

} // namespace sandtable
