#include "tests/support/tactics.h"

#include "model/animation/baked_skin.h"
#include "model/document/edits.h"
#include "model/terrain/brush.h"
#include "model/units/unit_presets.h"

namespace sandtable {

BattlePtr tacticalBattle(const QByteArray& content, int seed) {
    Project project = projectOf((content.contains("<terrain") ? "" : "<terrain size='400'/>") +
                                    ("<team name='Red'/><team name='Blue'/>" + content),
                                "frames='5400' seed='" + QByteArray::number(seed) + "'");
    for (const UnitPresetInfo& info : unitPresets()) {
        UnitTemplate unit;
        unit.name = info.label;
        unit.bodyRadius.set(info.preset == UnitPreset::Cavalry   ? 0.55
                            : info.preset == UnitPreset::Vehicle ? 1.5
                                                                 : 0.4);
        applyPreset(unit, info.preset);
        unit.morale = UnitTemplate().morale;
        addRecord(project, unit);
    }
    return battleOf(project);
}

QByteArray block(const char* name, const char* unit, int count, int files, glm::vec2 at,
                 int heading, const QByteArray& attributes, const QByteArray& orders) {
    return QString("<placement name='%1' team='%2' unit='%3' count='%4' style='grid' spacing='1.2' "
                   "width='%5' x='%6' z='%7' heading='%8' ")
               .arg(name, name[0] == 'B' ? "Blue" : "Red", unit)
               .arg(count)
               .arg(1.2 * (files - 1))
               .arg(at.x)
               .arg(at.y)
               .arg(heading)
               .toUtf8() +
           attributes + ">" + orders + "</placement>";
}

QByteArray terrainWithGap(float width) {
    constexpr float radius = 2;
    Heightfield ground(200);
    for (int step = 0; step < 400; ++step) {
        const float x = width / 2 + radius + static_cast<float>(step) / 4;
        dab(ground, {Brush::Kind::Forbid, radius}, {x, 0});
        dab(ground, {Brush::Kind::Forbid, radius}, {-x, 0});
    }
    return "<terrain size='200' noGo='" + fieldText(Bulk(BulkOf(ground.noGo))).toUtf8() + "'/>";
}

std::vector<UnitNumber> livingOf(const Battle& battle, const Frame& frame, ArmyNumber army) {
    std::vector<UnitNumber> living;
    for (const UnitNumber unit : battle.armies[army].units()) {
        living.insert(living.end(), frame.units.isAlive(unit) ? 1 : 0, unit);
    }
    return living;
}

Bounds planOf(const Battle& battle, const Frame& frame, ArmyNumber army) {
    Bounds plan;
    for (const UnitNumber unit : livingOf(battle, frame, army)) {
        plan.add({frame.units.position[unit], 0});
    }
    return plan;
}

double shareTouching(const Battle& battle, const Frame& frame, float factor) {
    std::vector<std::pair<glm::vec2, float>> bodies;
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        if (frame.units.isAlive(unit)) {
            bodies.emplace_back(frame.units.position[unit], factor * battle.radiusOf(unit));
        }
    }
    std::ranges::sort(bodies, {}, [](const auto& body) { return body.first.x; });
    std::vector<bool> touches(bodies.size());
    for (std::size_t a = 0; a < bodies.size(); ++a) {
        for (std::size_t b = a + 1;
             b < bodies.size() && bodies[b].first.x < bodies[a].first.x + 3.5F; ++b) {
            if (glm::distance(bodies[a].first, bodies[b].first) <
                bodies[a].second + bodies[b].second) {
                touches[a] = touches[b] = true;
            }
        }
    }
    return static_cast<double>(std::ranges::count(touches, true)) /
           static_cast<double>(std::max<std::size_t>(1, bodies.size()));
}

bool playUntil(SequentialRunner& play, int seconds,
               const std::function<bool(const Frame&)>& isMet) {
    for (int step = 0; step < 30 * seconds; ++step) {
        if (isMet(play.advanceTo(play.frame().number + 1))) {
            return true;
        }
    }
    return false;
}

void playFor(SequentialRunner& play, int seconds, const std::function<void(const Frame&)>& visit) {
    playUntil(play, seconds, [&](const Frame& frame) {
        visit(frame);
        return false;
    });
}

QString clipOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    return battle.batchOf(unit)
        .appearance.bakedSkin->model->clips.at(frame.units.animation[unit].current.clip)
        .name;
}

bool isFighting(const Frame& frame) {
    return std::ranges::count(frame.units.state, UnitState::Attack) > 0;
}

bool warnsOf(const Battle& battle, const char* text) {
    return std::ranges::any_of(battle.problems,
                               [&](const Diagnostic& each) { return each.message.contains(text); });
}

} // namespace sandtable
