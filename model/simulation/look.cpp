#include "model/simulation/look.h"

#include "model/assets/stand_in.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/units/clip_guess.h"

namespace sandtable {
namespace {

void checkClips(const Project& project, const LoadedModels& models, Diagnostics& problems) {
    for (const UnitTemplate* unit : project.all<UnitTemplate>()) {
        const ModelPtr model = modelOf(*unit, project, models);
        for (const StateClip* clip : unit->all<StateClip>()) {
            if (model && !model->findClip(clip->name)) {
                problems.push_back(errorAt(
                    clip->id, {},
                    Text::tr("the model has no clip named \"%1\", so it is left out; choose one "
                             "of the model's clips")
                        .arg(clip->name)));
                problems.back().hasStandIn = true;
            }
        }
    }
}

} // namespace

LoadedModels loadModels(const Project& project, AssetCache& assets, Diagnostics& problems) {
    LoadedModels models;
    for (const ModelRecord* record : project.all<ModelRecord>()) {
        const QString& path = record->file->absolute;
        const Result<LoadedModel> loaded =
            path.isEmpty() ? failure(Text::tr("it has no file; choose one")) : assets.model(path);
        if (!loaded) {
            problems.push_back(about(loaded.error(), record->id, "file"));
            problems.back().message += Text::tr(" (its units are shown as stand-ins)");
            problems.back().hasStandIn = true;
            continue;
        }
        models[record->id] = loaded->model;
        for (const Diagnostic& warning : loaded->warnings) {
            problems.push_back(about(warning, record->id, "file"));
        }
    }
    checkClips(project, models, problems);
    return models;
}

ModelPtr modelOf(const Record& unit, const Project& project, const LoadedModels& models) {
    for (const Record* each : lineage(unit, project)) {
        if (const auto& named = dynamic_cast<const UnitTraits&>(*each).model; named.isSet()) {
            const ModelRecord* record = named->in(project);
            const auto found = record ? models.find(record->id) : models.end();
            return found == models.end() ? nullptr : found->second;
        }
    }
    return nullptr;
}

Look lookOf(const Placement& placement, const Project& project, const LoadedModels& models,
            AssetCache& assets) {
    const ModelPtr own = modelOf(placement, project, models);
    const ModelPtr& model = own ? own : standInModel();
    Look look;
    std::set<int> inUse;
    for (const StateClip& clip : clipsOf(placement, project, *model)) {
        if (const std::optional<int> index = model->findClip(clip.name);
            index && *clip.weight > 0) {
            look.clips[static_cast<std::size_t>(*clip.state)].push_back(
                {*index, static_cast<float>(*clip.weight)});
            inUse.insert(*index);
        }
    }
    look.figure = assets.figure(model, inUse);

    const Placement filled = withInherited(placement, project);
    const Setting<double>& height = own ? filled.model->in(project)->height : filled.bodyHeight;
    const float restHeight = look.figure->bounds.size().y;
    if ((height.isSet() || !own) && restHeight > 0) {
        look.scale = static_cast<float>(*height) / restHeight;
    }
    return look;
}

} // namespace sandtable
