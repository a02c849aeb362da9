#include "model/document/project.h"

#include "model/cameras/shot_list.h"
#include "model/chains/chain_set.h"
#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/curves/curve_set.h"
#include "model/document/export_preset.h"
#include "model/environment/effect.h"
#include "model/environment/environment.h"
#include "model/environment/ground_layer.h"
#include "model/environment/scenery.h"
#include "model/environment/sound.h"
#include "model/environment/water.h"
#include "model/placement/area.h"
#include "model/placement/placement.h"
#include "model/structures/building.h"
#include "model/structures/structure.h"

#include <limits>

namespace sandtable {
namespace {

void checkForeign(const Record& record, const Record& /*project*/, Diagnostics& problems) {
    const auto& foreign = static_cast<const ForeignXml&>(record);
    if (!foreign.element.isEmpty()) {
        problems.push_back(warningAt(
            foreign.id, {},
            Text::tr("the element <%1> is unknown here; it is kept in the file, and ignored")
                .arg(foreign.element)));
    }
}

std::vector<Field> battleFields() {
    return {field(&BattleSettings::seed, {.key = "seed",
                                          .label = Text::tr("Seed"),
                                          .help = Text::tr("The battle's random seed. Another seed "
                                                           "gives the same armies different luck."),
                                          .range = {0, std::numeric_limits<std::uint32_t>::max()}}),
            field(&BattleSettings::fps,
                  {.key = "fps",
                   .label = Text::tr("Frame rate"),
                   .help = Text::tr("The number of simulation steps in each second of the battle."),
                   .unit = Text::tr("1/s"),
                   .range = {1, 1000}}),
            field(&BattleSettings::frames,
                  {.key = "frames",
                   .label = Text::tr("Frames"),
                   .help = Text::tr("The battle's last frame. Frame 0 is the layout."),
                   .range = {0, limits::frames},
                   .step = 30}),
            field(&BattleSettings::friendlyFire,
                  {.key = "friendlyFire",
                   .label = Text::tr("Friendly fire"),
                   .help = Text::tr("When off, shots pass through the shooter's team.")})};
}

std::vector<const RecordType*> battleChildTypes() {
    return {&Terrain::recordType(),     &Environment::recordType(), &Film::recordType(),
            &Team::recordType(),        &ModelRecord::recordType(), &UnitTemplate::recordType(),
            &Placement::recordType(),   &Building::recordType(),    &Area::recordType(),
            &GroundLayer::recordType(), &Road::recordType(),        &Water::recordType(),
            &Prop::recordType(),        &Scatter::recordType(),     &Fence::recordType(),
            &Effect::recordType(),      &Sound::recordType(),       &Camera::recordType(),
            &CurveSet::recordType(),    &ChainSet::recordType(),    &Structure::recordType(),
            &Part::recordType()};
}

std::vector<const RecordType*> projectChildTypes() {
    std::vector<const RecordType*> types = battleChildTypes();
    types.insert(types.end(), {&ExportPreset::recordType(), &Take::recordType()});
    return types;
}

} // namespace

const RecordType& Project::recordType() {
    return perLanguage([] {
        return RecordType{.element = "sandtable",
                          .label = Text::tr("Battle"),
                          .create = createRecord<Project>,
                          .fields = battleFields(),
                          .childTypes = projectChildTypes(),
                          .single = true};
    });
}

Project Project::empty() {
    Project project;
    project.children.push_back(std::make_shared<Terrain>());
    project.children.push_back(std::make_shared<Environment>());
    project.children.push_back(std::make_shared<Film>());
    return project;
}

const Terrain& Project::terrain() const {
    return *all<Terrain>().at(0);
}

const Environment& Project::environment() const {
    return *all<Environment>().at(0);
}

const Film& Project::film() const {
    return *all<Film>().at(0);
}

ShotList Project::shots() const {
    return {film(), *this, *fps};
}

const RecordType& Take::recordType() {
    return perLanguage([] {
        return RecordType{.element = "take",
                          .label = Text::tr("Take", "of a battle"),
                          .pluralLabel = Text::tr("Takes"),
                          .create = createRecord<Take>,
                          .fields = battleFields(),
                          .childTypes = battleChildTypes(),
                          .isSelfContained = true};
    });
}

const RecordType& ForeignXml::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = {}, .label = {}, .create = createRecord<ForeignXml>, .check = checkForeign};
    });
}

} // namespace sandtable
