#include "viewport/scene/crowd.h"

#include "model/core/color.h"
#include "model/simulation/animation.h"
#include "model/simulation/stance.h"

namespace sandtable {
namespace {

constexpr std::array grains{0.0F, 0.015F, 0.04F, 0.09F};

/// A level is used where its grain spans no more pixels than this.
constexpr float coarsestPixels = 1.5F;

/// No more than this many are all drawn in full.
constexpr int smallCrowd = 300;

void addInstances(const SceneContent& content, const Army& army, const Figure& figure,
                  std::vector<UnitInstance>& instances) {
    const Battle& battle = *content.moment.battle;
    const Frame& frame = *content.moment.frame;
    for (UnitNumber unit = army.firstUnit; unit < army.firstUnit + army.count; ++unit) {
        const Directions& directions = content.directionsOf(unit);
        if (directions.isHidden) {
            continue;
        }
        const Transform stance = stanceOf(battle, frame, unit);
        const glm::quat& turn = stance.rotation;
        const Animation& animation = frame.units.animation[unit];
        instances.push_back(
            {{stance.translation, stance.scale.x},
             {turn.x, turn.y, turn.z, turn.w},
             {figure.poseRow(animation.current.index(), animation.current.phase),
              figure.poseRow(animation.previous.index(), animation.previous.phase),
              fadingShare(battle, animation, frame.number), fallenShare(battle, frame, unit)},
             {channelsOf(battle.sides[directions.side].color),
              content.highlight.strength(battle, unit)}});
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

    std::map<FigurePtr, std::vector<UnitInstance>> instances;
    for (const Army& army : battle.armies) {
        const Look& look = army.look;
        const FigurePtr& figure =
            content.detail == Detail::Editing && look.proxy ? look.proxy : look.figure;
        if (content.shows(army)) {
            addInstances(content, army, *figure, instances[figure]);
        }
    }
    std::erase_if(m_wearers, [&](const auto& entry) { return !instances.contains(entry.first); });
    for (auto& [figure, own] : instances) {
        Wearers& wearers = m_wearers[figure];
        wearers.instances = std::move(own);
        if (wearers.levels.empty()) {
            wearers.levels =
                makeFigureBatches(m_parent, *figure, m_wires, std::span(grains).first(levelCount));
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
    for (const auto& [figure, wearers] : m_wearers) {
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
