#include "model/presentation/building_pose.h"

#include "model/geometry/trigonometry.h"

#include <algorithm>

namespace sandtable {

Transform BuildingPose::worldTransform() const {
    return {m_building.toWorld(glm::vec3(0)),
            rotationAbout(glm::vec3(0, 1, 0), m_building.heading)};
}

bool BuildingPose::isDamaged() const {
    return std::ranges::any_of(
        std::span(m_frame.parts).subspan(m_building.firstPart, m_building.partCount()),
        [&](const PartState& part) { return part.fallsOn <= m_frame.number; });
}

PosedModel BuildingPose::posedModel(const CompiledStructure::MergedModel& mergedModel,
                                    CollapseCache& collapses) const {
    PosedModel pose = atRest(mergedModel.bakedSkin->model);
    const auto isShown = [&](const Pieces::Piece& piece) {
        return m_frame.intactParts().has(m_building.firstPart + piece.member) ==
               (piece.kind == PieceKind::Whole);
    };
    if (&mergedModel == &m_building.structure->wrecked && isDamaged()) {
        const Collapse& collapse = collapses.of(m_battle, m_frame, m_building);
        for (std::size_t node = 0; node < mergedModel.ofNode.size(); ++node) {
            const auto motionOn = [&](int frame) {
                return collapse.motionOf(node, m_battle.secondsIn(frame));
            };
            pose.nodes[node] = pose.locals[node] =
                m_frame.fraction == 0
                    ? motionOn(m_frame.number)
                    : blend(Transform::fromMatrix(motionOn(m_frame.number)),
                            Transform::fromMatrix(motionOn(m_frame.number + 1)), m_frame.fraction)
                          .matrix();
        }
    }
    for (std::size_t mesh = 0; mesh < pose.meshes.size(); ++mesh) {
        pose.meshes[mesh].isShown = isShown(mergedModel.ofNode[pose.model->meshes[mesh].node]);
    }
    return pose;
}

} // namespace sandtable
