#include "viewport/scene/impostors.h"

#include "model/core/color.h"
#include "model/simulation/chain_play.h"
#include "model/simulation/stance.h"
#include "viewport/scene/textures.h"

namespace sandtable {

Impostors::Impostors(Qt3DCore::QEntity* parent, const Figure& figure)
    : m_portraits(figure),
      m_batch(parent,
              {.name = "impostor",
               .uniforms = {{"plain", imageTexture(m_portraits.plain)},
                            {"dyes", imageTexture(m_portraits.dyed)}},
               .defines = {QString("PIXELS %1.0").arg(Portraits::pixels),
                           QString("HEADINGS %1.0").arg(Portraits::headings),
                           QString("POSES %1.0").arg(m_portraits.poses.size())},
               .sizesPoints = true},
              {bytesOf(std::vector<Point>(1)),
               {{"vertexPosition", 3}, {"unitSphere", 4}, {"unitView", 4}, {"unitTeam", 4}},
               {},
               Triangles::Primitive::Points}) {}

void Impostors::add(const SceneContent& content, const Army& army,
                    std::span<const UnitNumber> units, int pixelRows) {
    const Battle& battle = *content.moment.battle;
    const Frame& frame = *content.moment.frame;
    const Look& look = army.look;
    const bool playsItsDeath = look.chains ? !look.chains->requestsOn(Occasion::Dead).empty()
                                           : !look.clipsFor(UnitState::Dead).empty();
    const float selected = content.highlight.placements.contains(army.placement) ? 0.5F : 0;
    std::vector<glm::vec3> colors;
    std::ranges::transform(battle.sides, std::back_inserter(colors),
                           [](const Side& side) { return channelsOf(side.color); });
    for (const UnitNumber unit : units) {
        const ChainPlay* play =
            look.trackCount() > 0 ? &chainsOf(battle, frame, unit).front() : nullptr;
        const ClipPhase playing =
            play ? ClipPhase{play->clip, std::clamp(play->player.now().phase, 0.0F, 1.0F)}
                 : frame.units.animation[unit].current;
        const int own = m_portraits.poseOf(playing.index(), playing.phase);
        const float fallen = frame.units.isAlive(unit) ? 0 : fallenShare(battle, frame, unit);
        const bool topples = fallen > 0.6F && !look.isMachine() && (!playsItsDeath || own == 0);
        const int pose = topples || look.feigned == Stance::Prone ? Portraits::toppled : own;
        const auto& [centre, radius] = m_portraits.poses[pose];
        Point& point = m_points.emplace_back();
        point.feet = frame.units.feet(unit);
        point.sphere = glm::vec4(centre, radius) * (look.scale * battle.roster.size[unit]);
        point.view = {glm::radians(frame.units.heading[unit]),
                      static_cast<float>(pose) + Dice(unit).share() / 1.01F, pixelRows, fallen};
        point.teamAndHighlight = {colors[content.directionsOf(unit).side],
                                  unit == content.highlight.unit ? 1 : selected};
    }
}

void Impostors::flush() {
    m_batch.setPoints(m_points);
    m_points.clear();
}

} // namespace sandtable
