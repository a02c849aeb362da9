#include "model/document/unit_edits.h"

#include "model/core/record_tree.h"
#include "model/document/edits.h"
#include "model/units/clip_guess.h"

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

} // namespace sandtable
