#include "plugins/gem/entity_origin.h"

#include "model/core/text.h"

namespace sandtable::gem {
namespace {

bool isImported(const Record& entity) {
    return EntityOrigin::of(entity).original.isSet();
}

} // namespace

std::vector<Field> EntityOrigin::fields(const QString& fileKey) {
    const QString game = Text::tr("In the game");
    return {field(&EntityOrigin::file,
                  {.key = fileKey,
                   .label = Text::tr("Game file"),
                   .help = Text::tr("The path of the entity's definition file, for Write Back."),
                   .group = game,
                   .whenUnset = Text::tr("None"),
                   .filePatterns = "*.def",
                   .appliesTo = isImported}),
            field(&EntityOrigin::original,
                  {.key = "original",
                   .label = Text::tr("Original"),
                   .help = Text::tr("A copy of the entity's original files. An export applies the "
                                    "changes to this copy."),
                   .group = game,
                   .whenUnset = Text::tr("None"),
                   .appliesTo = isImported})};
}

EntityImports entityImports() {
    return {.buildingFile = Text::tr("a building's .def"),
            .isImported = isImported,
            .forgetOrigin = [](Record& entity) { EntityOrigin::edit(entity) = EntityOrigin(); }};
}

} // namespace sandtable::gem
