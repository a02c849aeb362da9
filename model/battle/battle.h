#pragma once

#include "model/assets/track.h"
#include "model/battle/appearance.h"
#include "model/battle/building_set.h"
#include "model/battle/compiled_timeline.h"
#include "model/battle/cover_map.h"
#include "model/battle/rank_layout.h"
#include "model/battle/stats.h"
#include "model/battle/world.h"
#include "model/core/file_versions.h"
#include "model/core/hash_rng.h"
#include "model/core/images.h"
#include "model/document/project.h"
#include "model/placement/spot.h"
#include "model/platform/export.h"
#include "model/terrain/heightfield.h"

namespace sandtable {

class FlowFieldCache;
struct Assembly;

/// A team in the battle. `team` is none for one that a placement names but the project lacks.
struct Side {
    RecordId team = RecordId::None;
    QString name;
    QColor color;
};

/// The schedule of an army of factories. Its first units are the factories, and each of them
/// produces one unit in every round.
struct Production {
    int factories = 0;
    int rounds = 0;
    int start = 0;         ///< The frame on which the first round begins.
    int stepsPerRound = 1; ///< How long one round takes.

    bool operator==(const Production&) const = default;
};

/// All the units of one placement, which take their orders together.
struct Army {
    [[nodiscard]] UnitRange units() const { return {firstUnit, firstUnit + count}; }
    RecordId placement = RecordId::None;
    UnitNumber firstUnit = 0;
    int count = 0;
    glm::vec2 middle{0}; ///< The mean of the units' starting positions.
    float radius = 1;    ///< From `middle` to the farthest unit; never 0.
    float heading = 0;
    /// Pathfinding as the battle begins, for the least mobile of the army's ground units.
    std::shared_ptr<const FlowFieldCache> flowFields{};
    /// Pathfinding for the army's ground units once every wall has fallen.
    std::shared_ptr<const FlowFieldCache> flowFieldsWithoutWalls{};
    Production production{};
    /// The batch whose tactics, morale and weapon stand for the whole army's.
    std::int32_t mainBatch = 0;
    RankLayout layout{}; ///< Only for an army in ranks.
};

/// The consecutive units of an army that share one unit type and one stance.
struct UnitBatch {
    [[nodiscard]] UnitRange units() const { return {firstUnit, firstUnit + count}; }
    RecordId placement = RecordId::None;
    QString name;
    QString unit; ///< The name of the template, or empty.
    ArmyNumber army = 0;
    UnitNumber firstUnit = 0;
    int count = 0;
    int firstIndexInArmy = 0; ///< How many of the army's units come before this batch.
    bool isHidden = false;
    bool isLocked = false;
    HashRng rng; ///< From the project's seed and the placement's.
    Stats stats;
    /// The values before any key. `Battle::keyedPropertiesOf` gives those of a frame.
    KeyedProperties unkeyed;
    /// Pathfinding on the ground, as the battle begins.
    std::shared_ptr<const FlowFieldCache> flowFields;
    Appearance appearance;
    int builtOn = 0;         ///< The units do nothing before this frame.
    bool isProduced = false; ///< A factory makes the units, so they start unmade.
    bool isRooted = false;   ///< No key moves the units: a garrison or a static factory.
    /// Index in `UnitConstants::firingPositions`; only for a garrison.
    std::optional<int> firstFiringPosition{};
    std::size_t firstPlay = 0;  ///< Index of the batch's first entry in `Units::chains`.
    std::size_t firstCurve = 0; ///< Index of the batch's first entry in `Units::curves`.

    /// Whether the units' shots leave from where chains or curves have put the muzzle.
    [[nodiscard]] bool firesFromMuzzle() const {
        return appearance.isRigged() && appearance.muzzleNode && !firstFiringPosition;
    }
};

/// Where one unit of a garrison stands in its building.
struct FiringPosition {
    PartNumber part = noPart; ///< The part that the unit stands on, and falls with.
    float y = 0;              ///< The world height of the unit's feet.
    float lowestEye = 0;      ///< The least height above `y` that sees through the opening.
    float highestEye = std::numeric_limits<float>::max();

    bool operator==(const FiringPosition&) const = default;
};

/// What never changes about each unit. The columns are indexed by unit number.
struct UnitConstants {
    std::vector<std::int32_t> batch; ///< Index in `Battle::batches`.
    std::vector<Spot> start;
    std::vector<float> size;   ///< Random factor on the size of the body and the model.
    std::vector<float> pace;   ///< Random factor on the speed.
    std::vector<float> reload; ///< Seconds between shots; infinite if the unit never fires.
    std::vector<float> height; ///< The body's height, in metres.
    std::vector<FiringPosition> firingPositions; ///< One for each unit in a garrison.
    /// From -1 to 1: how a man in loose ranks strays sideways, forwards and in time. It is empty in
    /// a battle without tactics.
    std::vector<glm::vec3> stray;

    bool operator==(const UnitConstants&) const = default;
};

/// What a random number is for. Never reorder these: every battle would change.
enum class RandomStream {
    Size,
    Speed,
    FireRate,
    FirstShot,
    Spread,
    Sidestep,
    Push,
    Clip,
    Phase,
    PanicDelay,
    RoutScatter,
    Fall,
    Deviation,
    SpawnOffset,
    LineOfFire,
    Stray,
    Block,
    Aim,
    Volley,
    Post,
    KnockDown,
    Kit
};

struct Frame;

/// Everything that a step reads besides the previous frame: a snapshot of the project with its
/// assets loaded and its armies laid out. It never changes, so any thread may read it.
struct SANDTABLE_API Battle {
    [[nodiscard]] int unitCount() const { return static_cast<int>(constants.batch.size()); }
    [[nodiscard]] const UnitBatch& batchOf(UnitNumber unit) const {
        return batches[constants.batch[unit]];
    }

    /// The unit's number within its own placement, which no other placement's edit changes.
    [[nodiscard]] int indexInArmy(UnitNumber unit) const {
        return unit - batchOf(unit).firstUnit + batchOf(unit).firstIndexInArmy;
    }

    [[nodiscard]] HashRng rngOf(UnitNumber unit, RandomStream stream) const {
        return batchOf(unit).rng.with(indexInArmy(unit)).with(stream);
    }
    [[nodiscard]] float radiusOf(UnitNumber unit) const {
        return toFloat(batchOf(unit).stats.bodyRadius) * constants.size[unit];
    }
    [[nodiscard]] float heightOf(UnitNumber unit) const { return constants.height[unit]; }

    [[nodiscard]] const Stats& statsOfArmy(ArmyNumber army) const {
        return batches[armies[army].mainBatch].stats;
    }

    [[nodiscard]] bool isInRanks(ArmyNumber army) const {
        return *statsOfArmy(army).tactics == Tactics::Ranks;
    }

    /// The whole number of steps nearest to that time, and at least 1.
    [[nodiscard]] int stepsIn(float seconds) const {
        return std::max(1, static_cast<int>(std::floor(seconds / stepSeconds + 0.5F)));
    }
    [[nodiscard]] float secondsIn(int steps) const {
        return static_cast<float>(steps) * stepSeconds;
    }

    /// The seconds that have passed on `now` since that frame.
    [[nodiscard]] float secondsSince(int frame, const Frame& now) const;

    /// Whether any army has those tactics.
    [[nodiscard]] bool uses(Tactics tactics) const;

    /// Null unless the unit is in a garrison.
    [[nodiscard]] const FiringPosition* firingPositionOf(UnitNumber unit) const {
        const UnitBatch& batch = batchOf(unit);
        return batch.firstFiringPosition
                   ? &constants.firingPositions[*batch.firstFiringPosition + unit - batch.firstUnit]
                   : nullptr;
    }

    /// Whether the unit appears in pictures and exports: it has been made, and no key hides it.
    [[nodiscard]] bool isSeen(UnitNumber unit, const Frame& frame) const;

    /// Whether this battle's frames need the `Units::weapon` column.
    [[nodiscard]] bool needsWeaponState() const;

    /// Whether this battle's frames need the `Units::rig` column.
    [[nodiscard]] bool needsRigState() const;

    /// Whether this battle's frames have the `Units::posture` column. A larger battle does without,
    /// since it would slow every step for the few men that a camera sees closely.
    [[nodiscard]] bool needsPostures() const;

    [[nodiscard]] KeyedProperties keyedPropertiesOf(UnitNumber unit, int frame) const {
        return timeline.propertiesOf(unit, frame);
    }

    /// Returns the placement's army, or none if the placement was left out.
    [[nodiscard]] std::optional<ArmyNumber> armyOf(RecordId placement) const;

    /// Returns the side of that name, adding it if it is new. Only for preparing the battle.
    SideNumber sideNamed(const QString& name);

    /// The files that no output may replace: those that the project names or reads, and the
    /// project's own file and data folder if it has them.
    [[nodiscard]] QStringList filesNeeded(const QString& projectFile) const;

    ProjectPtr project;
    float stepSeconds = 0;
    Heightfield ground;
    /// Pathfinding for flyers, with no obstacles.
    std::shared_ptr<const FlowFieldCache> airFlowFields;
    BuildingSet buildings;
    World world;
    CoverMap cover; ///< Empty in a battle without skirmishers.
    /// Whether any batch has inertia, morale, melee or volleys, so that frames need their columns.
    bool usesTactics = false;
    float smallestRadius = 1;  ///< The least of any batch's `bodyRadius`, or 1 if that is less.
    float longestHalfAxis = 0; ///< The most of any unit's `Stats::halfAxis`, with its size.
    ImagePtr groundTexture;    ///< Null for none.
    std::map<RecordId, std::shared_ptr<const Assembly>> models; ///< By model record.
    std::map<RecordId, Track<float>> recordings;                ///< By signal record.
    FileVersions files; ///< Every file that the battle was made from.
    /// Keeps assets alive in the `AssetCache`, so that the next edit need not load them again.
    std::vector<std::shared_ptr<const void>> retainedAssets;
    std::vector<Side> sides;
    std::vector<Army> armies;
    std::map<RecordId, ArmyNumber> armyNumbers; ///< By placement.
    std::vector<UnitBatch> batches;
    UnitConstants constants;
    CompiledTimeline timeline;
    Diagnostics problems; ///< All the project's problems, not yet located in its file.
};

using BattlePtr = std::shared_ptr<const Battle>;

} // namespace sandtable
