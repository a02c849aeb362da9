#pragma once

#include "model/core/random.h"
#include "model/placement/layout.h"
#include "model/simulation/look.h"
#include "model/simulation/script.h"
#include "model/simulation/town.h"

namespace sandtable {

inline float single(const Setting<double>& setting) {
    return static_cast<float>(*setting);
}

/// A team that takes part. One that a placement names but the project lacks has no record.
struct Side {
    RecordId team = RecordId::None;
    QString name;
    QColor color;
};

/// The `UnitTraits` that no key changes, inherited and in the form in which a step uses them.
struct Stats {
    Stats(const UnitTraits& traits, double fps);

    float turnPerStep, sidestep, maxSlope, climbRate;
    float damage, fireRate, fireJitter, shotSpeed, shotLife, spread;
    float health, bodyRadius, bodyHeight, tilt, variation;
    float blastRadius, structureDamage;
    float turretPerStep; ///< Degrees; 0 without a turret.
    float lob;           ///< Degrees.
    int retargetSteps;   ///< At least 1.
    bool pursue, tracer;

    bool operator==(const Stats&) const = default;
};

/// How a company's first units produce the others: each of them one of every batch.
struct Production {
    int factories = 0;
    int batches = 0;
    int start = 0; ///< The frame.
    int steps = 1; ///< That a batch takes.

    bool operator==(const Production&) const = default;
};

/// All the units of one placement, who take their orders together.
struct Company {
    [[nodiscard]] UnitRange units() const { return {firstUnit, firstUnit + count}; }
    RecordId placement = RecordId::None;
    UnitNumber firstUnit = 0;
    int count = 0;
    glm::vec2 middle{0}; ///< Of its units as they were laid out.
    float radius = 1;    ///< From there to the farthest of them, and never 0.
    float heading = 0;
    WayfinderPtr ways{};      ///< As the battle begins, for the least able of its walkers.
    WayfinderPtr overRuins{}; ///< The same, were no wall standing.
    Production production{};
};

/// The units of one kind in a company, ready to fight.
struct Army {
    [[nodiscard]] UnitRange units() const { return {firstUnit, firstUnit + count}; }
    RecordId placement = RecordId::None;
    QString name;
    CompanyNumber company = 0;
    UnitNumber firstUnit = 0;
    int count = 0;
    int firstPlace = 0; ///< How many of its company's units come before its own.
    bool isHidden = false;
    bool isLocked = false;
    Dice dice; ///< From the project's seed and the placement's.
    Stats stats;
    Directions unkeyed; ///< Ask `Battle::directionsOf` for those of a frame.
    WayfinderPtr ways;  ///< On the ground, as the battle begins.
    Look look;
    int builtOn = 0;                ///< The frame before which its units do nothing.
    bool isProduced = false;        ///< They start unmade.
    bool isRooted = false;          ///< No key moves a garrison, nor a static factory.
    std::optional<int> firstPost{}; ///< A garrison's, in `Roster::posts`.
    std::size_t firstPlay = 0;      ///< In `Units::chains`.
    std::size_t firstCurve = 0;     ///< In `Units::curves`.
};

/// A firing position that is manned.
struct Post {
    PartNumber part = noPart;
    float y = 0;
    float lowestEye = 0; ///< Above that, from which the opening can be seen through.
    float highestEye = std::numeric_limits<float>::max();

    bool operator==(const Post&) const = default;
};

/// What is fixed about each unit, by its number.
struct Roster {
    std::vector<std::int32_t> army;
    std::vector<Spot> start;
    std::vector<float> size;   ///< Its body and its figure, as a multiple of its army's.
    std::vector<float> pace;   ///< Its speed, likewise.
    std::vector<float> reload; ///< Seconds between shots; infinite if it never fires.
    std::vector<float> height; ///< Of its body.
    std::vector<Post> posts;   ///< Only for those in a garrison.

    bool operator==(const Roster&) const = default;
};

/// What a random number is for. Never reorder these: every battle would change.
enum class Purpose {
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
    [[nodiscard]] int unitCount() const { return static_cast<int>(roster.army.size()); }
    [[nodiscard]] const Army& armyOf(UnitNumber unit) const { return armies[roster.army[unit]]; }

    /// The unit's number within its own placement, which no other placement's edit changes.
    [[nodiscard]] int placeOf(UnitNumber unit) const {
        return unit - armyOf(unit).firstUnit + armyOf(unit).firstPlace;
    }

    [[nodiscard]] Dice diceOf(UnitNumber unit, Purpose purpose) const {
        return armyOf(unit).dice.with(placeOf(unit)).with(purpose);
    }
    [[nodiscard]] float radiusOf(UnitNumber unit) const {
        return armyOf(unit).stats.bodyRadius * roster.size[unit];
    }
    [[nodiscard]] float heightOf(UnitNumber unit) const { return roster.height[unit]; }

    /// Null unless it is in a garrison.
    [[nodiscard]] const Post* postOf(UnitNumber unit) const {
        const Army& army = armyOf(unit);
        return army.firstPost ? &roster.posts[*army.firstPost + unit - army.firstUnit] : nullptr;
    }

    /// Whether it is in pictures and exports: it has been made, and no key hides it.
    [[nodiscard]] bool isSeen(UnitNumber unit, const Frame& frame) const;

    /// Whether its frames need `Units::gear`.
    [[nodiscard]] bool hasGear() const;

    [[nodiscard]] const Directions& directionsOf(UnitNumber unit, int frame) const {
        return script.cueOf(unit, frame).directions;
    }

    /// None if the placement was left out.
    [[nodiscard]] std::optional<CompanyNumber> companyOf(RecordId placement) const;

    /// While it is being prepared: adds the side if it is new.
    SideNumber sideNamed(const QString& name);

    /// What no output may replace: the files that the project names or reads, and its own file and
    /// data folder if it has those.
    [[nodiscard]] QStringList filesNeeded(const QString& projectFile) const;

    ProjectPtr project;
    float stepSeconds = 0;
    Heightfield ground;
    WayfinderPtr air;
    Town town;
    ImagePtr groundTexture; ///< Null for none.
    Assemblies models;
    Recordings recordings;
    FileVersions files;                            ///< All that it was made from.
    std::vector<std::shared_ptr<const void>> held; ///< Kept in the cache, for the next edit.
    std::vector<Side> sides;
    std::vector<Company> companies;
    std::vector<Army> armies;
    Roster roster;
    Script script;
    Diagnostics problems; ///< All of the project's, not yet located in its file.
};

using BattlePtr = std::shared_ptr<const Battle>;

/// Never fails: what is missing or invalid gets a placeholder and a problem.
BattlePtr prepareBattle(ProjectPtr project, AssetCache& assets);

/// The first frame that may differ between the two, or none if they are fought alike throughout.
/// Whatever is added to `Battle` for a step to read must be compared here.
std::optional<int> firstDifference(const Battle& a, const Battle& b);

} // namespace sandtable
