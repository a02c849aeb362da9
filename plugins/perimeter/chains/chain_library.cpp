#include "plugins/perimeter/chains/chain_library.h"

#include "model/core/text.h"

namespace sandtable::perimeter {

const RecordType& ChainLibrary::recordType() {
    static const RecordType type{
        .element = "library",
        .label = Text::tr("Library"),
        .pluralLabel = Text::tr("Libraries"),
        .create = createRecord<ChainLibrary>,
        .fields = {field(&ChainLibrary::file,
                         {.key = "file",
                          .label = Text::tr("Game file"),
                          .help = Text::tr("Where it lies in the game, for Write Back."),
                          .whenUnset = Text::tr("None"),
                          .filePatterns = "*"}),
                   field(&ChainLibrary::original,
                         {.key = "original",
                          .label = Text::tr("Original"),
                          .help = Text::tr(
                              "A copy of that file, into which an export splices the changes."),
                          .whenUnset = Text::tr("None")}),
                   field(&ChainLibrary::written,
                         {.key = "written",
                          .label = Text::tr("Written back"),
                          .help = Text::tr(
                              "The entries that Write Back has changed. A mod still holds them."),
                          .whenUnset = Text::tr("None"),
                          .isTyped = true})}};
    return type;
}

} // namespace sandtable::perimeter
