#pragma once

#include "model/chains/turret_aiming.h"

// A turret as the game aims it. It turns the yaw nodes about their own up, and tips the pitch nodes
// about their own X, the way that lowers an unturned barrel for a target above. A shot leaves along
// the targeting node's own ahead.
namespace sandtable::perimeter {

/// What the names of a logic model's nodes start with. An entry gives them without it.
constexpr const char* logicPrefix = "logic ";

bool isLogicNode(const Node& node);

/// A half turn about a node's own up, as a `RigNode` gives it.
glm::dvec3 halfTurnIn(const Model& model);

/// Warnings about the model's record: twins that stand apart, and nodes that would aim wrongly.
Diagnostics problemsOfAim(const ChainSet& set, const ModelRecord& record, const Model& model);

TurretAiming turretAiming();

} // namespace sandtable::perimeter
