#pragma once

#include "model/core/random.h"
#include "model/placement/layout.h"
#include "model/simulation/look.h"
#include "model/simulation/script.h"

namespace sandtable {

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
    int retargetSteps; ///< At least 1.
    bool pursue, tracer;

    bool operator==(const Stats&) const = default;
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
    WayfinderPtr ways; ///< On the ground, for the lowest slope limit among its walkers.
};

/// The units of one kind in a company, ready to fight.
struct Army {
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
    WayfinderPtr ways;  ///< On the ground.
    Look look;
};

/// What is fixed about each unit, by its number.
struct Roster {
    std::vector<std::int32_t> army;
    std::vector<Spot> start;
    std::vector<float> size;   ///< Its body and its figure, as a multiple of its army's.
    std::vector<float> pace;   ///< Its speed, likewise.
    std::vector<float> reload; ///< Seconds between shots; infinite if it never fires.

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
    Fall
};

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
    [[nodiscard]] float heightOf(UnitNumber unit) const {
        return armyOf(unit).stats.bodyHeight * roster.size[unit];
    }

    [[nodiscard]] const Directions& directionsOf(UnitNumber unit, int frame) const {
        return script.cueOf(unit, frame).directions;
    }

    /// Nothing is in the way of a unit in the air.
    [[nodiscard]] const Wayfinder& waysOf(UnitNumber unit, float altitude) const {
        return altitude > 0 ? *air : *armyOf(unit).ways;
    }

    /// None if the placement was left out.
    [[nodiscard]] std::optional<CompanyNumber> companyOf(RecordId placement) const;

    /// While it is being prepared: adds the side if it is new.
    SideNumber sideNamed(const QString& name);

    /// The files that no output may replace: its own, and the project's if that has one.
    [[nodiscard]] QStringList filesNeeded(const QString& projectFile) const {
        return files.paths() << projectFile;
    }

    ProjectPtr project;
    float stepSeconds = 0;
    Heightfield ground;
    WayfinderPtr air;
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

/// What decides where a placement's units may start on that battle's ground.
WayfinderPtr waysToStartOn(const Placement& placement, const Battle& battle, AssetCache& assets);

/// The first frame that may differ between the two, or none if they are fought alike throughout.
/// Whatever is added to `Battle` for a step to read must be compared here.
std::optional<int> firstDifference(const Battle& a, const Battle& b);

} // namespace sandtable
