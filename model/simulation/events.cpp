#include "model/simulation/events.h"

#include "model/simulation/chain_play.h"
#include "model/simulation/march.h"

namespace sandtable {
namespace {

/// Counts it with one like it from `first` on, or else adds it.
void tally(Event event, std::size_t first, Events& events) {
    for (Event& earlier : std::span(events).subspan(first)) {
        if (earlier.kind == event.kind && earlier.detail == event.detail) {
            ++earlier.count;
            return;
        }
    }
    events.push_back(std::move(event));
}

void addThoseOf(CompanyNumber number, const Battle& battle, const Frame& frame, Events& events) {
    const Company& company = battle.companies[number];
    const Units& units = frame.units;
    const March& march = frame.marches[number];
    if (march.command && march.since == frame.number) {
        events.push_back({EventKind::Order, frame.number,
                          battle.ground.surfaceAt(centroidOf(battle, frame, number)),
                          commandOf(battle, march, number)->order});
    }
    const std::size_t first = events.size();
    for (const UnitNumber unit : company.units()) {
        const auto add = [&](EventKind kind, const QString& detail) {
            tally({kind, frame.number, units.feet(unit), company.placement, unit, 1, detail}, first,
                  events);
        };
        if (units.state[unit] == UnitState::Dead && units.diedOn[unit] == frame.number) {
            add(EventKind::Death, {});
        }
        if (units.chains.empty() || !battle.armyOf(unit).look.chains) {
            continue;
        }
        for (const ChainPlay& play : chainsOf(battle, frame, unit)) {
            for (const QString& sound : play.player.sounds()) {
                add(EventKind::Sound, sound);
            }
        }
    }
}

} // namespace

void addEvents(const Battle& battle, const Frame& frame, Events& events) {
    const House* last = nullptr;
    for (PartNumber part = 0; part < std::ssize(frame.parts); ++part) {
        if (frame.parts[part].fallsOn != frame.number) {
            continue;
        }
        const House& house = battle.town.houseOf(part);
        const QString& name = battle.town.memberOf(part).name;
        if (std::exchange(last, &house) == &house) {
            ++events.back().count;
            events.back().detail += ", " + name;
        } else {
            events.push_back({EventKind::Collapse, frame.number, battle.town.markOf(part),
                              house.building, noUnit, 1, name});
        }
    }
    for (CompanyNumber company = 0; company < std::ssize(battle.companies); ++company) {
        addThoseOf(company, battle, frame, events);
    }
}

} // namespace sandtable
