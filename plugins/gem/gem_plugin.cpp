#include "plugins/gem/gem_plugin.h"

#include "model/structures/structure.h"
#include "plugins/gem/entity_export.h"
#include "plugins/gem/entity_import.h"
#include "plugins/gem/extensions.h"
#include "plugins/gem/game.h"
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
    return {{.name = "gem",
             .label = Text::tr("Men of War structures"),
             .recognises = isEntity,
             .readRecords = importEntity,
             .write = exportEntities,
             .filePatterns = "*.def",
             .subject = &Structure::recordType(),
             .check = checkEntities,
             .rewrites = rewritesOf,
             .isWhole = true,
             .vocabulary = vocabularyOf,
             .trace = traceProblems,
             .game = &game(),
             .sources = sourceTreesOf},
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
