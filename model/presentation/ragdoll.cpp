#include "model/presentation/ragdoll.h"

#include "model/outfitting/outfitting.h"
#include "model/presentation/ragdoll_physics.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable {
namespace {

constexpr float secondsASample = 1 / 30.0F;
constexpr int mostSamples = 120;

/// Each node's matrix from the man's feet, that many seconds before the start.
std::vector<glm::mat4> matricesBefore(const Fall& fall, float seconds) {
    const Model& model = *fall.model->model;
    static const Clip rest;
    const Clip& clip = fall.pose.index() ? model.clips[fall.pose.clip] : rest;
    std::vector<glm::mat4> nodes =
        posedMatrices(model, clip, fall.pose.phase * clip.seconds - seconds);
    for (glm::mat4& node : nodes) {
        node = glm::mat4(glm::mat3(fall.toWorld)) * node;
    }
    return nodes;
}

} // namespace

Ragdoll::Ragdoll(const Fall& fall, const Heightfield& ground)
    : m_origin(fall.toWorld[3]), m_start(matricesBefore(fall, 0)) {
    RagdollPhysics physics(
        {.body = *fall.model->body,
         .nodes = m_start,
         .earlierNodes = matricesBefore(fall, fall.keepsClipsMotion ? secondsASample : 0),
         .secondsEarlier = secondsASample,
         .velocity = fall.velocity,
         .rng = fall.rng},
        ground, m_origin);
    for (int sample = 0; sample < mostSamples && !physics.isAtRest(); ++sample) {
        std::ranges::copy(physics.places(), std::back_inserter(m_places));
        physics.advance(secondsASample);
    }
    m_places.shrink_to_fit();
}

void Ragdoll::pose(const HumanBody& body, float seconds, const glm::mat4& fromWorld,
                   std::span<glm::mat4> nodes) const {
    const std::size_t count = body.parts.size();
    const std::size_t last = m_places.size() / count - 1;
    const float sample = std::min(seconds / secondsASample, static_cast<float>(last));
    const auto before = static_cast<std::size_t>(sample);
    const float share = sample - static_cast<float>(before);
    std::vector<glm::mat4> changes;
    for (std::size_t part = 0; part < count; ++part) {
        const Place& from = m_places[before * count + part];
        const Place& to = m_places[std::min(before + 1, last) * count + part];
        const glm::quat turn = glm::slerp(from.turn, to.turn, share);
        changes.push_back(fromWorld * Transform{m_origin + glm::mix(from.centre, to.centre, share) -
                                                    turn * m_places[part].centre,
                                                turn}
                                          .matrix());
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (const std::optional<int> part = body.partOfNode[node]) {
            nodes[node] = changes[*part] * m_start[node];
        }
    }
}

} // namespace sandtable
