#include "model/animation/gait.h"

#include "model/animation/pose.h"

#include <algorithm>
#include <numeric>

namespace sandtable {
namespace {

/// Picks at most `count` evenly spaced vertices, so that measuring costs the same on any model.
std::vector<VertexId> atMost(std::size_t count, const std::vector<VertexId>& vertices) {
    std::vector<VertexId> chosen;
    for (std::size_t index = 0; index < vertices.size(); index += vertices.size() / count + 1) {
        chosen.push_back(vertices[index]);
    }
    return chosen;
}

/// Returns how far the clip carries the model, if it travels and ends in its starting pose.
std::optional<glm::vec3> driftOf(const Model& model, const Rig& rig, const Clip& clip,
                                 std::span<const VertexId> vertices, float height) {
    const std::vector<glm::vec3> start = posedPositions(model, rig, clip, 0, vertices);
    std::vector<glm::vec3> moved = posedPositions(model, rig, clip, clip.seconds, vertices);
    std::ranges::transform(moved, start, moved.begin(), std::minus());
    const auto count = static_cast<float>(moved.size());
    const glm::vec3 drift =
        std::accumulate(moved.begin(), moved.end(), glm::vec3(0)) * glm::vec3(1, 0, 1) / count;
    float change = 0;
    for (const glm::vec3 each : moved) {
        change += glm::distance(each, drift) / count;
    }
    const bool travels = glm::length(drift) > 0.1F * height && change < 0.1F * height;
    return travels ? std::optional(drift) : std::nullopt;
}

} // namespace

std::optional<glm::vec2> measureStride(const Model& model, const Rig& rig, const Clip& clip) {
    constexpr int samples = 48;
    const std::vector<VertexId> all = allVertices(model);
    const std::vector<glm::vec3> start = posedPositions(model, rig, clip, 0, all);
    const Bounds bounds = boundsOf(start);
    std::vector<VertexId> low;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (start[index].y <= bounds.low.y + 0.35F * bounds.size().y) {
            low.push_back(all[index]);
        }
    }
    low = atMost(400, low);

    struct Sweep {
        float lift;
        glm::vec3 back;
    };
    std::vector<Sweep> sweeps;
    const std::vector<glm::vec3> first = posedPositions(model, rig, clip, 0, low);
    std::vector<glm::vec3> before = first;
    float maxLift = 0;
    for (int sample = 1; sample <= samples && !before.empty(); ++sample) {
        std::vector<glm::vec3> after = posedPositions(
            model, rig, clip, clip.seconds * static_cast<float>(sample) / samples, low);
        const auto lowest = std::ranges::min_element(before, {}, [](glm::vec3 p) { return p.y; });
        sweeps.push_back({lowest->y, *lowest - after[lowest - before.begin()]});
        for (std::size_t vertex = 0; vertex < after.size(); ++vertex) {
            maxLift = std::max(maxLift, std::abs(after[vertex].y - first[vertex].y));
        }
        before = std::move(after);
    }
    // A runner is airborne for much of a cycle, so only the lowest third of the samples count.
    std::ranges::sort(sweeps, {}, &Sweep::lift);
    sweeps.resize(sweeps.size() / 3);
    const auto median = [&](int axis) {
        std::ranges::sort(sweeps, {}, [axis](const Sweep& sweep) { return sweep.back[axis]; });
        return sweeps.empty() ? 0 : sweeps[sweeps.size() / 2].back[axis] * samples;
    };
    const glm::vec2 stride{median(0), median(2)};
    const float height = bounds.size().y;
    return glm::length(stride) > 0.3F * height && maxLift > 0.01F * height ? std::optional(stride)
                                                                           : std::nullopt;
}

void removeRootMotion(Model& model) {
    const Rig rig(model);
    const std::vector<VertexId> vertices = atMost(100, allVertices(model));
    const float height = boundsOf(posedPositions(model, rig, Clip(), 0, vertices)).size().y;
    const glm::vec3 rest(model.nodes.front().local[3]);
    for (Clip& clip : model.clips) {
        if (const std::optional<glm::vec3> drift = driftOf(model, rig, clip, vertices, height)) {
            clip.motions.push_back({0, {{0, clip.seconds}, {rest, rest - *drift}}});
        }
    }
}

} // namespace sandtable
