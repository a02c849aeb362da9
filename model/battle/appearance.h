#pragma once

#include "model/structures/stance.h"
#include "model/units/unit_state.h"

#include <glm/vec3.hpp>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace sandtable {

struct BakedSkin;
struct ChainRig;
struct CurveRig;

struct WeightedClip {
    int clip = 0; ///< Its index in the model.
    float weight = 1;

    bool operator==(const WeightedClip&) const = default;
};

/// How an army's units appear. Only its rigs affect the outcome of the battle: a shot waits for
/// its chain, and leaves from where they have put the muzzle.
struct Appearance {
    std::shared_ptr<const BakedSkin> bakedSkin;
    std::shared_ptr<const BakedSkin>
        proxy;       ///< A lighter figure with the same size and clips, or null.
    float scale = 1; ///< From the model's units to metres.
    std::array<std::vector<WeightedClip>, unitStates.size()> clips{};
    std::optional<glm::vec3> muzzle; ///< Where it is as the attack begins, in the model's space.
    std::optional<int> muzzleNode;
    bool isRigid = false;                   ///< No mesh of it is skinned.
    std::shared_ptr<const ChainRig> chains; ///< In place of the clips.
    std::shared_ptr<const CurveRig> curves;
    Stance feigned = Stance::Standing; ///< One that it has no clips for, and is bent into.

    /// Whether its pose is more than a clip, and so cannot be baked.
    [[nodiscard]] bool isRigged() const { return chains || curves; }

    /// Whether it stays upright and burns when it dies.
    [[nodiscard]] bool isMachine() const { return isRigged() && isRigid; }
    [[nodiscard]] std::size_t trackCount() const;
    [[nodiscard]] std::size_t keptSignals() const;

    /// The state is one of `unitStates`.
    [[nodiscard]] const std::vector<WeightedClip>& clipsFor(UnitState state) const {
        return clips[static_cast<std::size_t>(state)];
    }

    /// Whether some part takes the team's colour strongly enough to tell the team by.
    [[nodiscard]] bool showsTeam() const;

    /// Whether a clip or a chain shows its death. Otherwise a dead unit is toppled.
    [[nodiscard]] bool playsItsDeath() const;

    /// Compares the rigs by their content.
    bool operator==(const Appearance& other) const;
};

} // namespace sandtable
