#include "model/document/unit_edits.h"

#include "model/core/record_tree.h"
#include "model/units/clip_guess.h"
#include "model/units/unit_guess.h"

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

void setDye(Project& project, RecordId unit, const Model& model, int material, double strength) {
    const Record* record = findRecord(project, unit);
    if (!record) {
        return;
    }
    const Dyes dyes = dyesOf(*record, project, model);
    std::vector<TeamMaterial> listed;
    for (int index = 0; index < std::ssize(dyes); ++index) {
        // A material of strength 0 is listed only if the list would be empty, which would bring the
        // guesses back.
        const double own = index == material ? strength : std::round(dyes[index] * 1e4) / 1e4;
        if (own > 0 || (listed.empty() && index + 1 == std::ssize(dyes))) {
            listed.emplace_back().name = model.materials[index].name;
            listed.back().strength.set(own);
        }
    }
    replaceChildren(project, unit, listed);
}

} // namespace sandtable
