#pragma once

#include "model/assets/model.h"
#include "plugins/perimeter/m3d/timing.h"

#include <map>

namespace sandtable::perimeter::m3d {

/// The blocks of a channel that do not say where things are.
struct ChannelExtras {
    std::vector<Item> materials;
    std::map<int, Item> lights; ///< By the model's node.
};

/// One channel to be written.
struct ChannelPlan {
    /// The time in its clip.
    [[nodiscard]] float secondsOf(int sample) const {
        return static_cast<float>(clip.seconds * (timing.ticksOf(sample) - timing.start()) /
                                  timing.length());
    }
    QString name;
    Clip clip;
    Timing timing;
    float threshold = 0;
    QString take{}; ///< The clip that it is cut from.
};

enum class SceneKind { Model, Logic };

/// The scene of a model's logic nodes, or that of all the others. Nodes that are left out, as
/// nameless ones are, go into the matrices of those under them.
/// `source` is the scene that the model was read from, or null. Its materials, meshes and lights
/// are then kept as they are, and each channel's dressing is for a scene without one.
Result<Item> sceneFor(const Model& model, SceneKind kind, const std::vector<ChannelPlan>& channels,
                      const std::vector<ChannelExtras>& dressings, const Item* source);

} // namespace sandtable::perimeter::m3d
