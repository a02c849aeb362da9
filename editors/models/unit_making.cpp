#include "editors/models/unit_making.h"

#include "editors/models/preset_dialog.h"
#include "model/document/unit_edits.h"

namespace sandtable::editors {

void askToMakeUnit(Workbench& bench, QWidget* window, const ModelRecord& record) {
    const AssemblyPtr assembly = bench.assemblyOf(&record);
    const auto project = bench.document.snapshot();
    const UnitSource source{*findRecord<ModelRecord>(*project, record.id), *assembly, *project,
                            [&](const ModelRecord& other) { return bench.assemblyOf(&other); }};
    if (const std::optional<UnitPreset> preset =
            askForPreset(window, Text::tr("Make Unit"), likeliestPreset(source))) {
        const NewUnit made = makeUnit(source, *preset);
        bench.document.transact(Text::tr("Make Unit"),
                                [&](Project& edited) { addUnit(edited, made); });
        bench.selection.select({made.unit.id});
    }
}

} // namespace sandtable::editors
