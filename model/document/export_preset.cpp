#include "model/document/export_preset.h"

#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {

const RecordType& ExportOption::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "option",
            .label = Text::tr("Option"),
            .create = createRecord<ExportOption>,
            .fields = {field(
                &ExportOption::value,
                {.key = "value",
                 .label = Text::tr("Value"),
                 .help = Text::tr("The value of the export format's option that has this name."),
                 .whenUnset = Text::tr("The default"),
                 .isFreeText = true})},
            .isListed = false};
    });
}

const RecordType& ExportPreset::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "export",
            .label = Text::tr("Export preset"),
            .pluralLabel = Text::tr("Export presets"),
            .create = createRecord<ExportPreset>,
            .fields =
                {field(&ExportPreset::format,
                       {.key = "format",
                        .label = Text::tr("Format"),
                        .help =
                            Text::tr("The format in which the battle is exported, by the name that "
                                     "--format takes.")}),
                 field(&ExportPreset::output,
                       {.key = "output",
                        .label = Text::tr("Output"),
                        .help = Text::tr("The file or the folder that is written."),
                        .whenUnset = Text::tr("Asked for")}),
                 field(&ExportPreset::first,
                       {.key = "first",
                        .label = Text::tr("First frame"),
                        .help =
                            Text::tr("The first frame to export. It becomes time 0 in the export."),
                        .range = {0, limits::frames}}),
                 field(&ExportPreset::last,
                       {.key = "last",
                        .label = Text::tr("Last frame"),
                        .help = Text::tr("The last frame to export, inclusive."),
                        .range = {0, limits::frames},
                        .whenUnset = Text::tr("The battle's")}),
                 field(&ExportPreset::team,
                       {.key = "team",
                        .label = Text::tr("Only the team"),
                        .help = Text::tr(
                            "Exports only the chosen team or army, and leaves the others out."),
                        .whenUnset = Text::tr("All")}),
                 field(&ExportPreset::placement,
                       {.key = "placement",
                        .label = Text::tr("Only the army"),
                        .help = Text::tr(
                            "Exports only the chosen team or army, and leaves the others out."),
                        .whenUnset = Text::tr("All")})},
            .childTypes = {&ExportOption::recordType()}};
    });
}

} // namespace sandtable
