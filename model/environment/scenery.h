#pragma once

#include "model/assets/model_record.h"
#include "model/environment/control_point.h"
#include "model/terrain/layer.h"

namespace sandtable {

/// What a piece of scenery does to a battle.
struct SceneryTraits {
    Setting<bool> blocks{false};
    Setting<bool> cover{false};
    Setting<bool> flattens{false};

    bool operator==(const SceneryTraits&) const = default;
};

/// One model that stands on the ground.
struct SANDTABLE_API Prop : RecordOf<Prop>, SceneryTraits {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model;
    Setting<double> x{0};
    Setting<double> z{0};
    Setting<double> lift{0};
    Setting<double> heading{0};
    Setting<double> scale{1};

    [[nodiscard]] glm::vec2 point() const {
        return {static_cast<float>(*x), static_cast<float>(*z)};
    }
    /// Sets the position, rounded to the centimetre.
    void moveTo(glm::vec2 to);
};

/// One of the models that a scatter chooses among.
struct SANDTABLE_API ScatterItem : RecordOf<ScatterItem> {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model;
    Setting<double> weight{1};
};

/// What a scatter fills, besides its outline and its mask.
enum class ScatterFill { None, Terrain, Surroundings };

/// Models strewn over the ground. Its children are `ScatterItem`s, and the `ControlPoint`s of an
/// outline.
struct SANDTABLE_API Scatter : RecordOf<Scatter>, SceneryTraits {
    static const RecordType& recordType();

    /// Takes a seed that no scatter of the project has, since equal seeds give equal spots.
    void takeUnusedSeed(const Record& project);

    Setting<double> density{2};
    Setting<ScatterFill> fill{ScatterFill::None};
    Setting<double> clumping{0};
    Setting<double> slopeFrom{0};
    Setting<double> slopeTo{35};
    Setting<double> sizeFrom{0.8};
    Setting<double> sizeTo{1.25};
    Setting<std::uint32_t> seed{1};
    Setting<BulkOf<Layer>> mask; ///< From -1 to 1, added to what is filled.
};

/// A model that is repeated end to end along straight lines between its `ControlPoint`s.
struct SANDTABLE_API Fence : RecordOf<Fence>, SceneryTraits {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model;
    Setting<double> scale{1};
};

} // namespace sandtable
