#include "model/simulation/look.h"

#include "model/assets/pose.h"
#include "model/assets/stand_in.h"
#include "model/chains/chain_problems.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/units/clip_guess.h"
#include "model/units/unit_guess.h"

namespace sandtable {
namespace {

void checkWearer(const UnitTemplate& unit, const Model& model, Diagnostics& problems) {
    const auto lacks = [&](const QString& message, const QString& name) {
        return message.arg(name) + Text::tr("; choose one that it has");
    };
    for (const StateClip* clip : unit.all<StateClip>()) {
        if (!model.findClip(clip->name)) {
            problems.push_back(
                errorAt(clip->id, {},
                        lacks(Text::tr("the model has no clip named \"%1\", so it is left out"),
                              clip->name)));
            problems.back().hasStandIn = true;
        }
    }
    for (const TeamMaterial* material : unit.all<TeamMaterial>()) {
        if (std::ranges::count(model.materials, material->name, &Material::name) == 0) {
            problems.push_back(warningAt(
                material->id, {},
                lacks(Text::tr("the model has no material named \"%1\""), material->name)));
        }
    }
    if (!unit.muzzle->isEmpty() && !model.findNode(*unit.muzzle)) {
        problems.push_back(warningAt(
            unit.id, "muzzle", lacks(Text::tr("the model has no node named \"%1\""), *unit.muzzle),
            Fix{Text::tr("Reset")}));
    }
    if (model.clips.empty() && unit.model.isSet() && !*unit.isStatic && !unit.curveSet.isSet()) {
        problems.push_back(warningAt(unit.id, "model", noClipsMessage()));
    }
}

void checkFit(const UnitTemplate& unit, double modelHeight, Diagnostics& problems) {
    constexpr double mostRatio = 2.2;
    if (modelHeight > mostRatio * *unit.bodyHeight || mostRatio * modelHeight < *unit.bodyHeight) {
        const QString height = numberText(std::max(1.0, std::round(modelHeight * 100)) / 100);
        problems.push_back(
            warningAt(unit.id, "bodyHeight",
                      Text::tr("the model stands %1 m tall, but the body that is hit is %2 m; "
                               "change the body or the model's height")
                          .arg(height, numberText(*unit.bodyHeight)),
                      Fix{Text::tr("Use %1").arg(height), height}));
    }
}

void addRigs(Look& look, const Placement& filled, const Project& project, AssetCache& assets) {
    const ModelPtr& model = look.figure->model;
    if (const ChainSet* set = filled.chainSet->in(project)) {
        look.chains.emplace(*set, requestsOf(filled, project, *set), *model, assets);
        if (look.chains->tracks.empty()) {
            look.chains.reset();
        }
    }
    if (const CurveSet* set = filled.curveSet->in(project)) {
        look.curves.emplace(*set, feedsOf(filled, project, *set), model);
    }
    look.isRigid =
        std::ranges::all_of(model->meshes, [](const Mesh& mesh) { return mesh.joints.empty(); });
}

void checkRate(const ChainRig& rig, const Placement& filled, Diagnostics& problems) {
    if (rig.requestsOn(Occasion::Shot).empty()) {
        return;
    }
    const ChainRig::Request& shot = rig.requestsOn(Occasion::Shot).front();
    const ChainGraph& graph = (*rig.graphs)[rig.tracks[shot.track].group];
    const Chain& chain = graph.chains()[*graph.find(shot.chain)];
    if (durationOf(chain, rig.clockwork.timing).value_or(0) * *filled.fireRate > 1000) {
        problems.push_back(warningAt(
            chain.id, "period",
            Text::tr("it lasts longer than the reload of \"%1\", which therefore fires more slowly "
                     "than its rate; shorten it")
                .arg(filled.unit->name)));
    }
}

std::optional<glm::vec3> muzzleOf(const Look& look) {
    const Model& model = *look.figure->model;
    const std::vector<WeightedClip>& attacks = look.clipsFor(UnitState::Attack);
    const std::optional<int> node = look.muzzleNode;
    if (!node) {
        return std::nullopt;
    }
    return (attacks.empty() ? restMatrices(model)
                            : posedMatrices(model, model.clips[attacks.front().clip], 0))[*node][3];
}

} // namespace

bool Look::showsTeam() const {
    return std::ranges::any_of(figure->dyes, [](float dye) { return dye > 0.75F; });
}

QString noClipsMessage() {
    return Text::tr("the model has no clips, so its units glide without moving a limb; export it "
                    "with its animation, or add a clip file to it");
}

Assemblies loadModels(const Project& project, AssetCache& assets, FileVersions& files,
                      Diagnostics& problems) {
    Assemblies models;
    for (const ModelRecord* record : project.all<ModelRecord>()) {
        const AssemblyPtr& assembly = models[record->id] = assets.assembly(*record, files);
        appendNew(problems, assembly->problems);
        if (!assembly->model) {
            problems.back().message += Text::tr(" (its units are shown as stand-ins)");
        }
    }
    for (const UnitTemplate* unit : project.all<UnitTemplate>()) {
        if (const ModelPtr model = modelOf(*unit, project, models)) {
            checkWearer(*unit, *model, problems);
            if (const ModelRecord* record = unit->model->in(project)) {
                const Assembly& assembly = *models[record->id];
                checkFit(withInherited(*unit, project),
                         assembly.height * assembly.scaleFor(*record), problems);
            }
        }
    }
    for (const ChainSet* set : project.all<ChainSet>()) {
        if (const ModelRecord* record = set->model->in(project);
            record && models[record->id]->model) {
            append(problems, problemsWithModel(*set, *models[record->id]->model));
        }
    }
    return models;
}

ModelPtr modelOf(const Record& unit, const Project& project, const Assemblies& models) {
    const ModelRecord* record = modelRecordOf(unit, project);
    const auto found = record ? models.find(record->id) : models.end();
    return found == models.end() ? nullptr : found->second->model;
}

Look lookOf(const Placement& placement, Stance stance, const Project& project,
            const Assemblies& models, AssetCache& assets) {
    const ModelPtr own = modelOf(placement, project, models);
    const ModelPtr& model = own ? own : standInModel();
    const Placement filled = withInherited(placement, project);
    Look look;
    std::set<int> inUse;
    const std::vector<StateClip> all = clipsOf(placement, project, *model);
    const bool isFeigned = clipsInStance(stance, all, *model).empty();
    look.feigned = isFeigned ? stance : Stance::Standing;
    for (const StateClip& clip :
         clipsInStance(isFeigned ? Stance::Standing : stance, all, *model)) {
        if (const std::optional<int> index = model->findClip(clip.name);
            index && *clip.weight > 0) {
            look.clips[static_cast<std::size_t>(*clip.state)].push_back(
                {*index, static_cast<float>(*clip.weight)});
            inUse.insert(*index);
        }
    }
    // The stand-in's materials are not those that the unit lists.
    const auto figureOf = [&](const ModelPtr& each) {
        return assets.figure(each, inUse, dyesOf(own ? placement : Placement(), project, *each));
    };
    look.figure = figureOf(model);
    look.muzzleNode = model->findNode(*filled.muzzle);
    look.muzzle = muzzleOf(look);
    addRigs(look, filled, project, assets);
    if (!own) {
        look.scale = static_cast<float>(*filled.bodyHeight) / look.figure->bounds.size().y;
        return look;
    }
    const ModelRecord& record = *modelRecordOf(placement, project);
    const Assembly& assembly = *models.at(record.id);
    look.scale = assembly.scaleFor(record);
    look.proxy = assembly.proxy && !look.isArticulated() ? figureOf(assembly.proxy) : nullptr;
    return look;
}

Diagnostics problemsOfRigs(const Look& look, const Placement& placement, const Project& project) {
    const QString& unit = placement.unit->name;
    Diagnostics problems = look.curves ? look.curves->problems(unit) : Diagnostics();
    if (look.chains) {
        checkRate(*look.chains, withInherited(placement, project), problems);
        append(problems, problemsWithModel(*findRecord<ChainSet>(project, look.chains->set),
                                           *look.figure->model));
    }
    return problems;
}

} // namespace sandtable
