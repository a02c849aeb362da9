#pragma once

#include "model/environment/landscape.h"
#include "model/environment/scenery_group.h"
#include "model/terrain/brush.h"

namespace sandtable {

/// The land on which a scatter is laid out, with what it keeps off besides water.
struct ScatterSite {
    Landscape land;
    std::vector<Layer> roads; ///< Masks of the drawn roads, and of the layers that look like roads.
    std::vector<Footprint> buildings;

    bool operator==(const ScatterSite&) const = default;
};

/// Returns a group for each of the scatter's items, whose models are given in the same order. Fails
/// if there would be more than `limits::scatterItems`.
SANDTABLE_API Result<std::vector<SceneryGroup>>
layOutScatter(const Scatter& scatter, const std::vector<SceneryModel>& models,
              const ScatterSite& site);

SceneryGroup layOutProp(const Prop& prop, const SceneryModel& model, const Landscape& land);

/// Each stretch gets a whole number of sections, which are lengthened or shortened to fit.
SceneryGroup layOutFence(const Fence& fence, const SceneryModel& model, const Landscape& land);

} // namespace sandtable
