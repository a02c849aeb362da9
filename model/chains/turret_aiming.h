#pragma once

#include "model/animation/posed_model.h"
#include "model/chains/chain_set.h"

namespace sandtable {

struct LineOfFire {
    glm::vec3 origin;
    glm::vec3 direction; ///< Of length 1.
};

/// How a game aims the turret of a chain set's model. See `pluginBehaviour`.
struct TurretAiming {
    using Subject = ChainSet;

    /// The point that the preview aims at. None if the model has no node that the set aims.
    std::function<std::optional<glm::vec3>(const ChainSet&, const Model&)> targetOf =
        [](const ChainSet&, const Model&) { return std::optional<glm::vec3>(); };

    /// The name of the node that must stand where the named one does. Empty if there is none.
    std::function<QString(const QString& node)> twinOf = [](const QString&) { return QString(); };

    /// The values that a field of a set can take, if it names one of the model's aiming nodes.
    std::function<QStringList(const Field&, const Model&)> nodeChoicesFor =
        [](const Field&, const Model&) { return QStringList(); };

    // The remaining functions may be called only for a set and a model that have a target.

    std::function<void(ChainSet&, glm::dvec3 target)> setTarget{};

    /// The pose with its turret and barrel turned to the target, whatever limits the game has.
    std::function<PosedModel(PosedModel, const ChainSet&, glm::vec3 target)> aimed{};

    /// None if the model lacks the node from which the set's shots leave.
    std::function<std::optional<LineOfFire>(const PosedModel&, const ChainSet&)> lineOfFire{};

    /// Whether the node belongs to the logic model, which the game computes with and never draws.
    std::function<bool(const Node&)> isLogicNode{};
};

} // namespace sandtable
