#pragma once

#include "model/chains/turret_aiming.h"

// Aims a turret as the game does. The game turns the yaw nodes about their local up axis, and the
// pitch nodes about their local X axis, in the direction that lowers an unrotated barrel for a
// target above. A shot leaves along the targeting node's local forward axis.
namespace sandtable::perimeter {

/// The prefix of every node name in a logic model: the L3D file that the game computes with and
/// never draws. A library entry gives the names without the prefix.
constexpr const char* logicPrefix = "logic ";

bool isLogicNode(const Node& node);

/// Returns a 180° rotation about a node's local up axis, as a value for `RigNode::turn`.
glm::dvec3 halfTurnIn(const Model& model);

/// Warns of twin nodes (`group X` and `logic X`) that are in different places, and of nodes that
/// would aim wrongly. The warnings belong to the model's record.
Diagnostics problemsOfAim(const ChainSet& set, const ModelRecord& record, const Model& model);

TurretAiming turretAiming();

} // namespace sandtable::perimeter
