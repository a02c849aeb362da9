#pragma once

#include "model/battle/army_state.h"
#include "model/battle/battle.h"
#include "model/battle/posture.h"
#include "model/battle/soldier_state.h"
#include "model/chains/player.h"
#include "model/navigation/cell.h"
#include "model/platform/export.h"
#include "model/units/animation_event.h"

#include <glm/gtc/type_precision.hpp>

namespace sandtable {

/// A clip, and how far through it playback is.
struct ClipPhase {
    std::int32_t clip = -1; ///< Index in `Model::clips`; -1 is the rest pose.
    float phase = 0;        ///< From 0 to 1.

    [[nodiscard]] std::optional<int> index() const {
        return clip < 0 ? std::nullopt : std::optional(clip);
    }
    bool operator==(const ClipPhase&) const = default;
};

/// The clips that a unit without a chain set is playing.
struct Animation {
    ClipPhase current;
    ClipPhase previous; ///< Held while it fades out.
    // These two share a word, since every unit of every kept frame has them.
    int since : 24 = 0; ///< The frame on which the clip last changed; 0 if it never has.
    UnitAction action : 8 = UnitAction::Idle;

    bool operator==(const Animation&) const = default;
};

/// What has happened to a unit so far, which decides where it goes when it sees no enemy.
enum class PursuitState : std::uint8_t {
    None,
    ReachedEnd, ///< The unit has reached the end of the terrain, of its way, or of a charge.
    HadTarget,
    UnderOrders ///< The unit must get somewhere before it may go after an enemy.
};

/// The playback of one track of one unit's chain rig.
struct ChainPlay {
    ChainPlayer player;
    int clip = 0;        ///< Index in `Model::clips`.
    bool isHeld = false; ///< The unit has died, and the track has stopped.

    bool operator==(const ChainPlay&) const = default;
};

/// The progress of a shot that must wait for its firing chain.
enum class FireLatch : std::uint8_t {
    Released,
    Pulled,  ///< The shot is loaded and aimed.
    Awaited, ///< The chain has been requested.
    Open,    ///< The chain is playing.
    Spent    ///< The chain is playing, and the shot has left.
};

/// State that a unit needs only if it has a turret, or buildings to fire at.
struct WeaponState {
    float turret = 0;         ///< Degrees from the unit's heading.
    PartNumber part = noPart; ///< The part fired at in place of a target.

    bool operator==(const WeaponState&) const = default;
};

/// What a unit's chains and curves remember of its actions.
struct RigState {
    std::optional<int> firedOn{};                ///< The frame of the last shot or blow.
    AnimationEvent event = AnimationEvent::Idle; ///< The last event to request chains.
    std::uint8_t stage = 0;                      ///< Construction stage, from 1; 0 once built.
    FireLatch fireLatch = FireLatch::Released;

    bool operator==(const RigState&) const = default;
};

/// How a unit gets past static friends.
enum class BypassMode : std::uint8_t { Straight, Round, Through };

/// What has kept a unit from its enemy or its goal, and how the unit has responded.
struct StallState {
    /// For how many steps the unit has turned one way at its full rate in a chase. The sign is the
    /// direction of the turn.
    std::int16_t turningSteps = 0;
    /// For how many steps static friends have stalled the unit. In `BypassMode::Through`, it counts
    /// down the steps until they push the unit again.
    std::uint16_t stalledSteps = 0;
    BypassMode bypassMode = BypassMode::Straight;
    bool brakesToTurn = false;    ///< The unit has once run a whole circle round an enemy.
    bool lacksLineOfFire = false; ///< The aim is in range, but the ground is in the way.

    bool operator==(const StallState&) const = default;
};

/// The changing state of all units, as columns that are indexed by unit number.
struct SANDTABLE_API Units {
    std::vector<glm::vec2> position;   ///< (x, z).
    std::vector<float> y;              ///< The world height of the feet.
    std::vector<float> altitude;       ///< Metres above the ground; exactly 0 on it.
    std::vector<float> heading;        ///< Degrees, within (-180, 180].
    std::vector<float> pitch;          ///< Degrees by which a flyer's nose is raised.
    std::vector<float> speed;          ///< Running speed in m/s, not counting pushes.
    std::vector<float> distance;       ///< Metres run so far.
    std::vector<std::int8_t> lastTurn; ///< The sign of the last turn; 0 before the first.
    std::vector<UnitState> state;
    std::vector<float> health;
    std::vector<UnitNumber> target;
    std::vector<UnitNumber> pursuitTarget; ///< The unseen enemy that the unit pursues.
    std::vector<PursuitState> pursuit;
    std::vector<Cell> route;        ///< The goal of the flow field that leads round an obstacle.
    std::vector<float> untilShot;   ///< Seconds of aiming left before the next shot.
    std::vector<int> diedOn;        ///< The frame of death, for a dead unit.
    std::vector<UnitNumber> killer; ///< None unless a shot killed the unit.
    /// The velocity with which a dead unit fell, in steps of `thrownStep`. It is only ever shown.
    std::vector<glm::i8vec3> thrown;
    std::vector<Animation> animation;
    std::vector<StallState> stall;

    // These columns are empty in a battle that does not use them.
    std::vector<WeaponState> weapon;
    std::vector<RigState> rig;
    std::vector<ChainPlay> chains; ///< By unit that has a chain rig, then by track.
    /// Smoothed signals: by batch, then by signal, then by unit.
    std::vector<float> curves;
    std::vector<Motion> motion;
    std::vector<Conduct> conduct;
    std::vector<RankPlace> rankPlace;
    std::vector<Post> post;
    std::vector<Posture> posture;

    static constexpr float thrownStep = 0.125F; ///< In m/s.

    /// Sizes each column that every battle has for `count` units, with its starting value.
    void reset(int count);

    [[nodiscard]] bool isAlive(UnitNumber unit) const { return state[unit] < UnitState::Dead; }
    [[nodiscard]] PartNumber partAimedAt(UnitNumber unit) const {
        return weapon.empty() ? noPart : weapon[unit].part;
    }
    [[nodiscard]] bool isDown(UnitNumber unit, int frame) const {
        return !motion.empty() && motion[unit].isDownOn(frame);
    }
    [[nodiscard]] glm::vec3 feet(UnitNumber unit) const {
        return {position[unit].x, y[unit], position[unit].y};
    }
    bool operator==(const Units&) const = default;
};

/// An army's progress with its orders, and where its formation is.
struct FormationState {
    std::optional<int> command{}; ///< The order in force, as an index in the army's commands.
    int since = 0;                ///< The frame on which that order started.
    int handledLosses = 0;        ///< The most of its own losses that have set off an order.
    int leg = 0;                  ///< How many waypoints have been passed.
    int legSince = 0;             ///< The frame on which the current leg began.
    bool isDone = false;          ///< The formation has finished the order.
    float routHeading = 0;        ///< Where a rout flees if its order gives no heading.
    glm::vec2 middle{0};          ///< Where the formation's centre should be.
    glm::vec2 velocity{0};        ///< The velocity of `middle`, in m/s.
    float wheel = 0;              ///< Degrees that the formation has turned since it was laid out.
    float spread = 1; ///< Scales the formation; under 1 when it closes on a smaller army.
    bool hasMetEnemy = false;
    std::optional<int> brokeOn{}; ///< The first frame on which morale or an order made it flee.

    bool operator==(const FormationState&) const = default;
};

/// A shot in flight. A lobbed shot follows a parabola above its straight line.
struct Shot {
    glm::vec3 position;
    glm::vec3 direction; ///< The unit vector along the straight line.
    float flown = 0;     ///< Metres flown along `direction`.
    float climb = 0;     ///< Extra rise of a lobbed shot at present, per metre flown.
    float bend = 0;      ///< How much `climb` decreases per metre flown.
    float speed = 0;     ///< Metres a second along `direction`.
    UnitNumber shooter = noUnit;
    bool hasEnded = false; ///< The shot is kept for the frame in which it ends, to be drawn.

    /// The direction of travel. It is longer than 1 while the shot climbs or drops.
    [[nodiscard]] glm::vec3 course() const { return direction + glm::vec3(0, climb, 0); }

    /// Whether the shot was fired in the last step, which took that many seconds.
    [[nodiscard]] bool isNew(float stepSeconds) const {
        return flown <= speed * stepSeconds * 1.0001F;
    }

    /// Where the shot is after flying that many more metres, which may be negative.
    [[nodiscard]] glm::vec3 after(float metres) const {
        return position + direction * metres +
               glm::vec3(0, (climb - bend * metres / 2) * metres, 0);
    }

    bool operator==(const Shot&) const = default;
};

/// What a shot or a blow has met. `Air` is for a shot that bursts at the end of its flight.
enum class Struck : std::uint8_t { Air, Ground, Part, Shield, Flesh };

/// A shot or a blow that has landed in the last step, however its attacker shows that.
struct Landing {
    glm::vec3 position;
    glm::vec3 course{0}; ///< That of a shot.
    float radius = 0;    ///< The blast radius, in metres.
    UnitNumber attacker = noUnit;
    UnitNumber victim = noUnit;
    Struck struck = Struck::Ground;
    bool sticks = false; ///< A projectile would stay there.

    bool operator==(const Landing&) const = default;
};

/// What is seen of a landing. It is kept while its effect is in the air.
struct Impact {
    glm::vec3 position;
    float radius = 0; ///< The blast radius, in metres.
    int frame = 0;
    ImpactEffect effect = ImpactEffect::Dust;

    /// How long the dust stays in the air.
    [[nodiscard]] float seconds() const { return radius > 0 ? 1.8F : 0.5F; }

    bool operator==(const Impact&) const = default;
};

/// A projectile that sticks in the ground or in a shield for a while.
struct SpentShot {
    static constexpr float seconds = 30;

    glm::vec3 position;
    glm::vec3 course;
    UnitNumber shooter = noUnit;
    int frame = 0;
    UnitNumber shieldBearer = noUnit; ///< None if it is in the ground.

    bool operator==(const SpentShot&) const = default;
};

/// The whole state of a battle at one moment. The simulation can resume from any frame.
struct SANDTABLE_API Frame {
    int number = 0;
    /// How far towards the next frame this is, from 0 to 1. Only `interpolatedFrame` sets it.
    float fraction = 0;
    Units units;
    std::vector<FormationState> formations; ///< By army.
    std::vector<ArmyState> armies;          ///< By army; empty in a battle without tactics.
    std::vector<FiredTrigger> triggers;     ///< Sorted by `FiredTrigger::key`.
    std::vector<Shot> shots;
    std::vector<PartState> parts;
    std::vector<UnitNumber> attackers; ///< The unit of each shot and blow of the last step.
    /// The units that would have fired in the last step, but must wait for their firing chain.
    std::vector<UnitNumber> waitingShooters;
    std::vector<Landing> landings;
    std::vector<Impact> impacts;
    std::vector<SpentShot> spentShots;     ///< The oldest comes first.
    std::vector<FlattenedSolid> flattened; ///< Sorted by solid.
    std::vector<Cue> cues;                 ///< The oldest comes first.

    /// The time in frames.
    [[nodiscard]] double time() const { return number + double{fraction}; }
    /// The steps that have passed since that frame.
    [[nodiscard]] float stepsSince(int frame) const {
        return static_cast<float>(number - frame) + fraction;
    }

    [[nodiscard]] IntactParts intactParts() const { return {parts, number}; }

    /// Copies another frame, except that `units.chains` gets the right size but stale contents.
    /// Nothing may read them before `playChains`.
    void copyAllButChains(const Frame& other);

    /// The frame on which the condition of that command of the army came true, if it has.
    [[nodiscard]] std::optional<int> firedOn(ArmyNumber army, int command) const;

    /// `velocity` is the one with which the body falls, in m/s.
    void kill(UnitNumber unit, UnitNumber killer, glm::vec3 velocity = glm::vec3(0));

    /// Roughly how much memory the frame holds.
    [[nodiscard]] std::size_t bytes() const;
    bool operator==(const Frame&) const = default;
};

using FramePtr = std::shared_ptr<const Frame>;

/// Frames from `first` to `last` inclusive.
struct FrameRange {
    int first = 0;
    int last = 0;

    [[nodiscard]] int count() const { return last - first + 1; }
};

/// The number of living units on each side.
using Survivors = std::vector<int>;
SANDTABLE_API Survivors countSurvivors(const Battle& battle, const Frame& frame);

/// Whether the army has broken, or is under an order to rout.
SANDTABLE_API bool isFleeing(const Battle& battle, const Frame& frame, ArmyNumber army);

/// Whether the army has morale and is fleeing. It then neither wins nor keeps another from winning.
bool isOutOfFight(const Battle& battle, const Frame& frame, ArmyNumber army);

/// The only side that has living units still in the fight, if there is one.
SANDTABLE_API std::optional<SideNumber> winnerOf(const Battle& battle, const Frame& frame);

} // namespace sandtable
