#include "model/presentation/building_pose.h"

#include "model/presentation/debris.h"

#include <algorithm>

namespace sandtable {

Transform BuildingPose::worldTransform() const {
    return {m_building.toWorld(glm::vec3(0)),
            glm::angleAxis(glm::radians(m_building.heading), glm::vec3(0, 1, 0))};
}

bool BuildingPose::isDamaged() const {
    return std::ranges::any_of(
        std::span(m_frame.parts).subspan(m_building.firstPart, m_building.partCount()),
        [&](const PartState& part) { return part.fallsOn <= m_frame.number; });
}

PosedModel BuildingPose::posedModel(const CompiledStructure::MergedModel& mergedModel) const {
    PosedModel pose = atRest(mergedModel.bakedSkin->model);
    const auto isShown = [&](const Pieces::Piece& piece) {
        return m_frame.intactParts().has(m_building.firstPart + piece.member) ==
               (piece.kind == PieceKind::Whole);
    };
    for (std::size_t node = 0; node < mergedModel.ofNode.size(); ++node) {
        const Pieces::Piece& piece = mergedModel.ofNode[node];
        if (piece.kind != PieceKind::Debris || !isShown(piece)) {
            continue;
        }
        const PartNumber part = m_building.firstPart + piece.member;
        const glm::vec3 under = m_building.toWorld(piece.bounds.centre());
        pose.nodes[node] = pose.locals[node] = debrisMatrix(
            piece.bounds, m_building.structure->bounds.centre(),
            m_battle.ground.heightAt({under.x, under.z}) - m_building.y, HashRng(part).with(node),
            static_cast<float>(m_frame.number - m_frame.parts[part].fallsOn) *
                m_battle.stepSeconds);
    }
    for (std::size_t mesh = 0; mesh < pose.meshes.size(); ++mesh) {
        pose.meshes[mesh].isShown = isShown(mergedModel.ofNode[pose.model->meshes[mesh].node]);
    }
    return pose;
}

} // namespace sandtable
