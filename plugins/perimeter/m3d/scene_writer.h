#pragma once

#include "model/assets/model.h"
#include "plugins/perimeter/m3d/timing.h"

#include <map>

namespace sandtable::perimeter::m3d {

/// A channel's material and light blocks, which `MaterialWriter` makes.
struct ChannelExtras {
    std::vector<Item> materials;
    std::map<int, Item> lights; ///< By index in `Model::nodes`.
};

/// One channel to be written.
struct ChannelPlan {
    /// Returns the time of a sample within `clip`, in seconds.
    [[nodiscard]] float secondsOf(int sample) const {
        return static_cast<float>(clip.seconds * (timing.ticksOf(sample) - timing.start()) /
                                  timing.length());
    }
    QString name;
    Clip clip;
    ChannelSampling timing;
    /// A node whose matrix elements all change by no more than this is written with one key.
    float threshold = 0;
    QString take{}; ///< The name of the clip that the channel is cut from.
};

/// Whether a scene is the drawn model (M3D) or the logic model (L3D).
enum class SceneKind { Model, Logic };

/// Builds the scene of a model's logic nodes, or of all its other nodes. The transform of a node
/// that is left out, as nameless nodes are, is folded into the nodes under it. `source` is the
/// scene that the model was read from, or null. The source's materials, meshes and lights are kept
/// as they are; `channelExtras`, one for each channel, is for a scene without a source.
Result<Item> sceneFor(const Model& model, SceneKind kind, const std::vector<ChannelPlan>& channels,
                      const std::vector<ChannelExtras>& channelExtras, const Item* source);

} // namespace sandtable::perimeter::m3d
