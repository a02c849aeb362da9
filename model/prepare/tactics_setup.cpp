#include "model/prepare/tactics_setup.h"

#include "model/core/record_tree.h"
#include "model/placement/placement.h"

namespace sandtable {
namespace {

/// Metres between files and between ranks: the placement's if it has them, and never so few that
/// the men would touch.
glm::vec2 rankSpacingOf(const Battle& battle, const Army& army, const Placement& placement) {
    glm::vec2 body(0.02F);
    for (const UnitBatch& batch : battle.batches) {
        if (batch.placement == army.placement && !batch.isRooted) {
            const Stats& stats = batch.stats;
            body = glm::max(body, 2 * (1 + toFloat(stats.variation)) *
                                      (toFloat(stats.bodyRadius) + glm::vec2(0, stats.halfAxis)));
        }
    }
    const float gap = body.x / 2;
    if (!placement.hasRanks()) {
        return body + 1.3F * gap;
    }
    const float files = *placement.style == PlacementStyle::LineStraight
                            ? glm::length(glm::vec2(*placement.stepX, *placement.stepZ))
                            : toFloat(placement.spacing);
    return glm::max(glm::vec2(files, toFloat(placement.spacing)), body + 0.6F * gap);
}

RankLayout rankLayoutOf(const Battle& battle, const Army& army) {
    const Placement& placement = *findRecord<Placement>(*battle.project, army.placement);
    const Axes axes{army.middle, directionOf(army.heading)};
    Bounds plan;
    plan.add({0, 0, 0});
    for (const UnitNumber unit : army.units()) {
        plan.add({axes.toLocal(battle.constants.start[unit].position), 0});
    }
    RankLayout layout{.spacing = rankSpacingOf(battle, army, placement),
                      .front = axes.toWorld({plan.centre().x, plan.high.y}),
                      .startsFormed =
                          army.production.rounds == 0 &&
                          (placement.hasRanks() || *placement.style == PlacementStyle::RectRandom)};
    if (*placement.style == PlacementStyle::Wedge) {
        layout.shape = FormationShape::Wedge;
    }
    layout.files =
        layout.filesFor(layout.shape, army.count,
                        army.production.rounds > 0 ? std::nullopt : std::optional(plan.size().x));
    return layout;
}

} // namespace

void setUpTactics(Battle& battle) {
    for (auto number = static_cast<std::int32_t>(battle.batches.size()) - 1; number >= 0;
         --number) {
        Army& army = battle.armies[battle.batches[number].army];
        if (battle.batches[number].isProduced || army.production.rounds == 0) {
            army.mainBatch = number;
        }
    }
    for (UnitBatch& batch : battle.batches) {
        Stats& stats = batch.stats;
        stats.tactics = battle.statsOfArmy(batch.army).tactics;
        stats.hasInertia |= *stats.tactics != Tactics::Swarm;
        battle.usesTactics |=
            stats.hasInertia || *stats.melee || *stats.volley || stats.morale.isSet();
        battle.longestHalfAxis =
            std::max(battle.longestHalfAxis, stats.halfAxis * (1 + toFloat(stats.variation)));
    }
    for (ArmyNumber army = 0; army < std::ssize(battle.armies); ++army) {
        if (battle.isInRanks(army)) {
            battle.armies[army].layout = rankLayoutOf(battle, battle.armies[army]);
        }
    }
    for (UnitNumber unit = 0; battle.usesTactics && unit < battle.unitCount(); ++unit) {
        const HashRng rng = battle.rngOf(unit, RandomStream::Stray);
        battle.constants.stray.emplace_back(
            rng.with(0).signedUniform(), rng.with(1).signedUniform(), rng.with(2).signedUniform());
    }
    if (battle.uses(Tactics::Skirmish)) {
        battle.cover = coverMapOf(battle.buildings, battle.world.solids);
    }
}

} // namespace sandtable
