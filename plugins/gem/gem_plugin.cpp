#include "plugins/gem/gem_plugin.h"

#include "model/structures/structure.h"
#include "plugins/gem/description.h"
#include "plugins/gem/entity_export.h"
#include "plugins/gem/entity_import.h"
#include "plugins/gem/extensions.h"
#include "plugins/gem/game.h"
#include "plugins/gem/mod_contents.h"
#include "plugins/gem/mod_info.h"
#include "plugins/gem/model_reader.h"
#include "plugins/gem/problems.h"
#include "plugins/gem/source_trees.h"
#include "plugins/gem/write_back.h"

namespace sandtable::gem {
namespace {

QStringList vocabularyOf(const RecordType& type, const QString& key) {
    if (&type == &Part::recordType() && key == "armor") {
        return {"armor_light", "armor_medium", "armor_heavy"};
    }
    return {};
}

} // namespace

std::vector<Format> Plugin::formats() const {
    return {
        {.name = "gem",
         .label = Text::tr("Men of War entities"),
         .recognises = isEntity,
         .readRecords = [](const QString& path, const ModelLoader&) { return importEntity(path); },
         .write = exportEntities,
         .options = &ModOptions::recordType(),
         .filePatterns = "*.def",
         .subject = &Structure::recordType(),
         .check = checkEntities,

         .isWhole = true,
         .vocabulary = vocabularyOf,
         .trace = traceProblems,
         .game = &game(),
         .sources = sourceTreesOf,
         .rewritesInProject = [](const Record&, const Record& project,
                                 const Assemblies& models) { return rewritesOf(project, models); },
         .isAlsoSubject =
             [](const Record& record) {
                 return dynamic_cast<const ModelRecord*>(&record) && isImportedEntity(record);
             },
         .listMod = listMod,
         .describe = describeEntity},
        {.name = "gem-clip",
         .label = Text::tr("Men of War clip"),
         .extensions = {"anm"},
         .recognises = isClip,
         .readModel = readClip},
        {.name = "gem-model",
         .label = Text::tr("Men of War model"),
         .extensions = {"mdl", "ply", "mtl"},
         .recognises = isModel,
         .readModel = readModel,
         .readRecords = importModel}};
}

std::vector<RecordExtension> Plugin::recordExtensions() const {
    return structureExtensions();
}

} // namespace sandtable::gem
