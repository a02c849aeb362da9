#include "viewport/scene/crowd.h"

#include "model/core/color.h"
#include "model/simulation/animation.h"
#include "model/simulation/stance.h"

#include <utility>

namespace sandtable {
namespace {

void addInstances(const SceneContent& content, const Army& army, const Figure& figure,
                  std::vector<UnitInstance>& instances) {
    const Battle& battle = *content.moment.battle;
    const Frame& frame = *content.moment.frame;
    const glm::vec3 team = channelsOf(battle.sides[army.side].color);
    for (UnitNumber unit = army.firstUnit; unit < army.firstUnit + army.count; ++unit) {
        const Transform stance = stanceOf(battle, frame, unit);
        const glm::quat& turn = stance.rotation;
        const Animation& animation = frame.units.animation[unit];
        instances.push_back(
            {{stance.translation, stance.scale.x},
             {turn.x, turn.y, turn.z, turn.w},
             {figure.poseRow(animation.current.index(), animation.current.phase),
              figure.poseRow(animation.previous.index(), animation.previous.phase),
              fadingShare(battle, animation, frame.number), fallenShare(battle, frame, unit)},
             {team, content.highlight.strength(battle, unit)}});
    }
}

} // namespace

void Crowd::show(const SceneContent& content) {
    if (std::exchange(m_wires, content.wires) != content.wires) {
        m_batches.clear();
    }
    std::map<FigurePtr, std::vector<UnitInstance>> instances;
    for (const Army& army : content.moment.battle->armies) {
        const Look& look = army.look;
        const FigurePtr& figure =
            content.detail == Detail::Editing && look.proxy ? look.proxy : look.figure;
        if (content.shows(army)) {
            addInstances(content, army, *figure, instances[figure]);
        }
    }
    std::erase_if(m_batches, [&](const auto& entry) { return !instances.contains(entry.first); });
    for (const auto& [figure, wearers] : instances) {
        Batches& batches = m_batches[figure];
        if (batches.empty()) {
            batches = makeFigureBatches(m_parent, *figure, m_wires);
        }
        for (const auto& batch : batches) {
            batch->setInstances(wearers);
        }
    }
}

} // namespace sandtable
