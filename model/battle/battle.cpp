#include "model/battle/battle.h"

#include "model/assets/model.h"
#include "model/battle/frame.h"
#include "model/core/folders.h"
#include "model/document/export_preset.h"
#include "model/document/file_fields.h"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

bool areArmiesAlike(const Army& a, const Army& b) {
    return a.placement == b.placement && a.heading == b.heading && a.production == b.production &&
           a.layout == b.layout;
}

/// Resets the traits that cannot change the fight.
Stats withoutLooks(Stats stats) {
    stats.ragdoll = UnitTraits().ragdoll;
    stats.aimsBody = UnitTraits().aimsBody;
    stats.plantsFeet = UnitTraits().plantsFeet;
    stats.projectileLength = UnitTraits().projectileLength;
    return stats;
}

bool areBatchesAlike(const UnitBatch& a, const UnitBatch& b) {
    return a.army == b.army && a.count == b.count && a.rng == b.rng &&
           withoutLooks(a.stats) == withoutLooks(b.stats) && a.builtOn == b.builtOn &&
           (a.unkeyed.altitude > 0) == (b.unkeyed.altitude > 0) &&
           a.appearance.isFoughtLike(b.appearance);
}

} // namespace

float Battle::secondsSince(int frame, const Frame& now) const {
    return now.stepsSince(frame) * stepSeconds;
}

bool Battle::isSeen(UnitNumber unit, const Frame& frame) const {
    return frame.units.state[unit] != UnitState::Unmade &&
           !keyedPropertiesOf(unit, frame.number).isHidden;
}

bool Battle::needsWeaponState() const {
    return !buildings.isEmpty() || std::ranges::any_of(batches, [](const UnitBatch& batch) {
        return batch.appearance.isRigged() || batch.stats.turretPerStep > 0;
    });
}

bool Battle::uses(Tactics tactics) const {
    return std::ranges::any_of(
        batches, [=](const UnitBatch& batch) { return *batch.stats.tactics == tactics; });
}

std::optional<ArmyNumber> Battle::armyOf(RecordId placement) const {
    const auto found = armyNumbers.find(placement);
    return found == armyNumbers.end() ? std::nullopt : std::optional(found->second);
}

QStringList Battle::filesNeeded(const QString& projectFile) const {
    QStringList paths = files.paths();
    forEachFileField(*project, [&](const Record& record, const Field&, const QString& path) {
        paths += &record.type() == &ExportPreset::recordType() ? QStringList() : QStringList(path);
    });
    paths.removeIf([](const QString& path) { return QFileInfo(path).isDir(); });
    return projectFile.isEmpty() ? paths : paths << projectFile << dataFolderOf(projectFile);
}

SideNumber Battle::sideNamed(const QString& name) {
    const auto number = std::ranges::find(sides, name, &Side::name) - sides.begin();
    if (number == std::ssize(sides)) {
        sides.push_back({.name = name, .color = *Team().color});
    }
    return static_cast<SideNumber>(number);
}

std::optional<int> firstDifference(const Battle& a, const Battle& b) {
    const bool areStagedAlike =
        a.stepSeconds == b.stepSeconds && *a.project->friendlyFire == *b.project->friendlyFire &&
        a.ground == b.ground && a.sides.size() == b.sides.size() && a.buildings == b.buildings &&
        a.world.isFoughtLike(b.world) && std::ranges::equal(a.armies, b.armies, areArmiesAlike) &&
        std::ranges::equal(a.batches, b.batches, areBatchesAlike) && a.constants == b.constants;
    return areStagedAlike ? firstDifference(a.timeline, b.timeline) : 0;
}

bool areAnimatedAlike(const Battle& a, const Battle& b) {
    return std::ranges::equal(a.batches, b.batches,
                              [](const UnitBatch& one, const UnitBatch& other) {
                                  return *one.stats.aimsBody == *other.stats.aimsBody &&
                                         *one.stats.plantsFeet == *other.stats.plantsFeet &&
                                         one.appearance.isPlayedLike(other.appearance);
                              });
}

} // namespace sandtable
