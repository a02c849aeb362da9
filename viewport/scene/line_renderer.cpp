#include "viewport/scene/line_renderer.h"

#include "model/presentation/tracers.h"
#include "model/presentation/unit_pose.h"

#include <bit>

namespace sandtable::viewport {
namespace {

struct LineInstance {
    glm::vec3 from;
    glm::vec3 to;
    glm::vec4 color;   ///< As displayed, not linear.
    float tailAlpha;   ///< The alpha at `from`, as a share of the alpha at `to`.
    float leastMetres; ///< The width when seen from close by.
    float width;       ///< The width from afar, as in Pen::width.
    float showsThrough;
};

} // namespace

LineRenderer::LineRenderer(SceneNode parent)
    : m_batch(parent, {"line", Pass::LinesAndParticles}, Geometry::quad(),
              {{"lineFrom", 3}, {"lineTo", 3}, {"lineColor", 4}, {"lineStyle", 4}}) {}

void LineRenderer::show(const SceneContent& content) {
    const BattleFrame& battleFrame = content.battleFrame;
    std::vector<LineInstance> lines;
    // When there are very many shots, the editor draws only every nth shooter's.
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
            lines.push_back(
                tracer->glows
                    ? LineInstance{tracer->tail,
                                   tracer->head,
                                   {1, 0.93, 0.55, 1},
                                   0.1F,
                                   0.05F,
                                   1,
                                   0}
                    : LineInstance{
                          tracer->tail, tracer->head, {0.2, 0.15, 0.1, 0.85}, 1, 0.012F, 1, 0});
        }
    }
    for (const auto& [from, to, pen] : content.overlay.lines) {
        lines.push_back(
            {from, to, {pen.color, pen.alpha}, 1, 0, pen.width, pen.showsThrough ? 1.0F : 0.0F});
    }
    m_batch.setInstances(lines);
}

} // namespace sandtable::viewport
