#include "model/simulation/cosmetics/cue_logging.h"

#include "model/battle/body_points.h"
#include "model/geometry/heading.h"
#include "model/simulation/animation/chain_playback.h"

namespace sandtable {
namespace {

/// The most cues that a frame holds for one rule.
constexpr int mostCuesOfRule = 2048;

/// Finds the happenings of one step that set off one rule.
class CueFinder {
public:
    CueFinder(const Battle& battle, const Frame& previous, const Frame& next, int rule)
        : m_battle(battle), m_before(previous.units), m_next(next), m_units(next.units),
          m_number(rule), m_rule(battle.world.cueRules[rule]) {}

    std::vector<Cue> find() && {
        using enum CueKind;
        if (m_rule.kind == Collapse) {
            findFallingParts();
            return std::move(m_cues);
        }
        for (const Shot& shot :
             m_rule.kind <= Blow ? std::span(m_next.shots) : std::span<const Shot>()) {
            if (m_rule.batches[m_battle.constants.batch[shot.shooter]]) {
                checkShot(shot);
            }
        }
        for (std::size_t batch = 0; batch < m_battle.batches.size() && m_rule.kind >= Blow;
             ++batch) {
            for (const UnitNumber unit :
                 m_rule.batches[batch] ? m_battle.batches[batch].units() : UnitRange()) {
                checkUnit(unit);
            }
        }
        return std::move(m_cues);
    }

private:
    void add(glm::vec3 position, glm::vec2 direction) {
        m_cues.push_back({position, direction, m_next.number, m_number});
    }

    [[nodiscard]] bool isShown(UnitNumber unit) const { return m_battle.isSeen(unit, m_next); }

    /// How far the point is under water, or a negative number if it is not.
    [[nodiscard]] float depthOf(glm::vec3 point) const {
        const Heightfield& ground = m_battle.ground;
        const float depth = ground.hasWater() ? ground.waterDepthAt(onGround(point)) : -1;
        return depth > 0 ? ground.heightAt(onGround(point)) + depth - point.y : -1;
    }

    void findFallingParts() {
        for (PartNumber part = 0; part < std::ssize(m_next.parts); ++part) {
            if (m_next.parts[part].fallsOn == m_next.number) {
                add(m_battle.buildings.aimPointOf(part),
                    m_battle.buildings.buildingOf(part).axes.forward);
            }
        }
    }

    void checkShot(const Shot& shot) {
        using enum CueKind;
        const UnitBatch& batch = m_battle.batchOf(shot.shooter);
        const Stats& stats = batch.stats;
        const bool bursts = *stats.blastRadius > 0;
        const glm::vec2 direction = unitOrZero(onGround(shot.direction));
        // A weapon that shows no shots and reaches only an arm's length stands for a blow.
        const bool isBlow = !*stats.tracer && stats.isHandToHand();
        const CueKind firing = isBlow          ? Blow
                               : !*stats.flash ? Bowshot
                               : bursts        ? CannonShot
                                               : Gunshot;
        if (firing == m_rule.kind && shot.isNew(m_battle.stepSeconds) && isShown(shot.shooter)) {
            const bool startsAtMuzzle = batch.appearance.isRigged() && batch.appearance.muzzleNode;
            add(shot.after((startsAtMuzzle ? 0 : m_battle.heightOf(shot.shooter) / 2) - shot.flown),
                direction);
        }
        const bool isSpent =
            !*stats.ballistic && shot.flown >= shot.speed * toFloat(stats.shotLife) * 0.9999F;
        if (shot.hasEnded && !isBlow && (bursts || !isSpent)) {
            const float depth = depthOf(shot.position);
            if (m_rule.kind == (depth > 0 ? Splash : bursts ? Burst : Hit)) {
                add(shot.position + glm::vec3(0, std::max(0.0F, depth), 0), direction);
            }
        }
    }

    void checkUnit(UnitNumber unit) {
        using enum CueKind;
        if (!hasHappenedTo(unit) || !isShown(unit)) {
            return;
        }
        const glm::vec2 ahead = directionOf(m_units.heading[unit]);
        const glm::vec3 feet = m_units.feet(unit);
        if (m_rule.kind == Moving || m_rule.kind == Wading) {
            if (const float depth = depthOf(feet); (depth > 0) == (m_rule.kind == Wading)) {
                add(feet +
                        glm::vec3(-ahead.x, 0, -ahead.y) * m_battle.batchOf(unit).stats.halfAxis +
                        glm::vec3(0, std::max(0.0F, depth), 0),
                    ahead);
            }
        } else {
            add(chestOf(m_battle, m_units, unit), ahead);
        }
    }

    [[nodiscard]] bool hasHappenedTo(UnitNumber unit) const {
        using enum CueKind;
        switch (m_rule.kind) {
        case Blow:
        case Block:
            return !m_units.conduct.empty() && m_units.conduct[unit].struckOn == m_next.number &&
                   m_units.conduct[unit].hasBlocked == (m_rule.kind == Block);
        case Death:
            return m_units.state[unit] == UnitState::Dead &&
                   m_before.state[unit] != UnitState::Dead;
        case Chain:
            return m_battle.batchOf(unit).appearance.chains &&
                   std::ranges::any_of(chainsOf(m_battle, m_next, unit),
                                       [this](const ChainPlay& play) {
                                           return play.player.sounds().contains(m_rule.chainSound);
                                       });
        default: break;
        }
        // Each unit has its own phase, or a rank would set off all its cues on one step.
        const float phase = HashRng(m_battle.indexInArmy(unit)).uniform();
        return m_units.altitude[unit] == 0 &&
               std::floor(m_units.distance[unit] / m_rule.spacing + phase) >
                   std::floor(m_before.distance[unit] / m_rule.spacing + phase);
    }

    const Battle& m_battle;
    const Units& m_before;
    const Frame& m_next;
    const Units& m_units;
    int m_number;
    const CueRule& m_rule;
    std::vector<Cue> m_cues;
};

/// Adds at most `room` of the cues: a random one from each run, which then stands for the run.
void addSample(const std::vector<Cue>& found, int room, HashRng rng, std::vector<Cue>& cues) {
    const auto total = static_cast<int>(found.size());
    const int stride = (total + room - 1) / room;
    for (int first = 0; first < total; first += stride) {
        const int count = std::min(stride, total - first);
        const auto chosen = static_cast<int>(rng.with(first).uniform() * static_cast<float>(count));
        cues.emplace_back(found[first + std::min(chosen, count - 1)]).count = count;
    }
}

} // namespace

void logCues(const Battle& battle, const Frame& previous, Frame& next) {
    const std::vector<CueRule>& rules = battle.world.cueRules;
    std::vector<int> counts(rules.size());
    std::ranges::for_each(next.cues, [&](const Cue& cue) { ++counts[cue.rule]; });
    std::erase_if(next.cues, [&](const Cue& cue) {
        const bool goes = next.number - cue.frame >= rules[cue.rule].keptSteps ||
                          counts[cue.rule] > mostCuesOfRule;
        counts[cue.rule] -= goes ? 1 : 0;
        return goes;
    });
    for (int rule = 0; rule < std::ssize(rules); ++rule) {
        // A step takes only a share of the room that is left, so that a long barrage thins evenly.
        addSample(CueFinder(battle, previous, next, rule).find(),
                  std::max(4, (mostCuesOfRule - counts[rule]) / 16),
                  HashRng(next.number).with(rule), next.cues);
    }
}

void carryCues(const Battle& before, const Battle& battle, Frame& frame) {
    std::vector<std::optional<int>> renumbered(before.world.cueRules.size());
    for (int rule = 0; rule < std::ssize(battle.world.cueRules); ++rule) {
        for (std::size_t old = 0; old < renumbered.size(); ++old) {
            if (!renumbered[old] && before.world.cueRules[old] == battle.world.cueRules[rule]) {
                renumbered[old] = rule;
                break;
            }
        }
    }
    std::erase_if(frame.cues, [&](const Cue& cue) { return !renumbered[cue.rule]; });
    for (Cue& cue : frame.cues) {
        cue.rule = *renumbered[cue.rule];
    }
}

} // namespace sandtable
