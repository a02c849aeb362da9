#pragma once

#include "model/battle/cues.h"
#include "model/battle/scenery_solids.h"
#include "model/environment/laid_layer.h"
#include "model/environment/landscape.h"

namespace sandtable {

struct AudioClip;
struct Effect;
struct Sound;

/// An effect with the indices of its rules. The record belongs to the battle's project, as a
/// sound's does.
struct CuedEffect {
    const Effect* record;
    int rule;
    std::optional<int> markRule;
};

struct CuedSound {
    const Sound* record;
    int rule;
    std::shared_ptr<const AudioClip> clip;
};

/// What surrounds a battle's armies and buildings, prepared from the project.
struct SANDTABLE_API World {
    /// Whether both affect a fight alike.
    [[nodiscard]] bool isFoughtLike(const World& other) const;

    /// The factor on the speed of a unit on the ground there, from the layers and the water.
    [[nodiscard]] float paceAt(glm::vec2 point) const;

    Landscape land;
    std::vector<LaidLayer> layers; ///< The lowest comes first.
    /// The index of the lowest layer that changes speed, if one does.
    std::optional<std::size_t> firstPacedLayer;
    bool variesPace = false; ///< Whether `paceAt` can give anything but 1.
    std::vector<std::shared_ptr<const SceneryGroup>> scenery;
    ScenerySolids solids;
    std::vector<CueRule> cueRules;
    std::vector<CuedEffect> effects;
    std::vector<CuedSound> sounds;
};

} // namespace sandtable
