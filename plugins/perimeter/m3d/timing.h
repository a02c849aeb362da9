#pragma once

#include "model/assets/track.h"
#include "plugins/perimeter/m3d/items.h"

#include <glm/mat4x4.hpp>

namespace sandtable::perimeter::m3d {

constexpr int maxSamples = 10'001;

/// A channel's frame range, and the samples at which the game bakes its matrices. Times are in 3ds
/// Max ticks unless they are named as seconds.
struct ChannelSampling {
    static ChannelSampling of(const Item& channel);

    int firstFrame = 0;
    int lastFrame = 1;
    int fps = 30;
    int ticksPerFrame = 160;
    int samples = 2;

    [[nodiscard]] double start() const { return 1.0 * firstFrame * ticksPerFrame; }
    [[nodiscard]] double length() const {
        return std::max(0.0, (1.0 * lastFrame - firstFrame) * ticksPerFrame);
    }
    [[nodiscard]] float seconds() const { return secondsAt(start() + length()); }
    [[nodiscard]] float secondsAt(double ticks) const {
        return static_cast<float>((ticks - start()) / fps / ticksPerFrame);
    }
    [[nodiscard]] double ticksOf(int sample) const {
        return start() + std::round(sample * length() / (samples - 1));
    }

    /// Converts keys to a track, extrapolated linearly to the channel's ends as in the game.
    template <class T> [[nodiscard]] Track<T> trackOf(std::vector<Key<T>> keys) const {
        std::ranges::stable_sort(keys, {}, &Key<T>::ticks);
        const auto beyond = [](const Key<T>& from, const Key<T>& to, double ticks) {
            const auto at = static_cast<float>(ticks);
            return Key<T>{at, interpolate(from.value, to.value,
                                          from.ticks == to.ticks
                                              ? 1
                                              : (at - from.ticks) / (to.ticks - from.ticks))};
        };
        if (keys.size() > 1 && keys.back().ticks < start() + length()) {
            keys.push_back(beyond(keys[keys.size() - 2], keys.back(), start() + length()));
        }
        if (keys.size() > 1 && keys.front().ticks > start()) {
            keys.insert(keys.begin(), beyond(keys[1], keys[0], start()));
        }
        Track<T> track;
        for (const Key<T>& key : keys) {
            track.add(secondsAt(key.ticks), key.value);
        }
        return track;
    }
};

/// A node's matrices as the game bakes them: one, or one for each sample.
Track<glm::mat4> bakedMatrices(const Item& node, const ChannelSampling& timing);

Track<float> visibilityOf(const Item& node, const ChannelSampling& timing);

/// Makes a node's five track blocks, from which the game bakes `matrices` at the samples.
/// `matrices` and `shown` each hold one value, or one for each sample.
std::vector<Item> tracksFor(std::span<const glm::mat4> matrices, const std::vector<bool>& shown,
                            const ChannelSampling& timing);

/// Whether the item is one of the five kinds of block that `tracksFor` makes.
bool isTrack(const Item& item);

} // namespace sandtable::perimeter::m3d
