#pragma once

#include "model/platform/export.h"
#include "model/structures/stance.h"
#include "model/units/unit_action.h"

#include <glm/gtc/quaternion.hpp>

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace sandtable {

struct BakedSkin;
struct ChainRig;
struct ClipMeasures;
struct CurveRig;
struct HumanBody;
struct OutfittedModel;

/// The model of a shot.
struct ProjectileModel {
    std::shared_ptr<const BakedSkin> bakedSkin;
    glm::quat toForward{1, 0, 0, 0}; ///< Turns the model so that it points along +Z.
    glm::vec3 tip{0};                ///< In the model's space.
    float scale = 1;                 ///< From the model's units to metres.

    bool operator==(const ProjectileModel&) const = default;
};

/// The ranges from which a kit draws each man's tint, which is sRGB, and his build.
struct KitRanges {
    std::array<glm::vec3, 2> tints{glm::vec3(1), glm::vec3(1)};
    std::array<float, 2> builds{1, 1};

    bool operator==(const KitRanges&) const = default;
};

/// How the units of one batch look. Only the rigs affect the outcome of the battle: a shot waits
/// for its chain, and leaves from where the rigs have put the muzzle.
struct SANDTABLE_API Appearance {
    std::shared_ptr<const BakedSkin> bakedSkin;
    /// A low-detail skin with the same size and clips, or null.
    std::shared_ptr<const BakedSkin> proxy;
    float scale = 1; ///< From the model's units to metres.
    ActionClips clips{};
    std::set<int> keyedClips;                        ///< Those that the army's keys play.
    std::shared_ptr<const OutfittedModel> outfitted; ///< What the skin was baked from.
    KitRanges kitRanges{};
    /// This and the next are null unless the unit is a humanoid, or carries one, and is not rigged.
    const HumanBody* body = nullptr;
    std::shared_ptr<const ClipMeasures> measures;
    bool acts = false; ///< It has a clip for a finer action, or a key names one.
    std::optional<ProjectileModel> projectile;
    /// The muzzle's position in model space at the start of the attack clip.
    std::optional<glm::vec3> muzzle;
    std::optional<int> muzzleNode;          ///< Index in `Model::nodes`.
    bool isMachine = false;                 ///< The unit stays upright and burns when it dies.
    std::shared_ptr<const ChainRig> chains; ///< Played in place of `clips`; may be null.
    std::shared_ptr<const CurveRig> curves; ///< May be null.
    /// A stance that the model has no clips for, which is faked by squashing or tipping the model.
    Stance fakedStance = Stance::Standing;

    /// Whether chains or curves pose the model, so that the pose cannot be baked.
    [[nodiscard]] bool isRigged() const { return chains || curves; }

    /// Whether a loaded shot leaves only once a chain is playing.
    [[nodiscard]] bool waitsForChain() const;

    /// Whether `Units::animation` follows what the unit does. Chains that go by states alone need
    /// none.
    [[nodiscard]] bool playsActions() const;

    /// How many entries each unit has in `Units::chains`.
    [[nodiscard]] std::size_t trackCount() const;
    /// How many entries each unit has in `Units::curves`.
    [[nodiscard]] std::size_t keptSignals() const;

    /// `state` must be one of `unitStates`.
    [[nodiscard]] const std::vector<WeightedClip>& clipsFor(UnitState state) const {
        return clipsFor(actionOf(state));
    }
    [[nodiscard]] const std::vector<WeightedClip>& clipsFor(UnitAction action) const {
        return clips[action];
    }
    [[nodiscard]] bool has(UnitAction action) const { return !clipsFor(action).empty(); }

    /// Whether any of the model takes the team's colour strongly enough to tell the team by.
    [[nodiscard]] bool showsTeam() const;

    /// Whether a clip or a chain shows the unit's death. Otherwise a dead unit is toppled.
    [[nodiscard]] bool playsItsDeath() const;

    /// Compares the rigs by their content.
    bool operator==(const Appearance& other) const;
};

} // namespace sandtable
