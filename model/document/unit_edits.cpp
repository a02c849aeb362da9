#include "model/document/unit_edits.h"

#include "model/assembly/node_edits.h"
#include "model/assets/model_fixes.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/document/game_records.h"
#include "model/document/usages.h"
#include "model/units/clip_guess.h"
#include "model/units/turret_rig.h"

namespace sandtable {
namespace {

template <class Child>
void replaceChildren(Project& project, RecordId unit, const std::vector<Child>& children) {
    const RecordPtr before = findRecord(project, unit)->clone();
    resetChildren(project, unit, Child::recordType());
    changeRecord(project, unit, [&](Record& record) {
        for (const Child& child : children) {
            record.children.push_back(findRecord(*before, child.id) ? child.clone()
                                                                    : copyAsNew(child));
        }
    });
}

/// Returns the unit's curves. Without a set of its own, they are those of its turret rig.
FedCurves curvesToEdit(const UnitTemplate& filled, const Project& project, const Model& model) {
    if (const CurveSet* set = filled.curveSet->in(project)) {
        return {*set, feedsOf(filled, project, *set)};
    }
    FedCurves curves = turretCurvesOf(model, !*filled.turret).value_or(FedCurves());
    curves.set.name = uniqueName(project, CurveSet::recordType(), filled.name);
    curves.set.model = filled.model;
    return curves;
}

/// Removes the wheel's feed. Its curve goes too, unless a game or another unit may need that.
void stopWheel(FedCurves& curves, const QString& node, const Project& project) {
    const Curve wheel = static_cast<const Curve&>(*curves.set.child(Curve::recordType(), node));
    std::erase_if(curves.feeds, [&](const Feed& feed) { return *feed.signal == *wheel.signal; });
    if (!belongsToGame(curves.set) &&
        usersOf({findRecord(project, curves.set.id)}, project).size() == 1) {
        std::erase_if(curves.set.children,
                      [&](const RecordPtr& child) { return child->id == wheel.id; });
    }
}

void storeCurves(Project& project, RecordId unit, const FedCurves& curves) {
    if (findRecord(project, curves.set.id)) {
        changeRecord(project, curves.set.id,
                     [&](Record& set) { set.children = curves.set.children; });
    } else {
        addRecord(project, curves.set);
        changeRecord(project, unit, [&](Record& own) {
            static_cast<UnitTemplate&>(own).curveSet.set({curves.set.name});
        });
    }
    replaceChildren(project, unit, curves.feeds);
}

} // namespace

void editClips(Project& project, RecordId unit, const Model& model,
               const std::function<void(std::vector<StateClip>&)>& edit) {
    if (const Record* record = findRecord(project, unit)) {
        std::vector<StateClip> clips = clipsOf(*record, project, model);
        edit(clips);
        std::ranges::stable_sort(clips, {}, &StateClip::playsFor);
        replaceChildren(project, unit, clips);
    }
}

void resetChildren(Project& project, RecordId unit, const RecordType& type) {
    changeRecord(project, unit, [&](Record& record) {
        std::erase_if(record.children,
                      [&](const RecordPtr& child) { return &child->type() == &type; });
    });
}

void editTeamColoring(Project& project, RecordId unit, const Model& model,
                      const std::function<void(TeamColoring&)>& edit) {
    const Record* record = findRecord(project, unit);
    if (!record) {
        return;
    }
    TeamColoring coloring = teamColoringOf(*record, project, model);
    edit(coloring);
    std::vector<TeamMaterial> materials;
    for (std::size_t index = 0; index < coloring.materials.size(); ++index) {
        // A material of strength 0 is listed only if the list would be empty, which would bring the
        // inherited ones or the guesses back.
        const double own = std::round(coloring.materials[index] * 1e4) / 1e4;
        if (own > 0 || (materials.empty() && index + 1 == coloring.materials.size())) {
            materials.emplace_back().name = model.materials[index].name;
            materials.back().strength.set(own);
        }
    }
    std::vector<TeamPart> parts;
    for (const auto& [name, strength] : coloring.parts) {
        parts.emplace_back().name = name;
        parts.back().strength.set(strength);
    }
    std::vector<TeamSwatch> swatches;
    for (const TeamColoring::Swatch& swatch : coloring.swatches) {
        swatches.emplace_back().color.set(swatch.color);
        swatches.back().tolerance.set(swatch.tolerance);
        swatches.back().strength.set(swatch.strength);
    }
    replaceChildren(project, unit, materials);
    replaceChildren(project, unit, parts);
    replaceChildren(project, unit, swatches);
}

void addUnit(Project& project, NewUnit made) {
    if (made.curves) {
        made.curves->name = uniqueName(project, CurveSet::recordType(), made.unit.name);
        made.curves->model = made.unit.model;
        made.unit.curveSet.set({made.curves->name});
        addRecord(project, *made.curves);
    }
    addRecord(project, made.unit);
}

Result<std::optional<Wheel>> toggleWheel(Project& project, RecordId unit, const Model& model,
                                         int node, float scale) {
    const UnitTemplate filled = withInherited(*findRecord<UnitTemplate>(project, unit), project);
    const QString& name = model.nodes[node].name;
    FedCurves curves = curvesToEdit(filled, project, model);
    if (rollingCurvesOf(curves.set, curves.feeds).contains(name)) {
        stopWheel(curves, name, project);
        storeCurves(project, unit, curves);
        return std::nullopt;
    }
    if (name.isEmpty() || std::ranges::count(model.nodes, name, &Node::name) > 1) {
        return failure(Text::tr("a wheel needs a name of its own; rename it in the Parts dock"));
    }
    return addWheel(curves, model, node, scale).map([&] {
        const Wheel wheel = *measureWheel(model, node, scale);
        storeCurves(project, unit, curves);
        if (!wheel.turnsAboutCentre || !model.nodes[node].isTransform) {
            const glm::vec3 pivot =
                glm::inverse(model.nodes.front().local) * glm::vec4(wheel.centre, 1);
            changeRecord(project, modelRecordOf(filled, project)->id, [&](Record& record) {
                changeChild<RigNode>(record, name,
                                     [&](RigNode& rig) { rig.pivot.set(roundedPosition(pivot)); });
            });
        }
        return std::optional(wheel);
    });
}

} // namespace sandtable
