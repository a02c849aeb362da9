#pragma once

#include "model/simulation/battle.h"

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
enum class Experience : std::uint8_t {
    None,
    ReachedEnd, ///< Of the terrain, of its way, or of a charge.
    HadTarget,
    UnderOrders ///< It has somewhere to get to before it may go after anybody.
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
    std::vector<UnitNumber> quarry; ///< The unseen enemy that it pursues.
    std::vector<Experience> experience;
    std::vector<Cell> route;      ///< The goal of the flow field that it follows round an obstacle.
    std::vector<float> untilShot; ///< Seconds of aiming left before it fires.
    std::vector<int> diedOn;      ///< The frame, for the dead.
    std::vector<UnitNumber> killer; ///< None for the living, and for those whom a key killed.
    std::vector<Animation> animation;

    [[nodiscard]] bool isAlive(UnitNumber unit) const { return state[unit] != UnitState::Dead; }
    [[nodiscard]] glm::vec3 feet(UnitNumber unit) const {
        return {position[unit].x, y[unit], position[unit].y};
    }
    bool operator==(const Units&) const = default;
};

/// How a company is getting on with its orders.
struct March {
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

    bool operator==(const March&) const = default;
};

struct Shot {
    glm::vec3 position;
    glm::vec3 direction; ///< Of length 1.
    float flown = 0;     ///< Metres.
    UnitNumber shooter = noUnit;
    bool hasEnded = false; ///< It stays for the frame in which it ends, to be drawn.

    bool operator==(const Shot&) const = default;
};

/// The whole state of a battle at one moment. Any frame is enough to go on from.
struct Frame {
    int number = 0;
    Units units;
    std::vector<March> marches; ///< By company.
    std::vector<Shot> shots;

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

/// Frame 0: the layout before any step.
Frame firstFrame(const Battle& battle);

/// The living units of each side.
using Survivors = std::vector<int>;
Survivors countSurvivors(const Battle& battle, const Frame& frame);

/// The only side with survivors, if there is one.
std::optional<SideNumber> winnerOf(const Survivors& survivors);

} // namespace sandtable
