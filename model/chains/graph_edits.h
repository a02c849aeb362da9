#pragma once

#include "model/assets/model.h"
#include "model/chains/chain_set.h"
#include "model/platform/export.h"

namespace sandtable {

/// An empty first group.
SANDTABLE_API ChainGroup rootGroup();

/// A chain that plays the model's likeliest clip, for its length. `model` may be null.
SANDTABLE_API Chain newChain(const ChainSet& set, const QString& name, const QString& begin,
                             const QString& end, const Model* model);

/// The name that a new chain between those nodes most likely wants, and that the group has free.
/// `known` are the names that it may have; if there are none, it may have any.
SANDTABLE_API QString nameForChain(const ChainGroup& group, const QString& begin,
                                   const QString& end, const QStringList& known);

/// Adds the chain that plays that one's clip back, from its end to its begin. Returns its id, or
/// that of such a chain which the group has already.
SANDTABLE_API RecordId addReverse(ChainGroup& group, const Chain& chain, const QStringList& known);

/// Wherever the group names it. A name that another node has joins the two.
SANDTABLE_API void renameNode(ChainGroup& group, const QString& from, const QString& to);

/// With the chains that begin or end there.
SANDTABLE_API void removeNode(ChainGroup& group, const QString& name);

SANDTABLE_API void placeNode(ChainGroup& group, const QString& name, QPoint place);

/// Gives the set a copy of the group, in place of its own of that name or else as its last.
/// The requests of its preview stay its own.
SANDTABLE_API void adoptGroup(ChainSet& set, const ChainGroup& group);

} // namespace sandtable
