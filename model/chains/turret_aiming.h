#pragma once

#include "model/animation/posed_model.h"
#include "model/chains/chain_set.h"

namespace sandtable {

/// The ray along which a weapon fires.
struct LineOfFire {
    glm::vec3 origin;
    glm::vec3 direction; ///< A unit vector.
};

/// How a game aims the turret of a chain set's model. See `pluginBehaviour`.
struct TurretAiming {
    using Subject = ChainSet;

    /// Returns the point that the preview aims at. None if the model has no node that the set aims.
    std::function<std::optional<glm::vec3>(const ChainSet&, const Model&)> targetOf =
        [](const ChainSet&, const Model&) { return std::optional<glm::vec3>(); };

    /// Returns the name of the node that must be at the same place as the named node, such as its
    /// counterpart in the logic model. Empty if there is none.
    std::function<QString(const QString& node)> twinOf = [](const QString&) { return QString(); };

    /// Returns the values that a field of a set can take, if the field names one of the model's
    /// aiming nodes.
    std::function<QStringList(const Field&, const Model&)> nodeChoicesFor =
        [](const Field&, const Model&) { return QStringList(); };

    // The remaining functions may be called only for a set and a model that have a target.

    std::function<void(ChainSet&, glm::dvec3 target)> setTarget{};

    /// Returns the pose with its turret and barrel turned to the target, ignoring the game's
    /// limits.
    std::function<PosedModel(PosedModel, const ChainSet&, glm::vec3 target)> aimed{};

    /// Returns the line of fire, or none if the model lacks the node from which the set's shots
    /// leave.
    std::function<std::optional<LineOfFire>(const PosedModel&, const ChainSet&)> lineOfFire{};

    /// Whether the node belongs to the logic model, which the game computes with and never draws.
    std::function<bool(const Node&)> isLogicNode{};
};

} // namespace sandtable
