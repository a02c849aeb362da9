#include "editors/preview/carried_guides.h"

#include "editors/preview/guides.h"
#include "model/assembly/keying.h"
#include "model/assembly/node_edits.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/outfitting/outfitting.h"
#include "model/units/carried.h"

namespace sandtable::editors {

std::vector<Gizmo> carriedGizmos(const BattleFrame& battleFrame, const Record& record) {
    const Appearance& appearance = battleFrame.battle->batches.front().appearance;
    const auto* mounting = dynamic_cast<const Mounting*>(&record);
    const auto anchor = appearance.outfitted->anchors.find(record.id);
    if (!mounting || anchor == appearance.outfitted->anchors.end()) {
        return {};
    }
    const std::vector<glm::mat4> nodes = worldMatricesOf(battleFrame);
    const glm::quat axes = Transform::fromMatrix(nodes[anchor->second]).rotation;
    const glm::vec3 origin = nodes[anchor->second + 1][3];
    const float size = glm::length(appearance.bakedSkin->bounds.size()) * appearance.scale / 7;
    const auto set = [id = record.id](Project& project, Setting<glm::dvec3> Mounting::*member,
                                      glm::dvec3 value) {
        changeRecord(project, id,
                     [&](Record& own) { (dynamic_cast<Mounting&>(own).*member).set(value); });
    };
    const glm::dvec3 position = *mounting->position;
    const glm::dvec3 turn = *mounting->turn;
    std::vector<Gizmo> gizmos;
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 own = glm::dmat3(1)[axis];
        gizmos.push_back(
            arrowGizmo(Text::tr("Move"), origin, axes * glm::vec3(own), size, axisColor(axis),
                       [=](Project& project, float distance) {
                           set(project, &Mounting::position,
                               glm::clamp(roundedPosition(position + own * double{distance}),
                                          -1000.0, 1000.0));
                       }));
        // Each ring's axis is rotated by the Euler angles that are applied after its own.
        const glm::vec3 later = turn * glm::dvec3(0, axis < 1, axis < 2);
        gizmos.push_back(ringGizmo(
            Text::tr("Turn"), origin, axes * (glm::mat3(eulerRotation(later)) * glm::vec3(own)),
            0.7F * size, axisColor(axis), [=](Project& project, float degrees) {
                set(project, &Mounting::turn,
                    glm::mod(glm::round(turn + own * double{degrees}) + 180.0, 360.0) - 180.0);
            }));
    }
    return gizmos;
}

} // namespace sandtable::editors
