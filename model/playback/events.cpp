#include "model/playback/events.h"

#include "model/core/text.h"
#include "model/simulation/animation/chain_playback.h"
#include "model/simulation/formation/formation.h"
#include "model/structures/flat_structure.h"

namespace sandtable {
namespace {

/// Merges the event into a like one at index `first` or later, or else appends it.
void tally(Event event, std::size_t first, Events& events) {
    for (Event& earlier : std::span(events).subspan(first)) {
        if (earlier.kind == event.kind && earlier.detail == event.detail) {
            ++earlier.count;
            return;
        }
    }
    events.push_back(std::move(event));
}

void addArmyEvents(ArmyNumber number, const Battle& battle, const Frame& frame, Events& events) {
    const Army& army = battle.armies[number];
    const Units& units = frame.units;
    const FormationState& formation = frame.formations[number];
    if (formation.command && formation.since == frame.number) {
        events.push_back({EventKind::Order, frame.number,
                          battle.ground.surfaceAt(centroidOf(battle, frame, number)),
                          commandOf(battle, formation, number)->order});
    }
    if (!frame.armies.empty() && frame.number > 0 &&
        frame.armies[number].morale.since == frame.number) {
        events.push_back({.kind = EventKind::Morale,
                          .frame = frame.number,
                          .place = battle.ground.surfaceAt(centroidOf(battle, frame, number)),
                          .record = army.placement,
                          .morale = frame.armies[number].morale});
    }
    const std::size_t first = events.size();
    for (const UnitNumber unit : army.units()) {
        if (units.state[unit] == UnitState::Dead && units.diedOn[unit] == frame.number) {
            tally({EventKind::Death, frame.number, units.feet(unit), army.placement, unit}, first,
                  events);
        }
    }
}

} // namespace

QString causesText(const Stress& stress) {
    std::array causes{std::pair(stress.losses, Text::tr("losses")),
                      std::pair(stress.flank, Text::tr("a threatened flank")),
                      std::pair(stress.rear, Text::tr("an attack in the rear")),
                      std::pair(stress.charge, Text::tr("a charge")),
                      std::pair(stress.fleeingFriends, Text::tr("fleeing friends"))};
    std::ranges::stable_sort(causes, std::greater(), &std::pair<float, QString>::first);
    QStringList names;
    for (const auto& [share, name] : causes) {
        names += share >= 0.08F ? QStringList(name) : QStringList();
    }
    return names.join(", ");
}

void addEvents(const Battle& battle, const Frame& frame, Events& events) {
    const BuildingInstance* last = nullptr;
    for (PartNumber part = 0; part < std::ssize(frame.parts); ++part) {
        if (frame.parts[part].fallsOn != frame.number) {
            continue;
        }
        const BuildingInstance& building = battle.buildings.buildingOf(part);
        const QString& name = battle.buildings.memberOf(part).name;
        if (std::exchange(last, &building) == &building) {
            ++events.back().count;
            events.back().detail += ", " + name;
        } else {
            events.push_back({EventKind::Collapse, frame.number, battle.buildings.aimPointOf(part),
                              building.record, noUnit, 1, name});
        }
    }
    for (const FiredTrigger& fired : frame.triggers) {
        if (fired.frame == frame.number) {
            events.push_back({EventKind::Trigger, frame.number,
                              battle.ground.surfaceAt(centroidOf(battle, frame, fired.army)),
                              battle.timeline.commands[fired.army][fired.command].order});
        }
    }
    for (ArmyNumber army = 0; army < std::ssize(battle.armies); ++army) {
        addArmyEvents(army, battle, frame, events);
    }
    addSoundEvents(battle, frame, events);
}

void addSoundEvents(const Battle& battle, const Frame& frame, Events& events) {
    std::size_t firstOfArmy = events.size();
    for (const UnitBatch& batch : battle.batches) {
        const Army& army = battle.armies[batch.army];
        firstOfArmy = batch.firstUnit == army.firstUnit ? events.size() : firstOfArmy;
        for (const UnitNumber unit : batch.appearance.chains ? batch.units() : UnitRange()) {
            for (const ChainPlay& play : chainsOf(battle, frame, unit)) {
                for (const QString& sound : play.player.sounds()) {
                    tally({EventKind::Sound, frame.number, frame.units.feet(unit), army.placement,
                           unit, 1, sound},
                          firstOfArmy, events);
                }
            }
        }
    }
}

Events withSounds(const Events& events, const Events& sounds) {
    Events others = events;
    std::erase_if(others, [](const Event& event) { return event.kind == EventKind::Sound; });
    Events merged;
    std::ranges::merge(others, sounds, std::back_inserter(merged), {}, &Event::frame,
                       &Event::frame);
    return merged;
}

} // namespace sandtable
