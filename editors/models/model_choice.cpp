#include "editors/models/model_choice.h"

#include "model/document/edits.h"
#include "model/units/unit_guess.h"

namespace sandtable::editors {

const ModelRecord* modelRecordFor(const Project& project, RecordId id) {
    const std::vector<const Record*> route = routeTo(project, id);
    const Record* top = route.size() > 1 ? route[1] : nullptr;
    return dynamic_cast<const UnitTemplate*>(top) ? modelRecordOf(*top, project)
                                                  : dynamic_cast<const ModelRecord*>(top);
}

const ModelRecord* selectedModel(const Workbench& bench) {
    const std::vector<RecordId>& selected = bench.selection.records();
    return selected.size() == 1 ? modelRecordFor(bench.project(), selected.front()) : nullptr;
}

AssemblyPtr assemblyFor(const Workbench& bench, const Record& record) {
    AssemblyPtr assembly = bench.assemblyOf(modelRecordFor(bench.project(), record.id));
    if (assembly && assembly->model) {
        return assembly;
    }
    auto empty = std::make_shared<Assembly>();
    empty->model = std::make_shared<Model>();
    return empty;
}

} // namespace sandtable::editors
