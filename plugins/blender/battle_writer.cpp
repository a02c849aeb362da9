#include "plugins/blender/battle_writer.h"

#include "model/core/text.h"
#include "model/placement/placement.h"
#include "plugins/blender/armature_writer.h"
#include "plugins/blender/crowd_writer.h"
#include "plugins/blender/world_writer.h"

#include <QDirIterator>
#include <QJsonDocument>

namespace sandtable::blender {
namespace {

/// Returns the units that the option `men` names. An army's whole name wins over a name and a
/// number.
Result<std::set<UnitNumber>> chosenMenOf(const QString& text, const Battle& battle) {
    const auto armyNamed = [&](const QString& name) -> const Army* {
        const Placement* placement = Reference<Placement>{name}.in(*battle.project);
        const std::optional<ArmyNumber> army =
            placement ? battle.armyOf(placement->id) : std::nullopt;
        return army ? &battle.armies[*army] : nullptr;
    };
    std::set<UnitNumber> men;
    for (const QString& part : text.split(';')) {
        const QString name = part.trimmed();
        bool isNumber = false;
        const int number = name.section('/', -1).toInt(&isNumber);
        const Army* ofOne = isNumber ? armyNamed(name.section('/', 0, -2)) : nullptr;
        if (const Army* army = armyNamed(name)) {
            for (const UnitNumber unit : army->units()) {
                men.insert(unit);
            }
        } else if (ofOne && number >= 0 && number < ofOne->count) {
            men.insert(ofOne->firstUnit + number);
        } else if (!name.isEmpty()) {
            return failure(Text::tr("there is no army or soldier \"%1\"; name an army, or one of "
                                    "its soldiers as ARMY/NUMBER")
                               .arg(name));
        }
    }
    return men;
}

/// Returns the chosen men, and then the most prominent, as far as their models can be armatures.
std::set<UnitNumber> menWithArmatures(const ExportJob& job, const ExportScene& scene,
                                      const std::set<UnitNumber>& chosen, int nearest) {
    const auto isAble = [&](UnitNumber unit) {
        return canBeArmature(job.battle->batchOf(unit).appearance);
    };
    std::set<UnitNumber> men;
    std::ranges::copy_if(chosen, std::inserter(men, men.end()), [&](UnitNumber unit) {
        return isAble(unit) && std::ranges::binary_search(scene.units(), unit);
    });
    if (men.size() < chosen.size()) {
        job.warn(Text::tr("%1 of the chosen men get no armature, since they are left out of the "
                          "export or their models play morphs or caches")
                     .arg(chosen.size() - men.size()));
    }
    for (const UnitNumber unit : scene.mostProminent()) {
        if (isAble(unit) && nearest-- > 0) {
            men.insert(unit);
        }
    }
    return men;
}

void addScripts(Package& package) {
    const QDir scripts(":/blender");
    for (QDirIterator each(scripts.path(), QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();) {
        const QString path = each.next();
        package.stream(scripts.relativeFilePath(path)).write(readFile(path).value());
    }
}

Status writeScene(const ExportJob& job, ExportScene& scene, const std::set<UnitNumber>& men,
                  OutputFiles& output) {
    const Project& project = *job.battle->project;
    const int frames = exportedFrameCount(job);
    std::vector<UnitNumber> crowdUnits;
    std::ranges::set_difference(scene.units(), men, std::back_inserter(crowdUnits));

    Package package(job.target, output);
    addScripts(package);
    Meshes meshes(package);
    WorldWriter world(scene, package, meshes);
    ArmatureWriter armatures(scene, {men.begin(), men.end()}, package, meshes,
                             output.spoolBeside(QDir(job.target).filePath("battle.py")));
    CrowdWriter crowd(*job.battle, crowdUnits,
                      static_cast<float>(*static_cast<const Options&>(*job.options).poses), frames,
                      package, meshes);
    constexpr double mostGibibytes = 3;
    if (const double gibibytes = static_cast<double>(crowd.bytesOfFrame()) * frames / (1 << 30);
        gibibytes > mostGibibytes) {
        job.warn(Text::tr("the crowd's motion will take %1 GiB of Blender's memory; for less, "
                          "export fewer frames or only what the camera sees")
                     .arg(gibibytes, 0, 'f', 1));
    }
    return package.status()
        .and_then([&] {
            return scene.play([&](const ExportScene::Step& step) {
                world.add(step);
                armatures.add(step.frame);
                crowd.add(step.frame);
            });
        })
        .and_then([&] {
            QJsonObject manifest{{"fps", *project.fps},
                                 {"frames", frames},
                                 {"width", *project.film().width},
                                 {"height", *project.film().height}};
            world.finish(job, manifest);
            armatures.finish(manifest);
            crowd.finish(manifest);
            meshes.finish(manifest);
            package.stream("battle.json")
                .write(QJsonDocument(manifest).toJson(QJsonDocument::Compact));
            return package.status();
        });
}

} // namespace

const RecordType& Options::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "blender",
            .label = Text::tr("Blender options"),
            .create = createRecord<Options>,
            .fields = afterBattleFields(
                {field(&Options::poses, posesPerSecondInfo()),
                 field(&Options::armatures,
                       {.key = "armatures",
                        .label = Text::tr("Armatures"),
                        .help = Text::tr("How many of the men who come nearest to the camera are "
                                         "armatures, which an animator can change."),
                        .range = {0, 1000}}),
                 field(
                     &Options::men,
                     {.key = "men",
                      .label = Text::tr("Further armatures"),
                      .help = Text::tr("Armies, or soldiers by their numbers within them, who are "
                                       "armatures too, as in: Guard; Red horse/12"),
                      .whenUnset = Text::tr("ARMY; ARMY/NUMBER"),
                      .isFreeText = true})}),
            .single = true};
    });
}

Status writeBattle(const ExportJob& job, OutputFiles& output) {
    const auto& options = static_cast<const Options&>(*job.options);
    const ExportScene::Needs needs{.eventsPath = QDir(job.target).filePath("events.csv"),
                                   .ranksUnits = *options.armatures > 0};
    return chosenMenOf(*options.men, *job.battle).and_then([&](const std::set<UnitNumber>& chosen) {
        return ExportScene::make(job, needs, output, [&](ExportScene& scene) {
            return writeScene(job, scene, menWithArmatures(job, scene, chosen, *options.armatures),
                              output);
        });
    });
}

} // namespace sandtable::blender
