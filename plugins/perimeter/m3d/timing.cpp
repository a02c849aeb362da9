#include "plugins/perimeter/m3d/timing.h"

#include "model/geometry/affine.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable::perimeter::m3d {
namespace {

/// One of a node's transform tracks. The game samples the nearest key, and the earlier on a tie.
template <class T> class Keys {
public:
    Keys(const Item& node, Block block, Tag tag, T otherwise)
        : m_keys(node.rows<Key<T>>(block, tag)) {
        std::ranges::stable_sort(m_keys, {}, &Key<T>::ticks);
        m_keys.resize(std::max<std::size_t>(1, m_keys.size()), {0, otherwise});
    }

    [[nodiscard]] bool moves() const { return m_keys.size() > 1; }
    [[nodiscard]] T nearest(double ticks) const {
        const auto next = std::ranges::lower_bound(
            m_keys, ticks, {}, [](const Key<T>& key) { return double{key.ticks}; });
        const bool isEarlier =
            next == m_keys.end() ||
            (next != m_keys.begin() && ticks - (next - 1)->ticks <= next->ticks - ticks);
        return (isEarlier ? next - 1 : next)->value;
    }

private:
    std::vector<Key<T>> m_keys;
};

// A file holds the inverse of each rotation.
glm::mat4 rotationFromStored(glm::vec4 stored) {
    return glm::mat4_cast(glm::quat(-stored.w, stored.x, stored.y, stored.z));
}
glm::vec4 storedRotation(glm::quat turn) {
    return glm::vec4(-turn.x, -turn.y, -turn.z, turn.w) + 0.0F;
}

/// Makes a track's array block, reduced to one key if all the values are equal.
template <class T> Item arrayOf(Block block, Tag tag, std::vector<Key<T>> keys) {
    const bool isConstant = std::ranges::all_of(
        keys, [&](const Key<T>& key) { return key.value == keys.front().value; });
    keys.resize(isConstant ? 1 : keys.size());
    return Item::array(block, tag, keys);
}

} // namespace

ChannelSampling ChannelSampling::of(const Item& channel) {
    ChannelSampling timing{channel.get<int>(Tag::FirstFrame), channel.get<int>(Tag::LastFrame),
                           std::max(1, channel.get(Tag::Fps, 30)),
                           std::max(1, channel.get(Tag::TicksPerFrame, 160)),
                           channel.get<int>(Tag::Samples)};
    if (const Item* lod = channel.find(Block::Lod); lod && timing.samples == 0) {
        for (const Item* mesh : lod->all(Block::Mesh)) {
            timing.samples =
                std::max(timing.samples, static_cast<int>(mesh->all(Block::Geometry).size()));
        }
    }
    timing.samples = std::max(2, timing.samples);
    return timing;
}

Track<glm::mat4> bakedMatrices(const Item& node, const ChannelSampling& timing) {
    const glm::vec4 unturned(0, 0, 0, 1);
    const Keys positions(node, Block::Position, Tag::PositionKey, glm::vec3(0));
    const Keys rotations(node, Block::Rotation, Tag::RotationKey, unturned);
    const Keys scales(node, Block::Scale, Tag::ScaleKey, glm::vec3(1));
    const Keys scaleRotations(node, Block::ScaleRotation, Tag::ScaleRotationKey, unturned);
    const bool moves =
        positions.moves() || rotations.moves() || scales.moves() || scaleRotations.moves();
    Track<glm::mat4> track;
    for (int sample = 0; sample < (moves ? timing.samples : 1); ++sample) {
        const double ticks = timing.ticksOf(sample);
        const glm::mat4 turned = glm::translate(glm::mat4(1), positions.nearest(ticks)) *
                                 rotationFromStored(rotations.nearest(ticks));
        track.add(timing.secondsAt(ticks), glm::scale(turned, scales.nearest(ticks)) *
                                               rotationFromStored(scaleRotations.nearest(ticks)));
    }
    return track;
}

Track<float> visibilityOf(const Item& node, const ChannelSampling& timing) {
    std::vector<Key<float>> keys = node.rows<Key<float>>(Block::Visibility, Tag::VisibilityKey);
    std::ranges::stable_sort(keys, {}, &Key<float>::ticks);
    Track<float> track{{}, {}, Interpolation::Step};
    for (const Key<float>& key : keys) {
        track.add(timing.secondsAt(key.ticks), std::round(key.value) == 0 ? 0 : 1);
    }
    return track;
}

std::vector<Item> tracksFor(std::span<const glm::mat4> matrices, const std::vector<bool>& shown,
                            const ChannelSampling& timing) {
    std::vector<Key<float>> visibility;
    for (int sample = 0; sample < std::ssize(shown); ++sample) {
        if (sample == 0 || shown[sample] != shown[sample - 1]) {
            visibility.push_back(
                {static_cast<float>(timing.ticksOf(sample)), shown[sample] ? 1.0F : 0.0F});
        }
    }
    std::vector<Key<glm::vec3>> positions;
    std::vector<Key<glm::vec4>> rotations;
    std::vector<Key<glm::vec3>> scales;
    std::vector<Key<glm::vec4>> scaleRotations;
    for (int sample = 0; sample < std::ssize(matrices); ++sample) {
        const auto ticks = static_cast<float>(timing.ticksOf(sample));
        const Affine parts = Affine::fromMatrix(matrices[sample]);
        positions.push_back({ticks, parts.outer.translation});
        rotations.push_back({ticks, storedRotation(parts.outer.rotation)});
        scales.push_back({ticks, parts.outer.scale});
        scaleRotations.push_back({ticks, storedRotation(parts.inner)});
    }
    return {Item::array(Block::Visibility, Tag::VisibilityKey, visibility),
            arrayOf(Block::Position, Tag::PositionKey, positions),
            arrayOf(Block::Rotation, Tag::RotationKey, rotations),
            arrayOf(Block::Scale, Tag::ScaleKey, scales),
            arrayOf(Block::ScaleRotation, Tag::ScaleRotationKey, scaleRotations)};
}

bool isTrack(const Item& item) {
    return (item.block >= Block::Visibility && item.block <= Block::Scale) ||
           item.block == Block::ScaleRotation;
}

} // namespace sandtable::perimeter::m3d
