#include "model/simulation/cosmetics/impact_logging.h"

#include <algorithm>

namespace sandtable {
namespace {

/// What is seen of the landing, if anything is. `impact` is the attacker's setting.
std::optional<ImpactEffect> effectOf(const Landing& landing, const Setting<ImpactEffect>& impact) {
    using enum ImpactEffect;
    if (landing.radius > 0 || (landing.struck == Struck::Part && !impact.isSet())) {
        return *impact;
    }
    if (!impact.isSet() || *impact == None) {
        return std::nullopt;
    }
    if (landing.struck == Struck::Shield) {
        return Sparks;
    }
    return landing.struck != Struck::Flesh && *impact == Blood ? Dust : *impact;
}

} // namespace

void logImpacts(const Battle& battle, Frame& next) {
    std::erase_if(next.impacts, [&](const Impact& impact) {
        return static_cast<float>(next.number - impact.frame) * battle.stepSeconds >
               impact.seconds();
    });
    next.spentShots.erase(next.spentShots.begin(),
                          std::ranges::partition_point(next.spentShots, [&](const SpentShot& shot) {
                              return battle.secondsIn(next.number - shot.frame) >
                                     SpentShot::seconds;
                          }));
    for (const Landing& landing : next.landings) {
        const UnitBatch& batch = battle.batchOf(landing.attacker);
        if (const std::optional<ImpactEffect> effect = effectOf(landing, batch.stats.impact)) {
            next.impacts.push_back({landing.position, landing.radius, next.number, *effect});
        }
        if (landing.sticks && batch.appearance.projectile) {
            next.spentShots.push_back(
                {landing.position, landing.course, landing.attacker, next.number, landing.victim});
        }
    }
}

} // namespace sandtable
