#include "model/document/world_presets.h"

#include "model/core/files.h"
#include "model/core/language.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/document/project_file.h"
#include "model/environment/effect.h"
#include "model/environment/ground_layer.h"
#include "model/environment/scenery.h"
#include "model/environment/sound.h"
#include "model/environment/water.h"

#include <QFileInfo>

namespace sandtable {
namespace {

const Project& presetLibrary() {
    static const Project library =
        openProject(":/examples/world/presets.sandtable").value().project;
    return library;
}

/// Returns the project's own copy of one of the library's records, if it has one. A model is known
/// by its file's content, since the user may have another of the same name.
const Record* copyIn(const Project& project, const Record& record) {
    const auto* model = dynamic_cast<const ModelRecord*>(&record);
    if (!model) {
        return project.child(record.type(), record.name);
    }
    const QByteArray bytes = readFile(model->file->absolute).value();
    for (const ModelRecord* own : project.all<ModelRecord>()) {
        if (QFileInfo(own->file->absolute).size() == bytes.size()) {
            if (const Result<QByteArray> read = readFile(own->file->absolute);
                read && *read == bytes) {
                return own;
            }
        }
    }
    return nullptr;
}

void addWithReferred(Project& project, const Record& record) {
    addRecord(project, record);
    forEachRecord(record, [&](const Record& each) {
        for (const Field& field : each.type().fields) {
            const QString name =
                field.target ? fieldText(field.get(each).value_or(QString())) : QString();
            if (const Record* referred =
                    name.isEmpty() ? nullptr : presetLibrary().child(field.target(), name)) {
                if (!copyIn(project, *referred)) {
                    addWithReferred(project, *copyAsNew(*referred));
                }
                setField(project, each.id, field, copyIn(project, *referred)->name);
            }
        }
    });
}

/// Whether each record of the type has a place of its own, so that a second one is of use.
bool isPlaced(const RecordType& type) {
    return &type != &GroundLayer::recordType() && &type != &Effect::recordType() &&
           &type != &Sound::recordType();
}

} // namespace

const std::vector<WorldPreset>& worldPresets() {
    return perLanguage([] {
        return std::vector<WorldPreset>{
            {"grass", Text::tr("Grass"), GroundLayer::recordType(), {"Grass"}},
            {"earth", Text::tr("Earth"), GroundLayer::recordType(), {"Earth"}},
            {"rock", Text::tr("Rock"), GroundLayer::recordType(), {"Rock"}},
            {"mud", Text::tr("Mud"), GroundLayer::recordType(), {"Mud"}},
            {"snow", Text::tr("Snow"), GroundLayer::recordType(), {"Snow"}},
            {"road", Text::tr("Road"), Road::recordType(), {"Road"}},
            {"river", Text::tr("River"), Water::recordType(), {"River"}},
            {"lake", Text::tr("Lake"), Water::recordType(), {"Lake"}},
            {"wood", Text::tr("Forest"), Scatter::recordType(), {"Wood"}},
            {"pines", Text::tr("Pines"), Scatter::recordType(), {"Pines"}},
            {"bushes", Text::tr("Bushes"), Scatter::recordType(), {"Bushes"}},
            {"tufts", Text::tr("Long grass"), Scatter::recordType(), {"Long grass"}},
            {"rocks", Text::tr("Rocks"), Scatter::recordType(), {"Rocks"}},
            {"distantWoods", Text::tr("Distant woods"), Scatter::recordType(), {"Distant woods"}},
            {"fence", Text::tr("Fence"), Fence::recordType(), {"Fence"}},
            {"wall", Text::tr("Wall"), Fence::recordType(), {"Wall"}},
            {"tree", Text::tr("Tree"), Prop::recordType(), {"Tree"}},
            {"boulder", Text::tr("Boulder"), Prop::recordType(), {"Boulder"}},
            {"dust",
             Text::tr("Dust"),
             Effect::recordType(),
             {"Dust of feet", "Dust of hooves", "Dust of wheels"}},
            {"powderSmoke",
             Text::tr("Powder smoke"),
             Effect::recordType(),
             {"Powder smoke", "Cannon smoke"}},
            {"burningWrecks",
             Text::tr("Burning wrecks"),
             Effect::recordType(),
             {"Fire", "Black smoke"}},
            {"splashes", Text::tr("Splashes"), Effect::recordType(), {"Wading spray", "Splash"}},
            {"craters", Text::tr("Craters"), Effect::recordType(), {"Crater"}},
            {"swordSounds",
             Text::tr("Swords and bows"),
             Sound::recordType(),
             {"Blow", "Clash", "Bow"}},
            {"gunSounds", Text::tr("Guns"), Sound::recordType(), {"Rifle", "Gun", "Burst"}},
            {"marchSounds",
             Text::tr("Feet and hooves"),
             Sound::recordType(),
             {"Hooves", "Steps", "Wading"}},
            {"collapseSounds", Text::tr("Falling masonry"), Sound::recordType(), {"Collapse"}},
        };
    });
}

RecordId addWorldPreset(Project& project, const WorldPreset& preset) {
    RecordId main = RecordId::None;
    for (const QString& name : preset.records) {
        const std::shared_ptr<Record> copy = copyAsNew(*presetLibrary().child(preset.type, name));
        copy->name = preset.records.size() == 1 ? preset.label : name;
        const Record* known =
            isPlaced(preset.type) ? nullptr : project.child(preset.type, copy->name);
        const RecordId id = known ? known->id : copy->id;
        if (auto* scatter = dynamic_cast<Scatter*>(copy.get())) {
            scatter->takeUnusedSeed(project);
        }
        if (!known) {
            addWithReferred(project, *copy);
        }
        main = main == RecordId::None ? id : main;
    }
    return main;
}

} // namespace sandtable
