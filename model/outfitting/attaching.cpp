#include "model/outfitting/attaching.h"

#include "model/assets/name_words.h"
#include "model/geometry/trigonometry.h"
#include "model/outfitting/grafting.h"
#include "model/outfitting/saddle.h"

namespace sandtable {
namespace {

bool isSocket(const Node& node) {
    return hasWord(node.name, {"handslot", "slot", "socket"});
}

/// A hand's socket comes before the hand, and the hand before the forearm.
int rightHandOf(const Model& model, const HumanBody& body) {
    const Limb& arm = body.arms[1];
    for (int node = arm.lower; node < std::ssize(model.nodes); ++node) {
        if (model.isWithin(node, arm.lower) && isSocket(model.nodes[node])) {
            return node;
        }
    }
    return arm.end.value_or(arm.lower);
}

/// A socket's own axes say how a thing is held. Those of other bones differ from rig to rig, so the
/// axes are the model's.
Anchor anchorOn(int bone, const Model& thing, const Model& model,
                const std::optional<HumanBody>& body) {
    const std::vector<glm::mat4> rest = restMatrices(model);
    const auto rotationOf = [&](int node) { return Transform::fromMatrix(rest[node]).rotation; };
    Transform frame{rest[bone][3]};
    if (isSocket(model.nodes[bone])) {
        frame.rotation = rotationOf(bone);
        return {bone, frame.matrix()};
    }
    if (!body || bone >= std::ssize(body->partOfNode) || !body->partOfNode[bone]) {
        return {bone, frame.matrix()};
    }
    // A rider's rest pose is seated, so the axes are turned as his limb has been.
    const BodyPart& part = body->parts[*body->partOfNode[bone]];
    frame.rotation = rotationOf(part.node) * glm::conjugate(part.rest);
    for (const Limb& arm : body->arms) {
        if (bone == arm.end.value_or(arm.lower)) {
            const glm::vec3 wrist = NodePoint{arm.lower, arm.tip}.in(rest);
            frame.translation = wrist + (wrist - glm::vec3(rest[arm.lower][3])) / 4.0F;
            // The thumb points ahead in every usual rest pose.
            if (const glm::vec3 size = restBounds(thing).size(); size.y > size.z) {
                frame.rotation *= rotationAbout(glm::vec3(1, 0, 0), 90);
            }
        }
    }
    return {bone, frame.matrix()};
}

Anchor anchorFor(const CarriedRecipe& attachment, const Model& thing, const Model& model,
                 const std::optional<HumanBody>& body) {
    const std::optional<int> named =
        attachment.bone.isEmpty() ? std::nullopt : model.findNode(attachment.bone);
    if (named || body) {
        return anchorOn(named ? *named : rightHandOf(model, *body), thing, model, body);
    }
    const Saddle back = saddleOf(model, std::nullopt);
    return {back.bone, Transform{back.seat}.matrix()};
}

} // namespace

void attach(const CarriedRecipe& attachment, const OutfittedModel& own, Model& model,
            OutfittedModel& carrier) {
    const int first = graft(attachment, own, anchorFor(attachment, *own.model, model, carrier.body),
                            model, carrier);
    for (Clip& clip : own.model->clips.empty() ? std::span<Clip>() : model.clips) {
        accompany(own.model->clips.front(), *own.model, first, clip);
    }
}

} // namespace sandtable
