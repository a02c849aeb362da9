#include "model/outfitting/attaching.h"

#include "model/assets/name_words.h"
#include "model/outfitting/grafting.h"

namespace sandtable {
namespace {

/// A hand's socket comes before the hand, and the hand before the forearm.
int usualBoneOf(const Model& model, const Humanoid& bones) {
    const std::optional<int> forearm = bones[HumanBone::RightForearm];
    for (int node = 0; forearm && node < std::ssize(model.nodes); ++node) {
        if (model.isWithin(node, *forearm) &&
            hasWord(model.nodes[node].name, {"handslot", "slot", "socket"})) {
            return node;
        }
    }
    return bones[HumanBone::RightHand].value_or(forearm.value_or(0));
}

} // namespace

void attach(const CarriedRecipe& attachment, const OutfittedModel& own, const Humanoid& bones,
            Model& model, OutfittedModel& carrier) {
    const int bone = attachment.bone.value_or(usualBoneOf(model, bones));
    Transform frame = Transform::fromMatrix(restMatrices(model)[bone]);
    frame.scale = glm::vec3(1);
    const int first = graft(attachment, own, {bone, frame.matrix()}, model, carrier);
    for (Clip& clip : own.model->clips.empty() ? std::span<Clip>() : model.clips) {
        accompany(own.model->clips.front(), *own.model, first, clip);
    }
}

} // namespace sandtable
