#include "model/battle/world.h"

namespace sandtable {
namespace {

std::span<const LaidLayer> pacedLayersOf(const World& world) {
    return std::span(world.layers).subspan(world.firstPacedLayer.value_or(world.layers.size()));
}

} // namespace

bool World::isFoughtLike(const World& other) const {
    const auto arePacedAlike = [](const LaidLayer& a, const LaidLayer& b) {
        return *a.record->speed == *b.record->speed && a.coverage == b.coverage;
    };
    return solids == other.solids &&
           std::ranges::equal(pacedLayersOf(*this), pacedLayersOf(other), arePacedAlike);
}

float World::paceAt(glm::vec2 point) const {
    constexpr float dragPerMetreOfDepth = 1.25F;
    const Heightfield& ground = land.terrain();
    float pace = 1;
    for (const LaidLayer& layer : pacedLayersOf(*this)) {
        pace = glm::mix(pace, static_cast<float>(*layer.record->speed),
                        layer.coverage.at(ground, point));
    }
    return pace / (1 + dragPerMetreOfDepth * std::max(0.0F, ground.waterDepthAt(point)));
}

} // namespace sandtable
