#pragma once

#include "model/assets/model_record.h"
#include "model/document/project.h"

// Changes to a model's nodes, as its record keeps them.
namespace sandtable {

/// Also renames whatever names the node: the record's other children, and the curves, groups,
/// controllers, muzzles and cuts that use the model.
void renameNode(Project& project, RecordId model, const QString& from, const QString& to);

/// Puts a merge, a split or a copy after all that the model has so far.
void addNodeStep(Project& project, RecordId model, const Record& step);

/// Changes the node's key on that frame, which it first adds if need be. Returns its id.
RecordId changeKey(KeyedClip& clip, const QString& node, int frame,
                   const std::function<void(NodeKey&)>& change);

} // namespace sandtable
