#include "viewport/scene/impostors.h"

#include "model/core/color.h"
#include "model/presentation/unit_pose.h"

namespace sandtable::viewport {

Impostors::Impostors(SceneNode parent, const BakedSkin& bakedSkin, Subject subject)
    : m_atlas(bakedSkin),
      m_batch(parent,
              {.name = "impostor",
               .uniforms = {{"plain", TextureHandle::fromImage(m_atlas.plain)},
                            {"dyes", TextureHandle::fromImage(m_atlas.dyed)}},
               .defines = {QString("PIXELS %1.0").arg(ImpostorAtlas::cellPixels),
                           QString("HEADINGS %1.0").arg(ImpostorAtlas::headings),
                           QString("POSES %1.0").arg(m_atlas.poses.size()),
                           subject == Subject::Units ? "STANDS_OUT 1.0" : "STANDS_OUT 0.0"},
               .setsPointSize = true},
              {bytesOf(std::vector<Point>(1)),
               {{"vertexPosition", 3}, {"unitSphere", 4}, {"unitView", 4}, {"unitTeam", 4}},
               {},
               Primitive::Points}) {}

void Impostors::add(const SceneContent& content, const UnitBatch& batch,
                    std::span<const UnitNumber> units, int pixelRows) {
    const Battle& battle = *content.battleFrame.battle;
    const Frame& frame = *content.battleFrame.frame;
    const Appearance& appearance = batch.appearance;
    const bool playsItsDeath = appearance.playsItsDeath();
    const float selected = content.highlight.placements.contains(batch.placement) ? 0.5F : 0;
    std::vector<glm::vec3> colors;
    std::ranges::transform(battle.sides, std::back_inserter(colors),
                           [](const Side& side) { return channelsOf(side.color); });
    for (const UnitNumber unit : units) {
        const UnitPose unitPose(battle, frame, unit);
        const ClipPhase playing = unitPose.mainClip();
        const int clipPose = m_atlas.poseOf(playing.index(), playing.phase);
        const float fallen = frame.units.isAlive(unit) ? 0 : unitPose.fallenShare();
        const bool topples =
            fallen > 0.6F && !appearance.isMachine && (!playsItsDeath || clipPose == 0);
        const int pose =
            topples || appearance.fakedStance == Stance::Prone ? ImpostorAtlas::toppled : clipPose;
        const auto& [centre, radius] = m_atlas.poses[pose];
        Point& point = m_points.emplace_back();
        point.feet = frame.units.feet(unit);
        point.sphere = glm::vec4(centre, radius) * (appearance.scale * battle.constants.size[unit]);
        point.view = {glm::radians(frame.units.heading[unit]),
                      static_cast<float>(pose) + HashRng(unit).uniform() / 1.01F, pixelRows,
                      fallen};
        point.teamAndHighlight = {colors[content.keyedPropertiesOf(unit).side],
                                  unit == content.highlight.unit ? 1 : selected};
    }
}

void Impostors::add(glm::vec3 position, float heading, float scale, float darkening,
                    int pixelRows) {
    const auto& [centre, radius] = m_atlas.poses.front();
    m_points.push_back({position,
                        glm::vec4(centre, radius) * scale,
                        {glm::radians(heading), std::min(darkening, 0.99F), pixelRows, 0},
                        {1, 1, 1, 0}});
}

void Impostors::flush() {
    m_batch.setPoints(m_points);
    m_points.clear();
}

} // namespace sandtable::viewport
