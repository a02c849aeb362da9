#pragma once

#include "model/assets/model.h"
#include "model/chains/chain_set.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns an empty root group.
SANDTABLE_API ChainGroup rootGroup();

/// Returns a chain that plays the model's likeliest clip at its natural length. `model` may be
/// null.
SANDTABLE_API Chain newChain(const ChainSet& set, const QString& name, const QString& begin,
                             const QString& end, const Model* model);

/// Returns the likeliest name for a new chain between the nodes that the group does not use yet.
/// `known` lists the allowed names. If it is empty, any name is allowed.
SANDTABLE_API QString nameForChain(const ChainGroup& group, const QString& begin,
                                   const QString& end, const QStringList& known);

/// Adds a chain that plays the clip of `chain` backwards, from its end node to its begin node.
/// Returns the new chain's id, or the id of such a chain that the group already has.
SANDTABLE_API RecordId addReverse(ChainGroup& group, const Chain& chain, const QStringList& known);

/// Renames a node wherever the group names it. If another node has the new name, the two merge.
SANDTABLE_API void renameNode(ChainGroup& group, const QString& from, const QString& to);

/// Removes a node, and the chains that begin or end at it.
SANDTABLE_API void removeNode(ChainGroup& group, const QString& name);

/// Sets where a node is drawn.
SANDTABLE_API void placeNode(ChainGroup& group, const QString& name, QPoint place);

/// Gives the set a copy of the group, which replaces the set's group of the same name or else is
/// added last. The preview requests are not copied, and those of a replaced group are kept.
SANDTABLE_API void adoptGroup(ChainSet& set, const ChainGroup& group);

} // namespace sandtable
