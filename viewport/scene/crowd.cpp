#include "viewport/scene/crowd.h"

#include "model/core/color.h"
#include "model/presentation/building_pose.h"
#include "model/presentation/unit_pose.h"
#include "viewport/scene/detail_levels.h"

namespace sandtable::viewport {
namespace {

/// No more than this many are all drawn in full.
constexpr int smallCrowd = 300;

/// How large the copies of one figure look.
class Gauge {
public:
    Gauge(const OrbitCamera& camera, const BakedSkin& bakedSkin)
        : m_eye(camera.eye()), m_forward(camera.forward()),
          m_cone(glm::normalize(
              glm::vec2(camera.pixelSize(1) *
                            glm::length(glm::vec2(camera.view.width(), camera.view.height())) / 2,
                        1))),
          m_span(glm::length(bakedSkin.bounds.size()) / camera.pixelSize(1)),
          m_reach(glm::length(bakedSkin.bounds.centre()) +
                  2 * glm::length(bakedSkin.bounds.size())) {}

    [[nodiscard]] bool sees(glm::vec3 position, float scale) const {
        const glm::vec3 offset = position - m_eye;
        const float depth = glm::dot(offset, m_forward);
        return glm::length(offset - m_forward * depth) * m_cone.y - depth * m_cone.x <
               m_reach * scale;
    }

    [[nodiscard]] float pixelsOf(glm::vec3 position, float scale) const {
        return m_span * scale / std::max(1e-3F, glm::dot(position - m_eye, m_forward));
    }

private:
    glm::vec3 m_eye;
    glm::vec3 m_forward;
    glm::vec2
        m_cone;    ///< Through the corners of the view, as the sine and cosine of its half-angle.
    float m_span;  ///< Pixels at a metre.
    float m_reach; ///< Room for any pose.
};

} // namespace

void Crowd::Sighted::look(const BattleFrame& battleFrame, const OrbitCamera& camera,
                          const BakedSkin& bakedSkin, bool culls) {
    const Battle& battle = *battleFrame.battle;
    const Gauge gauge(camera, bakedSkin);
    units.clear();
    pixels.clear();
    for (const UnitNumber unit : batch->units()) {
        const glm::vec3 feet = battleFrame.frame->units.feet(unit);
        const float scale = batch->appearance.scale * battle.constants.size[unit];
        if ((!culls || gauge.sees(feet, scale)) && battle.isSeen(unit, *battleFrame.frame)) {
            units.push_back(unit);
            pixels.push_back(gauge.pixelsOf(feet, scale));
        }
    }
}

void Crowd::Wearers::add(const BakedSkin& bakedSkin, std::size_t level, const Transform& stance,
                         glm::vec4 rows, glm::vec4 tint, const PosedModel* pose) {
    const glm::quat& turn = stance.rotation;
    const std::size_t posed = pose ? texels.size() / LivePoses::texelsOf(bakedSkin) : 0;
    instances[std::min(level, levels.size() - 1)].push_back({{stance.translation, stance.scale.x},
                                                             {turn.x, turn.y, turn.z, turn.w},
                                                             rows,
                                                             tint,
                                                             stance.scale.y / stance.scale.x,
                                                             static_cast<float>(posed)});
    if (pose) {
        LivePoses::append(bakedSkin, *pose, texels);
    }
}

void Crowd::Wearers::addUnit(const BakedSkin& bakedSkin, std::size_t level,
                             const SceneContent& content, UnitNumber unit) {
    const Battle& battle = *content.battleFrame.battle;
    const UnitPose unitPose(battle, *content.battleFrame.frame, unit);
    const StateClips clips = unitPose.stateClips();
    const std::optional<PosedModel> pose =
        poses ? std::optional(unitPose.posedModel()) : std::nullopt;
    const float fallen = unitPose.fallenShare();
    add(bakedSkin, level, unitPose.worldTransform(),
        {bakedSkin.poseRow(clips.now.index(), clips.now.phase),
         bakedSkin.poseRow(clips.fading.index(), clips.fading.phase), clips.fadingShare,
         battle.batchOf(unit).appearance.isMachine() ? 2 * fallen : fallen}, // It is burnt out.
        {channelsOf(battle.sides[content.keyedPropertiesOf(unit).side].color),
         content.highlight.strength(battle, unit)},
        pose ? &*pose : nullptr);
}

void Crowd::Wearers::addBuildings(const BakedSkin& bakedSkin, const SceneContent& content,
                                  const OrbitCamera& camera, bool culls) {
    constexpr float tolerance = 1;
    const Frame& frame = *content.battleFrame.frame;
    const Gauge gauge(camera, bakedSkin);
    for (const auto& [building, body] : buildings) {
        const BuildingPose buildingPose(*content.battleFrame.battle, frame, *building);
        const Transform stance = buildingPose.worldTransform();
        if ((body == &building->structure->standing || buildingPose.isDamaged()) &&
            (!culls || gauge.sees(stance.translation, 1))) {
            const PosedModel pose = buildingPose.posedModel(*body);
            const float highlight =
                content.highlight.buildings.contains(building->record) ? 0.6F : 0;
            add(bakedSkin, levelFor(gauge.pixelsOf(stance.translation, 1), tolerance), stance,
                glm::vec4(0), {1, 1, 1, highlight}, &pose);
        }
    }
}

void Crowd::Wearers::flush() {
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (const auto& batch : levels[level].batches) {
            batch->setInstances(instances[level]);
        }
        instances[level].clear();
    }
    if (poses && !texels.empty()) {
        poses->upload(texels);
        texels.clear();
    }
    if (impostors) {
        impostors->flush();
    }
}

void Crowd::sortBySkin(const SceneContent& content) {
    for (auto& [key, wearers] : m_wearers) {
        wearers.batches.clear();
        wearers.buildings.clear();
    }
    const Battle& battle = *content.battleFrame.battle;
    for (const UnitBatch& batch : battle.batches) {
        const Appearance& appearance = batch.appearance;
        const BakedSkinPtr& bakedSkin = content.detail == Detail::Editing && appearance.proxy
                                            ? appearance.proxy
                                            : appearance.bakedSkin;
        if (content.shows(batch)) {
            m_wearers[{bakedSkin, appearance.isRigged() ? Posing::Live : Posing::Baked}]
                .batches.push_back({&batch});
        }
    }
    for (const BuildingInstance& building : battle.buildings.all()) {
        for (const CompiledStructure::Body* body :
             {&building.structure->standing, &building.structure->wrecked}) {
            if (body->bakedSkin) {
                m_wearers[{body->bakedSkin, Posing::Live}].buildings.emplace_back(&building, body);
            }
        }
    }
    std::erase_if(m_wearers, [](const auto& entry) {
        return entry.second.batches.empty() && entry.second.buildings.empty();
    });
}

void Crowd::show(const SceneContent& content) {
    const bool isGraded =
        content.detail == Detail::Editing && content.battleFrame.battle->unitCount() > smallCrowd;
    if (m_wires != content.wires || m_isGraded != isGraded) {
        m_wearers.clear();
    }
    m_wires = content.wires;
    m_isGraded = isGraded;
    sortBySkin(content);
    for (auto& [key, wearers] : m_wearers) {
        const auto& [bakedSkin, posing] = key;
        std::size_t most = wearers.buildings.size();
        for (const Sighted& sighted : wearers.batches) {
            most += sighted.batch->count;
        }
        if (wearers.levels.empty() || (wearers.poses && wearers.poses->room() < most)) {
            wearers.levels.clear();
            if (posing == Posing::Live && !bakedSkin->model->meshes.empty()) {
                wearers.poses.emplace(*bakedSkin, most);
            }
            wearers.levels =
                makeSkinBatches(m_parent, *bakedSkin, m_wires,
                                std::span(grains).first(isGraded ? impostorLevel : 1),
                                wearers.poses ? &*wearers.poses : nullptr, content.hasShadows);
            wearers.instances.resize(wearers.levels.size());
        }
        if (isGraded && !wearers.impostors && wearers.buildings.empty() && most > smallCrowd / 3) {
            wearers.impostors.emplace(m_parent, *bakedSkin);
        }
    }
}

std::vector<UnitNumber> Crowd::updateForCamera(const SceneContent& content,
                                               const OrbitCamera& camera, int pixelRows,
                                               double triangles) {
    TriangleCount count;
    for (auto& [key, wearers] : m_wearers) {
        for (Sighted& sighted : wearers.batches) {
            sighted.look(content.battleFrame, camera, *key.first, m_isGraded);
            count.add(wearers.levels, wearers.impostors.has_value(), sighted.pixels);
        }
    }
    const float tolerance = count.toleranceFor(triangles);
    std::vector<UnitNumber> near;
    std::vector<UnitNumber> far;
    for (auto& [key, wearers] : m_wearers) {
        for (const Sighted& sighted : wearers.batches) {
            far.clear();
            for (std::size_t each = 0; each < sighted.units.size(); ++each) {
                const std::size_t level = levelFor(sighted.pixels[each], tolerance);
                if (level == impostorLevel && wearers.impostors) {
                    far.push_back(sighted.units[each]);
                } else {
                    wearers.addUnit(*key.first, level, content,
                                    near.emplace_back(sighted.units[each]));
                }
            }
            if (!far.empty()) {
                wearers.impostors->add(content, *sighted.batch, far, pixelRows);
            }
        }
        wearers.addBuildings(*key.first, content, camera, m_isGraded);
        wearers.flush();
    }
    return near;
}

} // namespace sandtable::viewport
