#pragma once

#include "model/battle/battle.h"
#include "model/chains/player.h"
#include "model/navigation/cell.h"
#include "model/units/animation_event.h"

namespace sandtable {

/// A moment of a clip.
struct ClipPhase {
    std::int32_t clip = -1; ///< Its index in the model; -1 is the rest pose.
    float phase = 0;        ///< From 0 to 1.

    [[nodiscard]] std::optional<int> index() const {
        return clip < 0 ? std::nullopt : std::optional(clip);
    }
    bool operator==(const ClipPhase&) const = default;
};

struct Animation {
    ClipPhase current;
    ClipPhase previous; ///< Held while it fades out.
    int since = 0;      ///< The frame on which the state last changed; 0 if it never has.

    bool operator==(const Animation&) const = default;
};

/// What a unit has been through, which decides where it goes when it sees nobody.
enum class PursuitState : std::uint8_t {
    None,
    ReachedEnd, ///< Of the terrain, of its way, or of a charge.
    HadTarget,
    UnderOrders ///< It has somewhere to get to before it may go after anybody.
};

/// One group of one unit's chain set.
struct ChainPlay {
    ChainPlayer player;
    int clip = 0;        ///< In the model.
    bool isHeld = false; ///< Its unit has died, and it has come to rest.

    bool operator==(const ChainPlay&) const = default;
};

/// How far a shot has come that waits for its chain.
enum class FireLatch : std::uint8_t {
    Released,
    Pulled,  ///< It is loaded and aimed.
    Awaited, ///< The chain has been requested.
    Open,    ///< The chain is playing.
    Spent    ///< And the shot has left.
};

/// What a unit has to remember only if it has a turret, chains or curves, or buildings to fire at.
struct WeaponState {
    float turret = 0;                            ///< Degrees from its heading.
    PartNumber part = noPart;                    ///< What it fires at in place of a target.
    std::optional<int> firedOn{};                ///< The frame of its last shot.
    AnimationEvent event = AnimationEvent::Idle; ///< Whose requests it last made.
    std::uint8_t stage = 0;                      ///< Of its building, from 1; 0 once it is built.
    FireLatch fireLatch = FireLatch::Released;

    bool operator==(const WeaponState&) const = default;
};

/// How a unit gets past static friends.
enum class WayPast : std::uint8_t { Straight, Round, Through };

/// What has kept a unit from its enemy or its goal, and how it has answered that.
struct Hindrance {
    /// For how many steps it has turned one way as fast as it can in a chase, with that way's sign.
    std::int16_t turningSteps = 0;
    /// For how many steps static friends have stalled it. While it goes `Through` them, the steps
    /// that are left until they push it again.
    std::uint16_t stalledSteps = 0;
    WayPast way = WayPast::Straight;
    bool brakesToTurn = false;    ///< It has once run a whole circle round an enemy.
    bool lacksLineOfFire = false; ///< What it aims at is in range, but behind the ground.

    bool operator==(const Hindrance&) const = default;
};

/// What changes about each unit, by its number.
struct Units {
    std::vector<glm::vec2> position; ///< (x, z).
    std::vector<float> y;
    std::vector<float> altitude;       ///< Exactly 0 on the ground.
    std::vector<float> heading;        ///< Within (-180, 180].
    std::vector<float> pitch;          ///< Degrees by which a flyer's nose is raised.
    std::vector<float> speed;          ///< m/s at which it runs, leaving pushes aside.
    std::vector<float> distance;       ///< Metres run so far.
    std::vector<std::int8_t> lastTurn; ///< Its sign; 0 before the first.
    std::vector<UnitState> state;
    std::vector<float> health;
    std::vector<UnitNumber> target;
    std::vector<UnitNumber> pursuitTarget; ///< The unseen enemy that it pursues.
    std::vector<PursuitState> pursuit;
    std::vector<Cell> route;      ///< The goal of the flow field that it follows round an obstacle.
    std::vector<float> untilShot; ///< Seconds of aiming left before it fires.
    std::vector<int> diedOn;      ///< The frame, for the dead.
    std::vector<UnitNumber> killer; ///< None unless a shot killed it.
    std::vector<Animation> animation;
    std::vector<Hindrance> hindrance;

    // A battle without these features leaves them empty.
    std::vector<WeaponState> weapon;
    std::vector<ChainPlay> chains; ///< Each track of each unit that has any, in order.
    std::vector<float> curves;     ///< Smoothed signals: by army, then by signal, then by unit.

    /// Gives that many units the starting value of each column that every battle has.
    void reset(int count);

    [[nodiscard]] bool isAlive(UnitNumber unit) const { return state[unit] < UnitState::Dead; }
    [[nodiscard]] PartNumber partAimedAt(UnitNumber unit) const {
        return weapon.empty() ? noPart : weapon[unit].part;
    }
    [[nodiscard]] glm::vec3 feet(UnitNumber unit) const {
        return {position[unit].x, y[unit], position[unit].y};
    }
    bool operator==(const Units&) const = default;
};

/// How a company is getting on with its orders.
struct FormationState {
    std::optional<int> command{}; ///< The one in force, by its index in the script.
    int since = 0;                ///< The frame on which that started.
    int lossesAnswered = 0;       ///< The most that have yet set off a rout.
    int leg = 0;                  ///< The waypoints passed.
    int legSince = 0;
    bool isDone = false;
    float flight = 0;      ///< Where a rout without a heading flees.
    glm::vec2 middle{0};   ///< Of where the formation should be.
    glm::vec2 velocity{0}; ///< Of that.
    float wheel = 0;       ///< Degrees that the formation has turned since it was laid out.
    float spread = 1;      ///< Under 1, it is drawn together on a smaller army.
    bool hasMetEnemy = false;

    bool operator==(const FormationState&) const = default;
};

struct Shot {
    glm::vec3 position;
    glm::vec3 direction; ///< Of length 1.
    float flown = 0;     ///< Metres along that.
    float climb = 0; ///< Of a lobbed one: the metres that it now rises besides, in each of those.
    float bend = 0;  ///< What its climb loses in each.
    UnitNumber shooter = noUnit;
    bool hasEnded = false; ///< It stays for the frame in which it ends, to be drawn.

    /// The way that it is going; longer than 1 while it climbs or drops.
    [[nodiscard]] glm::vec3 course() const { return direction + glm::vec3(0, climb, 0); }

    /// Where it is that many metres on, or back if they are negative.
    [[nodiscard]] glm::vec3 after(float metres) const {
        return position + direction * metres +
               glm::vec3(0, (climb - bend * metres / 2) * metres, 0);
    }

    bool operator==(const Shot&) const = default;
};

/// Where a shot has burst or hit a building. It is kept while its dust is in the air.
struct Impact {
    glm::vec3 position;
    float radius = 0; ///< Of its blast.
    int frame = 0;

    [[nodiscard]] float seconds() const { return radius > 0 ? 1.8F : 0.5F; }

    bool operator==(const Impact&) const = default;
};

/// The whole state of a battle at one moment. Any frame is enough to go on from.
struct Frame {
    int number = 0;
    Units units;
    std::vector<FormationState> formations; ///< By company.
    std::vector<Shot> shots;
    std::vector<PartState> parts;
    std::vector<Impact> impacts;

    [[nodiscard]] IntactParts intactParts() const { return {parts, number}; }

    /// Leaves `units.chains` the right size but stale: nothing may read them before `playChains`.
    void copyAllButChains(const Frame& other);

    void kill(UnitNumber unit, UnitNumber killer);

    /// Roughly the memory that it holds.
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

/// The living units of each side.
using Survivors = std::vector<int>;
Survivors countSurvivors(const Battle& battle, const Frame& frame);

/// The only side with survivors, if there is one.
std::optional<SideNumber> winnerOf(const Survivors& survivors);

} // namespace sandtable
