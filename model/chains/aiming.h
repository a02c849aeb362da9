#pragma once

#include "model/animation/posed_model.h"
#include "model/assets/model_record.h"
#include "model/chains/chain_set.h"

// A turret as the game aims it. It turns the yaw nodes about their own up, and tips the pitch nodes
// about their own X, the way that lowers an unturned barrel for a target above. A shot leaves along
// the targeting node's own ahead.
namespace sandtable {

/// What the names of a logic model's nodes start with. An entry gives them without it.
constexpr const char* logicPrefix = "logic ";

bool isLogicNode(const Node& node);

/// `logic X` for `group X`, and the other way round. Empty for any other name.
QString twinOf(const QString& name);

/// Whether the model has a node that the set aims.
bool canAim(const ChainSet& set, const Model& model);

/// Where the preview's target is: the set's own, or else straight ahead of the barrel.
glm::vec3 targetOf(const ChainSet& set, const Model& model);

/// The pose with its controller nodes turned, whatever limits the entry has.
PosedModel aimed(PosedModel pose, const ChainSet& set, glm::vec3 target);

struct LineOfFire {
    glm::vec3 origin;
    glm::vec3 direction; ///< Of length 1.
};

/// None if the model lacks the set's targeting node.
std::optional<LineOfFire> lineOfFire(const PosedModel& pose, const ChainSet& set);

/// A half turn about a node's own up, as a `RigNode` gives it.
glm::dvec3 halfTurnIn(const Model& model);

/// Of the model's record: twins that stand apart, and nodes that would aim the wrong way.
Diagnostics problemsOfAim(const ChainSet& set, const ModelRecord& record, const Model& model);

} // namespace sandtable
