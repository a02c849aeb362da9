#include "model/battle/battle.h"

#include "model/assets/model.h"
#include "model/battle/frame.h"
#include "model/core/folders.h"
#include "model/document/export_preset.h"
#include "model/document/file_fields.h"

#include <algorithm>
#include <cmath>

namespace sandtable {

float Battle::secondsSince(int frame, const Frame& now) const {
    return now.stepsSince(frame) * stepSeconds;
}

bool Battle::isSeen(UnitNumber unit, const Frame& frame) const {
    return frame.units.state[unit] != UnitState::Unmade &&
           !keyedPropertiesOf(unit, frame.number).isHidden;
}

bool Battle::needsWeaponState() const {
    return !buildings.isEmpty() || std::ranges::any_of(batches, [](const UnitBatch& batch) {
        return batch.stats.turretPerStep > 0;
    });
}

bool Battle::needsRigState() const {
    return std::ranges::any_of(batches, &Appearance::isRigged, &UnitBatch::appearance);
}

bool Battle::needsPostures() const {
    constexpr int mostUnits = 20'000;
    return unitCount() <= mostUnits && std::ranges::any_of(batches, [](const UnitBatch& batch) {
               return batch.appearance.body && (*batch.stats.aimsBody || *batch.stats.plantsFeet);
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

} // namespace sandtable
