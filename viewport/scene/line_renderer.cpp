#include "viewport/scene/line_renderer.h"

#include "model/presentation/tracers.h"
#include "model/presentation/unit_pose.h"

#include <bit>

namespace sandtable::viewport {
namespace {

struct Stroke {
    glm::vec3 from;
    glm::vec3 to;
    glm::vec4 color;   ///< As displayed, not linear.
    float tailAlpha;   ///< At `from`, as a share of that at `to`.
    float leastMetres; ///< Its width from close by.
    float width;       ///< From afar, as a multiple of the finest that shows well.
    float showsThrough;
};

} // namespace

LineRenderer::LineRenderer(SceneNode parent)
    : m_batch(parent, {"stroke", Pass::LinesAndParticles}, Geometry::quad(),
              {{"strokeFrom", 3}, {"strokeTo", 3}, {"strokeColor", 4}, {"strokeStyle", 4}}) {}

void LineRenderer::show(const SceneContent& content) {
    const BattleFrame& battleFrame = content.battleFrame;
    std::vector<Stroke> strokes;
    // Of a hail of shots, the editor draws those of every so many shooters.
    constexpr std::size_t mostTracers = 1000;
    const auto stride = static_cast<UnitNumber>(
        content.detail == Detail::Full
            ? 1
            : std::bit_ceil(battleFrame.frame->shots.size() / mostTracers + 1));
    for (const Shot& shot : battleFrame.frame->shots) {
        if (shot.shooter % stride != 0) {
            continue;
        }
        if (const std::optional<Tracer> tracer =
                tracerOf(*battleFrame.battle, *battleFrame.frame, shot)) {
            strokes.push_back({tracer->tail, tracer->head, {1, 0.93, 0.55, 1}, 0.1F, 0.05F, 1, 0});
        }
    }
    for (const auto& [from, to, pen] : content.overlay.lines) {
        strokes.push_back(
            {from, to, {pen.color, pen.alpha}, 1, 0, pen.width, pen.showsThrough ? 1.0F : 0.0F});
    }
    m_batch.setInstances(strokes);
}

} // namespace sandtable::viewport
