#include "viewport/scene/crowd.h"

#include "model/core/color.h"
#include "model/simulation/animation.h"
#include "model/simulation/house_pose.h"
#include "model/simulation/stance.h"

namespace sandtable {
namespace {

constexpr std::array grains{0.0F, 0.015F, 0.04F, 0.09F};

/// A level is used where its grain spans no more pixels than this.
constexpr float coarsestPixels = 1.5F;

/// No more than this many are all drawn in full.
constexpr int smallCrowd = 300;

/// All who wear one figure and are posed in one way.
struct Cast {
    /// `pose` is null for a baked one.
    void add(const Figure& figure, const Transform& stance, glm::vec4 rows, glm::vec4 tint,
             const Articulation* pose) {
        const glm::quat& turn = stance.rotation;
        instances.push_back({{stance.translation, stance.scale.x},
                             {turn.x, turn.y, turn.z, turn.w},
                             rows,
                             tint,
                             stance.scale.y / stance.scale.x,
                             static_cast<float>(instances.size())});
        if (pose) {
            LivePoses::append(figure, *pose, texels);
        }
    }

    std::vector<UnitInstance> instances;
    std::vector<glm::vec4> texels;
    std::size_t most = 0; ///< That any frame may have.
};
using Casts = std::map<std::pair<FigurePtr, Posing>, Cast>;

void addArmy(const SceneContent& content, const Army& army, Casts& casts) {
    const Battle& battle = *content.moment.battle;
    const Frame& frame = *content.moment.frame;
    const Look& look = army.look;
    const FigurePtr& figure =
        content.detail == Detail::Editing && look.proxy ? look.proxy : look.figure;
    Cast& cast = casts[{figure, look.isArticulated() ? Posing::Live : Posing::Baked}];
    cast.most += army.count;
    for (const UnitNumber unit : army.units()) {
        if (!battle.isSeen(unit, frame)) {
            continue;
        }
        const Animation& animation = frame.units.animation[unit];
        const std::optional<Articulation> pose =
            look.isArticulated() ? std::optional(articulationOf(battle, frame, unit))
                                 : std::nullopt;
        const float fallen = fallenShare(battle, frame, unit);
        cast.add(*figure, stanceOf(battle, frame, unit),
                 {figure->poseRow(animation.current.index(), animation.current.phase),
                  figure->poseRow(animation.previous.index(), animation.previous.phase),
                  fadingShare(battle, animation, frame.number),
                  look.isMachine() ? 2 * fallen : fallen}, // It is burnt out.
                 {channelsOf(battle.sides[content.directionsOf(unit).side].color),
                  content.highlight.strength(battle, unit)},
                 pose ? &*pose : nullptr);
    }
}

void addHouse(const SceneContent& content, const House& house, Casts& casts) {
    const Frame& frame = *content.moment.frame;
    const float highlight = content.highlight.buildings.contains(house.building) ? 0.6F : 0;
    for (const Blueprint::Body* body : {&house.plan->standing, &house.plan->wrecked}) {
        if (!body->figure) {
            continue;
        }
        Cast& cast = casts[{body->figure, Posing::Live}];
        ++cast.most;
        if (body == &house.plan->standing || isDamaged(house, frame)) {
            const Articulation pose = articulationOf(*content.moment.battle, frame, house, *body);
            cast.add(*body->figure, stanceOf(house), glm::vec4(0), {1, 1, 1, highlight}, &pose);
        }
    }
}

} // namespace

void Crowd::show(const SceneContent& content) {
    const Battle& battle = *content.moment.battle;
    const std::size_t levelCount =
        content.detail == Detail::Editing && battle.unitCount() > smallCrowd ? grains.size() : 1;
    if (m_wires != content.wires || m_levelCount != levelCount) {
        m_wearers.clear();
    }
    m_wires = content.wires;
    m_levelCount = levelCount;

    Casts casts;
    for (const Army& army : battle.armies) {
        if (content.shows(army)) {
            addArmy(content, army, casts);
        }
    }
    for (const House& house : battle.town.houses()) {
        addHouse(content, house, casts);
    }
    std::erase_if(m_wearers, [&](const auto& entry) {
        const auto& [key, wearers] = entry;
        return !casts.contains(key) || (wearers.poses && wearers.poses->room() < casts[key].most);
    });
    for (auto& [key, cast] : casts) {
        const auto& [figure, posing] = key;
        Wearers& wearers = m_wearers[key];
        if (wearers.levels.empty()) {
            if (posing == Posing::Live && !figure->model->meshes.empty()) {
                wearers.poses.emplace(*figure, cast.most);
            }
            wearers.levels =
                makeFigureBatches(m_parent, *figure, m_wires, std::span(grains).first(levelCount),
                                  wearers.poses ? &*wearers.poses : nullptr, content.hasShadows);
        }
        wearers.instances = std::move(cast.instances);
        if (wearers.poses && !cast.texels.empty()) {
            wearers.poses->upload(cast.texels);
        }
    }
}

void Crowd::aim(const OrbitCamera& camera) {
    const glm::vec3 eye = camera.eye();
    const glm::vec3 forward = camera.forward();
    const float pixel = camera.pixelSize(1);
    // The cone through the corners of the view, as the sine and cosine of its half-angle.
    const glm::vec2 cone = glm::normalize(glm::vec2(
        pixel * glm::length(glm::vec2(camera.view.width(), camera.view.height())) / 2, 1));
    for (const auto& [key, wearers] : m_wearers) {
        const FigurePtr& figure = key.first;
        const float span = glm::length(figure->bounds.size());
        const float reach = glm::length(figure->bounds.centre()) + 2 * span; // Room for any pose.
        std::vector<std::vector<UnitInstance>> byLevel(m_levelCount);
        for (const UnitInstance& instance : wearers.instances) {
            const glm::vec3 offset = glm::vec3(instance.positionAndScale) - eye;
            const float scale = instance.positionAndScale.w;
            const float depth = glm::dot(offset, forward);
            const float outside = glm::length(offset - forward * depth) * cone.y - depth * cone.x;
            if (m_levelCount == 1 || outside < reach * scale) {
                const float grain = coarsestPixels * pixel * std::max(0.0F, depth) / (span * scale);
                const auto levels = std::span(grains).first(m_levelCount);
                byLevel[std::ranges::upper_bound(levels, grain) - levels.begin() - 1].push_back(
                    instance);
            }
        }
        for (std::size_t level = 0; level < m_levelCount; ++level) {
            for (const auto& batch : wearers.levels[level]) {
                batch->setInstances(byLevel[level]);
            }
        }
    }
}

} // namespace sandtable
