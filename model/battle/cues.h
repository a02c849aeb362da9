#pragma once

#include "model/environment/cue_kind.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <QString>
#include <limits>
#include <vector>

namespace sandtable {

/// Which happenings the frames keep a note of, for one effect, mark or sound. Nothing in the battle
/// reads those notes.
struct CueRule {
    static constexpr int toTheEnd = std::numeric_limits<int>::max();

    CueKind kind = CueKind::Burst;
    std::vector<bool> batches; ///< By batch, whether its units set the rule off.
    float spacing = 1;         ///< The metres between a moving unit's cues.
    QString chainSound;
    int keptSteps = 1;

    bool operator==(const CueRule&) const = default;
};

/// One time that a `CueRule` was set off.
struct Cue {
    glm::vec3 position;
    glm::vec2 direction; ///< A unit vector: along the shot, or the way that the unit faces.
    int frame = 0;
    std::int32_t rule = 0;  ///< Index in `World::cueRules`.
    std::int32_t count = 1; ///< How many like happenings of that step it stands for.

    bool operator==(const Cue&) const = default;
};

} // namespace sandtable
