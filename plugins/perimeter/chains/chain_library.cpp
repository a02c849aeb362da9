#include "plugins/perimeter/chains/chain_library.h"

#include "model/core/text.h"

namespace sandtable::perimeter {

const RecordType& ChainLibrary::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "library",
            .label = Text::tr("Library"),
            .pluralLabel = Text::tr("Libraries"),
            .create = createRecord<ChainLibrary>,
            .fields = {
                field(&ChainLibrary::file,
                      {.key = "file",
                       .label = Text::tr("Game file"),
                       .help =
                           Text::tr("The path of the library's file in the game, for Write Back."),
                       .whenUnset = Text::tr("None"),
                       .filePatterns = "*"}),
                field(&ChainLibrary::original,
                      {.key = "original",
                       .label = Text::tr("Original"),
                       .help =
                           Text::tr("A copy of the library's original file. An export applies the "
                                    "changes to this copy."),
                       .whenUnset = Text::tr("None")}),
                field(&ChainLibrary::written,
                      {.key = "written",
                       .label = Text::tr("Written back"),
                       .help = Text::tr("The entries that Write Back has changed. An exported mod "
                                        "still includes them."),
                       .whenUnset = Text::tr("None"),
                       .isFreeText = true})}};
    });
}

} // namespace sandtable::perimeter
