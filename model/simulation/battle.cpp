#include "model/simulation/battle.h"

#include "model/core/folders.h"
#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/document/export_preset.h"
#include "model/document/file_fields.h"
#include "model/document/problems.h"
#include "model/simulation/frame.h"
#include "model/simulation/ground.h"
#include "model/simulation/muster.h"
#include "model/simulation/overlaps.h"
#include "model/simulation/recordings.h"
#include "model/simulation/script_writer.h"
#include "model/simulation/town_plan.h"
#include "model/structures/cutting.h"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

bool marchAlike(const Company& a, const Company& b) {
    return a.placement == b.placement && a.heading == b.heading && a.production == b.production;
}

bool fightAlike(const Army& a, const Army& b) {
    return a.company == b.company && a.count == b.count && a.dice == b.dice && a.stats == b.stats &&
           a.builtOn == b.builtOn && (a.unkeyed.altitude > 0) == (b.unkeyed.altitude > 0) &&
           a.look == b.look;
}

} // namespace

Stats::Stats(const UnitTraits& traits, double fps)
    : turnPerStep(static_cast<float>(*traits.turnRate / fps)), sidestep(single(traits.sidestep)),
      maxSlope(single(traits.maxSlope)), climbRate(single(traits.climbRate)),
      damage(single(traits.damage)), fireRate(single(traits.fireRate)),
      fireJitter(single(traits.fireJitter)), shotSpeed(single(traits.shotSpeed)),
      shotLife(single(traits.shotLife)), spread(single(traits.spread)),
      health(single(traits.health)), bodyRadius(single(traits.bodyRadius)),
      bodyHeight(single(traits.bodyHeight)), tilt(single(traits.tilt)),
      variation(single(traits.variation)), blastRadius(single(traits.blastRadius)),
      structureDamage(single(traits.structureDamage)),
      turretPerStep(*traits.turret ? static_cast<float>(*traits.turretRate / fps) : 0),
      lob(single(traits.lob)),
      // The margin rounds up a half that decimal fractions have left just short.
      retargetSteps(std::max(1, static_cast<int>(std::lround(*traits.retarget * fps + 1e-9)))),
      pursue(*traits.pursue), tracer(*traits.tracer) {}

bool Battle::isSeen(UnitNumber unit, const Frame& frame) const {
    return frame.units.state[unit] != UnitState::Unmade &&
           !directionsOf(unit, frame.number).isHidden;
}

bool Battle::hasGear() const {
    return !town.isEmpty() || std::ranges::any_of(armies, [](const Army& army) {
        return army.look.isArticulated() || army.stats.turretPerStep > 0;
    });
}

std::optional<CompanyNumber> Battle::companyOf(RecordId placement) const {
    return indexOf(companies, [&](const Company& each) { return each.placement == placement; });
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

BattlePtr prepareBattle(ProjectPtr project, AssetCache& assets) {
    auto battle = std::make_shared<Battle>();
    battle->project = std::move(project);
    const Project& snapshot = *battle->project;
    battle->stepSeconds = static_cast<float>(1 / *snapshot.fps);
    battle->problems = checkProject(snapshot);
    battle->ground = groundOf(snapshot.terrain(), assets, battle->files, battle->problems);
    battle->air = std::make_shared<Wayfinder>(Heightfield(battle->ground.size()), Mobility());
    battle->groundTexture = textureOf(snapshot.terrain(), assets, battle->files, battle->problems);
    battle->models = loadModels(snapshot, assets, battle->files, battle->problems);
    append(battle->problems, problemsOfCuts({snapshot, battle->models}));
    loadRecordings(*battle, assets);
    raiseTown(*battle, assets);
    for (const Team* team : snapshot.all<Team>()) {
        battle->sides.push_back({team->id, team->name, *team->color});
    }
    for (const Placement* placement : snapshot.all<Placement>()) {
        muster(*battle, *placement, assets);
    }
    writeScript(*battle);
    append(battle->problems, overlapsIn(*battle));
    return battle;
}

std::optional<int> firstDifference(const Battle& a, const Battle& b) {
    const bool areStagedAlike =
        a.stepSeconds == b.stepSeconds && *a.project->friendlyFire == *b.project->friendlyFire &&
        a.ground == b.ground && a.sides.size() == b.sides.size() && a.town == b.town &&
        std::ranges::equal(a.companies, b.companies, marchAlike) &&
        std::ranges::equal(a.armies, b.armies, fightAlike) && a.roster == b.roster;
    return areStagedAlike ? firstDifference(a.script, b.script) : 0;
}

} // namespace sandtable
