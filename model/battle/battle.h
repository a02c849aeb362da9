#pragma once

#include "model/assets/track.h"
#include "model/battle/appearance.h"
#include "model/battle/building_set.h"
#include "model/battle/compiled_timeline.h"
#include "model/battle/stats.h"
#include "model/core/file_versions.h"
#include "model/core/hash_rng.h"
#include "model/core/images.h"
#include "model/document/project.h"
#include "model/placement/spot.h"
#include "model/terrain/heightfield.h"

namespace sandtable {

class FlowFieldCache;
struct Assembly;

/// A team that takes part. One that a placement names but the project lacks has no record.
struct Side {
    RecordId team = RecordId::None;
    QString name;
    QColor color;
};

/// How a company's first units produce the others: each of them one of every batch.
struct Production {
    int factories = 0;
    int rounds = 0;
    int start = 0; ///< The frame.
    int steps = 1; ///< That a batch takes.

    bool operator==(const Production&) const = default;
};

/// All the units of one placement, who take their orders together.
struct Army {
    [[nodiscard]] UnitRange units() const { return {firstUnit, firstUnit + count}; }
    RecordId placement = RecordId::None;
    UnitNumber firstUnit = 0;
    int count = 0;
    glm::vec2 middle{0}; ///< Of its units as they were laid out.
    float radius = 1;    ///< From there to the farthest of them, and never 0.
    float heading = 0;
    std::shared_ptr<const FlowFieldCache>
        navigation{}; ///< As the battle begins, for the least able of its walkers.
    std::shared_ptr<const FlowFieldCache> overRuins{}; ///< The same, were no wall standing.
    Production production{};
};

/// The units of one kind in a company, ready to fight.
struct UnitBatch {
    [[nodiscard]] UnitRange units() const { return {firstUnit, firstUnit + count}; }
    RecordId placement = RecordId::None;
    QString name;
    ArmyNumber army = 0;
    UnitNumber firstUnit = 0;
    int count = 0;
    int firstPlace = 0; ///< How many of its company's units come before its own.
    bool isHidden = false;
    bool isLocked = false;
    HashRng rng; ///< From the project's seed and the placement's.
    Stats stats;
    KeyedProperties unkeyed; ///< Ask `Battle::keyedPropertiesOf` for those of a frame.
    std::shared_ptr<const FlowFieldCache> navigation; ///< On the ground, as the battle begins.
    Appearance appearance;
    int builtOn = 0;         ///< The frame before which its units do nothing.
    bool isProduced = false; ///< They start unmade.
    bool isRooted = false;   ///< No key moves a garrison, nor a static factory.
    std::optional<int>
        firstFiringPosition{};  ///< A garrison's, in `UnitConstants::firingPositions`.
    std::size_t firstPlay = 0;  ///< In `Units::chains`.
    std::size_t firstCurve = 0; ///< In `Units::curves`.
};

/// A firing position that is manned.
struct FiringPosition {
    PartNumber part = noPart;
    float y = 0;
    float lowestEye = 0; ///< Above that, from which the opening can be seen through.
    float highestEye = std::numeric_limits<float>::max();

    bool operator==(const FiringPosition&) const = default;
};

/// What is fixed about each unit, by its number.
struct UnitConstants {
    std::vector<std::int32_t> batch;
    std::vector<Spot> start;
    std::vector<float> size;   ///< Its body and its figure, as a multiple of its army's.
    std::vector<float> pace;   ///< Its speed, likewise.
    std::vector<float> reload; ///< Seconds between shots; infinite if it never fires.
    std::vector<float> height; ///< Of its body.
    std::vector<FiringPosition> firingPositions; ///< Only for those in a garrison.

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
    Nerve,
    Flight,
    Fall,
    Deviation,
    Door,
    LineOfFire
};

struct Frame;

/// Everything that a step reads besides the previous frame: a snapshot of the project with its
/// assets loaded and its armies laid out. It never changes, so any thread may read it.
struct Battle {
    [[nodiscard]] int unitCount() const { return static_cast<int>(constants.batch.size()); }
    [[nodiscard]] const UnitBatch& batchOf(UnitNumber unit) const {
        return batches[constants.batch[unit]];
    }

    /// The unit's number within its own placement, which no other placement's edit changes.
    [[nodiscard]] int placeOf(UnitNumber unit) const {
        return unit - batchOf(unit).firstUnit + batchOf(unit).firstPlace;
    }

    [[nodiscard]] HashRng rngOf(UnitNumber unit, RandomStream stream) const {
        return batchOf(unit).rng.with(placeOf(unit)).with(stream);
    }
    [[nodiscard]] float radiusOf(UnitNumber unit) const {
        return toFloat(batchOf(unit).stats.bodyRadius) * constants.size[unit];
    }
    [[nodiscard]] float heightOf(UnitNumber unit) const { return constants.height[unit]; }

    /// Null unless it is in a garrison.
    [[nodiscard]] const FiringPosition* firingPositionOf(UnitNumber unit) const {
        const UnitBatch& batch = batchOf(unit);
        return batch.firstFiringPosition
                   ? &constants.firingPositions[*batch.firstFiringPosition + unit - batch.firstUnit]
                   : nullptr;
    }

    /// Whether it is in pictures and exports: it has been made, and no key hides it.
    [[nodiscard]] bool isSeen(UnitNumber unit, const Frame& frame) const;

    /// Whether its frames need `Units::weapon`.
    [[nodiscard]] bool needsWeaponState() const;

    [[nodiscard]] const KeyedProperties& keyedPropertiesOf(UnitNumber unit, int frame) const {
        return timeline.keyframeOf(unit, frame).keyed;
    }

    /// None if the placement was left out.
    [[nodiscard]] std::optional<ArmyNumber> armyOf(RecordId placement) const;

    /// While it is being prepared: adds the side if it is new.
    SideNumber sideNamed(const QString& name);

    /// What no output may replace: the files that the project names or reads, and its own file and
    /// data folder if it has those.
    [[nodiscard]] QStringList filesNeeded(const QString& projectFile) const;

    ProjectPtr project;
    float stepSeconds = 0;
    Heightfield ground;
    std::shared_ptr<const FlowFieldCache> air;
    BuildingSet buildings;
    ImagePtr groundTexture;                                     ///< Null for none.
    std::map<RecordId, std::shared_ptr<const Assembly>> models; ///< By model record.
    std::map<RecordId, Track<float>> recordings;                ///< By signal record.
    FileVersions files;                                         ///< All that it was made from.
    std::vector<std::shared_ptr<const void>> held; ///< Kept in the cache, for the next edit.
    std::vector<Side> sides;
    std::vector<Army> armies;
    std::vector<UnitBatch> batches;
    UnitConstants constants;
    CompiledTimeline timeline;
    Diagnostics problems; ///< All of the project's, not yet located in its file.
};

using BattlePtr = std::shared_ptr<const Battle>;

/// The first frame that may differ between the two, or none if they are fought alike throughout.
/// Whatever is added to `Battle` for a step to read must be compared here.
std::optional<int> firstDifference(const Battle& a, const Battle& b);

} // namespace sandtable
