#include "model/simulation/house_pose.h"

#include "model/structures/debris.h"

namespace sandtable {

Transform stanceOf(const House& house) {
    return {house.toWorld(glm::vec3(0)),
            glm::angleAxis(glm::radians(house.heading), glm::vec3(0, 1, 0))};
}

Articulation articulationOf(const Battle& battle, const Frame& frame, const House& house,
                            const Blueprint::Body& body) {
    Articulation pose = atRest(body.figure->model);
    const auto isShown = [&](const Pieces::Piece& piece) {
        return frame.standing().has(house.firstPart + piece.member) ==
               (piece.kind == PieceKind::Whole);
    };
    for (std::size_t node = 0; node < body.ofNode.size(); ++node) {
        const Pieces::Piece& piece = body.ofNode[node];
        if (piece.kind != PieceKind::Debris || !isShown(piece)) {
            continue;
        }
        const PartNumber part = house.firstPart + piece.member;
        const glm::vec3 under = house.toWorld(piece.bounds.centre());
        pose.nodes[node] = pose.locals[node] = debrisMatrix(
            piece.bounds, house.plan->bounds.centre(),
            battle.ground.heightAt({under.x, under.z}) - house.y, Dice(part).with(node),
            static_cast<float>(frame.number - frame.parts[part].fallsOn) * battle.stepSeconds);
    }
    for (std::size_t mesh = 0; mesh < pose.meshes.size(); ++mesh) {
        pose.meshes[mesh].isShown = isShown(body.ofNode[pose.model->meshes[mesh].node]);
    }
    return pose;
}

Pose poseOf(const Battle& battle, const Frame& frame, const House& house,
            const Blueprint::Body& body) {
    return poseOf(articulationOf(battle, frame, house, body));
}

bool isDamaged(const House& house, const Frame& frame) {
    return std::ranges::any_of(std::span(frame.parts).subspan(house.firstPart, house.partCount()),
                               [&](const PartState& part) { return part.fallsOn <= frame.number; });
}

} // namespace sandtable
