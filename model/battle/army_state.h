#pragma once

#include "model/battle/numbers.h"
#include "model/geometry/axes.h"
#include "model/geometry/heading.h"
#include "model/placement/order_kind.h"

#include <array>
#include <limits>
#include <optional>

// What changes about an army as a whole, in a battle that uses tactics.
namespace sandtable {

enum class MoraleStatus : std::uint8_t { Steady, Wavering, Broken };

/// What weighs on an army's morale. Each member is the share of its morale that the cause takes.
struct Stress {
    [[nodiscard]] float total() const {
        return losses + flank + rear + charge + fleeingFriends - success;
    }

    float losses = 0;
    float flank = 0;
    float rear = 0;
    float charge = 0;
    float fleeingFriends = 0;
    float success = 0; ///< What doing better than the enemy gives back.

    bool operator==(const Stress&) const = default;
};

struct MoraleState {
    float level = 1; ///< From 1 when fresh to 0, at which the army breaks.
    MoraleStatus status = MoraleStatus::Steady;
    int since = 0; ///< The frame on which `status` last changed; 0 if it never has.
    std::optional<int> ralliedOn{};
    float fleeHeading = 0;
    Stress stress{};

    bool operator==(const MoraleState&) const = default;
};

/// What an army in ranks is doing as a body.
enum class RanksPhase : std::uint8_t {
    Unformed, ///< The men have no slots: the battle is new, or they act singly.
    Standing,
    Marching,
    Waiting, ///< Friends are in the way, or have the gap ahead.
    Charging,
    Engaged
};

/// A place on a formation's way that is too narrow for its front.
struct Gap {
    /// Metres from a point in the gap's axes to the nearest part of the entry.
    [[nodiscard]] float distanceToEntry(glm::vec2 local) const {
        return glm::length(glm::vec2(std::max(0.0F, std::abs(local.x) - size.x / 2), local.y));
    }

    Axes axes{{0, 0}, {0, 1}}; ///< From the middle of the entry, along the way through.
    glm::vec2 size{0};         ///< Its width and its length, in metres.

    bool operator==(const Gap&) const = default;
};

/// An army's turn at a gap.
struct GapClaim {
    enum class Stage : std::uint8_t {
        Queuing,
        Entering, ///< The army has narrowed, and its front is not yet through.
        Leaving,  ///< The front is through, and the men behind it follow.
        Clear     ///< Most of the men are through, so that the next army may start.
    };

    Gap gap;
    int dueOn = 0; ///< About when the army could be at the gap. The earliest goes first.
    Stage stage = Stage::Queuing;
    /// While the army leaves, its men who are further than this from the entry wait for their turn.
    float metresCalled = std::numeric_limits<float>::max();

    bool operator==(const GapClaim&) const = default;
};

/// The files at one end of a front that reach past the enemy, and turn in on its flank.
struct Wing {
    float hinge = 0;   ///< Metres from the middle of the front, counted towards this wing.
    float degrees = 0; ///< How far the wing has turned in.

    bool operator==(const Wing&) const = default;
};

struct RanksState {
    [[nodiscard]] Axes axes() const { return {front, directionOf(heading)}; }

    void enter(RanksPhase next, int frame) {
        phaseSince = next == phase ? phaseSince : frame;
        phase = next;
    }

    RanksPhase phase = RanksPhase::Unformed;
    int phaseSince = 0;
    int foughtOn = 0; ///< The last frame on which the army fought hand to hand.

    int orderSince = 0;  ///< `FormationState::since` of the last order that the army has acted on.
    int silentSince = 0; ///< The frame since which its shooters have stood without a shot to take.
    int closesUntil = 0; ///< The frame until which they go nearer, to find one.

    glm::vec2 front{0}; ///< The middle of the front rank.
    float heading = 0;
    glm::vec2 velocity{0};
    float wheelRate = 0; ///< Degrees a second.

    FormationShape shape = FormationShape::Line;
    int files = 1;
    int orderedFiles = 1;        ///< The files that the army has where there is room.
    bool awaitsShape = false;    ///< The ordered shape is taken near the end of the path.
    std::array<Wing, 2> wings{}; ///< At the first file, and at the last.

    std::optional<ArmyNumber> enemy{};
    bool rams = false; ///< The army is heavy enough to ride into its enemy without slowing.
    std::optional<glm::vec2> steerPoint{}; ///< Where `front` heads for; none while it stays.
    float metresToGo = 0;                  ///< From `steerPoint` to where the army stops.
    float wantedHeading = 0;
    std::optional<GapClaim> claim{};

    bool operator==(const RanksState&) const = default;
};

struct ArmyState {
    MoraleState morale;
    RanksState ranks;
    std::optional<int> volleyOn; ///< The frame on which the last volley was ordered.
    bool hasWon = false;         ///< Its enemies were all dead or broken when the step began.

    bool operator==(const ArmyState&) const = default;
};

/// An order whose condition has come true.
struct FiredTrigger {
    [[nodiscard]] std::pair<ArmyNumber, int> key() const { return {army, command}; }

    ArmyNumber army = 0;
    int command = 0; ///< Index in the army's commands.
    int frame = 0;

    bool operator==(const FiredTrigger&) const = default;
};

} // namespace sandtable
