#include "model/simulation/animation/action_choice.h"

#include "model/animation/baked_skin.h"
#include "model/animation/clip_measures.h"
#include "model/geometry/axes.h"
#include "model/geometry/heading.h"

namespace sandtable {
namespace {

constexpr float mostSecondsToFall = 0.8F;
constexpr float mostSecondsToRise = 1.2F;

/// A unit that goes faster than this many m/s does not flinch, since its feet would slide.
constexpr float fastestFlinch = 2.2F;

/// A unit's own blow or shot is always seen for this many seconds before it and after.
constexpr float secondsOfStrike = 0.2F;

constexpr float metresToBeOnGuard = 12;

/// The men of an army start a keyed clip within this many seconds of each other.
constexpr float secondsOfStagger = 0.4F;

class ActionChoice {
public:
    ActionChoice(const Battle& battle, const UnitBatch& batch, UnitNumber unit,
                 const Frame& previous, const Frame& next)
        : m_battle(battle), m_batch(batch), m_appearance(batch.appearance), m_unit(unit),
          m_frame(next.number), m_before(previous.units), m_units(next.units),
          m_armies(next.armies), m_last(previous.units.animation[unit]) {}

    [[nodiscard]] ActionCue choose() const {
        const UnitAction plain = plainActionOf(m_batch, m_units, m_unit);
        if (plain == UnitAction::Dead) {
            return {death()};
        }
        if (m_units.isDown(m_unit, m_frame) && m_appearance.has(UnitAction::KnockedDown)) {
            return fallOrRise();
        }
        if (const std::optional<ActionCue> cue = keyedClip()) {
            return *cue;
        }
        if (const std::optional<ActionCue> cue = reaction()) {
            return *cue;
        }
        if (plain == UnitAction::Run) {
            return {gait()};
        }
        return plain == UnitAction::Attack ? attack() : ActionCue{stance()};
    }

private:
    [[nodiscard]] UnitAction firstOf(std::initializer_list<UnitAction> actions,
                                     UnitAction otherwise) const {
        const auto* found = std::ranges::find_if(
            actions, [this](UnitAction each) { return m_appearance.has(each); });
        return found == actions.end() ? otherwise : *found;
    }

    /// The clip that the unit is playing if that is the action, or else the action's first.
    [[nodiscard]] int clipOf(UnitAction action) const {
        return m_last.action == action ? m_last.current.clip
                                       : m_appearance.clipsFor(action).front().clip;
    }

    [[nodiscard]] float secondsOf(int clip) const {
        return std::max(0.01F, m_appearance.bakedSkin->model->clips[clip].seconds);
    }

    [[nodiscard]] Activity activity() const {
        return m_units.conduct.empty() ? Activity::None : m_units.conduct[m_unit].activity;
    }

    /// A man falls away from his killer. One who is already down stays there.
    [[nodiscard]] UnitAction death() const {
        using enum UnitAction;
        if (isDeath(m_last.action) || m_last.action == KnockedDown) {
            return m_last.action;
        }
        const UnitNumber killer = m_units.killer[m_unit];
        if (killer == noUnit) {
            return Dead;
        }
        const glm::vec2 from =
            Axes{m_units.position[m_unit], directionOf(m_units.heading[m_unit])}.toLocal(
                m_units.position[killer]);
        // A man twists as he falls, so blows from the front do not all lay him on his back.
        const float aside =
            from.x +
            1.5F * from.y * m_battle.rngOf(m_unit, RandomStream::Fall).with(1).signedUniform();
        const UnitAction straight = from.y < 0 ? DeathForward : DeathBackward;
        const UnitAction sideways = aside > 0 ? DeathRight : DeathLeft;
        return firstOf({std::abs(aside) > std::abs(from.y) ? sideways : straight, straight}, Dead);
    }

    /// Without a clip for getting up, the fall plays backwards.
    [[nodiscard]] ActionCue fallOrRise() const {
        using enum UnitAction;
        const Motion& motion = m_units.motion[m_unit];
        const float left = m_battle.secondsIn(motion.downUntil - m_frame - 1);
        const bool getsUp = m_appearance.has(GetUp);
        const float rise = std::min(mostSecondsToRise, getsUp ? secondsOf(clipOf(GetUp)) : 1);
        if (left < rise) {
            return getsUp ? ActionCue{GetUp, 1 - left / rise} : ActionCue{KnockedDown, left / rise};
        }
        const float fall = std::min(mostSecondsToFall, secondsOf(clipOf(KnockedDown)));
        return {KnockedDown, std::min(1.0F, m_battle.secondsIn(m_frame - motion.downSince) / fall)};
    }

    [[nodiscard]] std::optional<ActionCue> keyedClip() const {
        const std::optional<KeyedPlayback> keyed =
            m_battle.timeline.keyframeOf(m_unit, m_frame).clip;
        if (!keyed) {
            return std::nullopt;
        }
        const float delay =
            keyed->isForArmy
                ? secondsOfStagger * m_battle.rngOf(m_unit, RandomStream::Phase).uniform()
                : 0;
        const float cycles =
            (m_battle.secondsIn(m_frame - keyed->since) - delay) / secondsOf(keyed->clip);
        if (cycles < 0 || (cycles > 1 && !keyed->loops)) {
            return std::nullopt;
        }
        return ActionCue{UnitAction::Keyed, keyed->loops ? glm::fract(cycles) : cycles,
                         m_last.current.clip != keyed->clip, keyed->clip};
    }

    /// A flinch or a block starts on the frame on which the blow lands.
    [[nodiscard]] std::optional<ActionCue> reaction() const {
        using enum UnitAction;
        const float untilStrike = m_units.untilShot[m_unit];
        const bool strikes = m_units.state[m_unit] == UnitState::Attack && untilStrike > 0 &&
                             std::min(untilStrike, m_battle.constants.reload[m_unit] -
                                                       untilStrike) < secondsOfStrike;
        if (strikes || m_units.speed[m_unit] > fastestFlinch) {
            return std::nullopt;
        }
        if (m_units.health[m_unit] < m_before.health[m_unit] && m_appearance.has(Hit)) {
            return ActionCue{.action = Hit, .restarts = true};
        }
        if (!m_units.conduct.empty() && m_units.conduct[m_unit].struckOn == m_frame &&
            m_units.conduct[m_unit].hasBlocked && m_appearance.has(Block)) {
            return ActionCue{.action = Block, .restarts = true};
        }
        const bool goesOn =
            (m_last.action == Hit || m_last.action == Block) && m_last.current.phase < 1;
        return goesOn ? std::optional(ActionCue{m_last.action}) : std::nullopt;
    }

    /// A unit walks below the geometric mean of the speeds at which its two gaits were made.
    [[nodiscard]] UnitAction gait() const {
        using enum UnitAction;
        if (activity() == Activity::Fleeing && m_appearance.has(Flee)) {
            return Flee;
        }
        if (!m_appearance.has(Walk)) {
            return Run;
        }
        const auto speedOf = [this](UnitAction action) {
            const int clip = m_appearance.clipsFor(action).front().clip;
            return m_appearance.bakedSkin->clips.at(clip).stride * m_appearance.scale /
                   secondsOf(clip);
        };
        // The limit favours the present gait, so that a unit near it does not keep changing.
        const float limit =
            std::sqrt(speedOf(Walk) * speedOf(Run)) * (m_last.action == Run ? 0.85F : 1.15F);
        return m_units.speed[m_unit] < limit ? Walk : Run;
    }

    [[nodiscard]] ActionCue attack() const {
        using enum UnitAction;
        const Stats& stats = m_batch.stats;
        const float reload = m_battle.constants.reload[m_unit];
        if (!*stats.melee && !*stats.volley && !stats.strikeAt.isSet()) {
            return {Attack};
        }
        if (!std::isfinite(reload)) {
            return betweenAttacks();
        }
        const float seconds =
            std::min(secondsOf(m_appearance.clipsFor(Attack).front().clip), reload);
        const float phase = attackPhaseOf(m_battle, m_units, m_unit, clipOf(Attack));
        if (phase < 1) {
            return {Attack, phase, phase < m_last.current.phase - 0.5F};
        }
        const float loading = m_appearance.has(Reload) ? secondsOf(clipOf(Reload)) : 0;
        const float sinceAttack = (phase - 1) * seconds;
        const float rest = reload - seconds;
        if (rest > 0.6F * loading && sinceAttack < std::min(loading, rest)) {
            return {Reload, sinceAttack / std::min(loading, rest)};
        }
        return betweenAttacks();
    }

    [[nodiscard]] ActionCue betweenAttacks() const {
        using enum UnitAction;
        const UnitAction action =
            *m_batch.stats.melee ? firstOf({Ready}, Attack) : firstOf({Aim}, Attack);
        return action == Attack ? ActionCue{Attack, 0, m_last.current.phase > 0.5F}
                                : ActionCue{action};
    }

    [[nodiscard]] bool cheers() const {
        constexpr float secondsOfCheer = 4;
        constexpr float shareCheering = 0.6F;
        if (m_armies.empty() || !m_armies[m_batch.army].hasWon) {
            return false;
        }
        const HashRng rng = m_battle.rngOf(m_unit, RandomStream::Clip);
        const auto spell =
            static_cast<int>(m_battle.secondsIn(m_frame) / secondsOfCheer + rng.uniform());
        return rng.with(-1).with(spell).uniform() < shareCheering;
    }

    [[nodiscard]] UnitAction stance() const {
        using enum UnitAction;
        if (m_appearance.has(Cheer) && cheers()) {
            return Cheer;
        }
        if (m_appearance.has(Kneel) &&
            (activity() == Activity::InCover || activity() == Activity::Sheltering)) {
            return Kneel;
        }
        const UnitNumber target = m_units.target[m_unit];
        const float reach = std::max(metresToBeOnGuard, toFloat(m_batch.stats.range)) *
                            (m_last.action == Ready ? 1.2F : 1);
        const bool isThreatened =
            target != noUnit &&
            squaredLength(m_units.position[target] - m_units.position[m_unit]) < squared(reach);
        return isThreatened ? firstOf({Ready}, Idle) : Idle;
    }

    const Battle& m_battle;
    const UnitBatch& m_batch;
    const Appearance& m_appearance;
    UnitNumber m_unit;
    int m_frame;
    const Units& m_before;
    const Units& m_units;
    const std::vector<ArmyState>& m_armies;
    const Animation& m_last;
};

} // namespace

float attackPhaseOf(const Battle& battle, const Units& units, UnitNumber unit, int clip) {
    const UnitBatch& batch = battle.batchOf(unit);
    const Appearance& appearance = batch.appearance;
    const bool isMeasured =
        *batch.stats.melee && !batch.stats.strikeAt.isSet() && appearance.measures;
    const auto strikeIn = [&](int each) {
        return (isMeasured ? appearance.measures->of(each).blowPhase : std::nullopt)
            .value_or(toFloat(batch.stats.strikeAt));
    };
    // The first clip times every attack, since it is not yet known which will be drawn for the
    // next.
    const int first = appearance.clipsFor(UnitAction::Attack).front().clip;
    const float reload = battle.constants.reload[unit];
    const float seconds =
        std::min(std::max(0.01F, appearance.bakedSkin->model->clips[first].seconds), reload);
    const float usual = strikeIn(first);
    const float until = units.untilShot[unit] / seconds;
    if (until <= usual) {
        return usual > 0 ? strikeIn(clip) * (1 - until / usual) : strikeIn(clip);
    }
    const float after = usual - until + reload / seconds;
    return after < 1 ? glm::mix(strikeIn(clip), 1.0F, (after - usual) / (1 - usual)) : after;
}

ActionCue chooseAction(const Battle& battle, const UnitBatch& batch, UnitNumber unit,
                       const Frame& previous, const Frame& next) {
    return ActionChoice(battle, batch, unit, previous, next).choose();
}

} // namespace sandtable
