#include "model/outfitting/grafting.h"

#include "model/outfitting/kit_meshes.h"

namespace sandtable {
namespace {

void appendLooks(const QString& prefix, Model& added, Model& model) {
    for (Mesh& mesh : added.meshes) {
        mesh.material += static_cast<int>(model.materials.size());
    }
    for (Material& material : added.materials) {
        material.name.prepend(prefix);
        material.skins.clear();
        for (const MaterialMap map : materialMaps) {
            if (std::optional<int>& texture = material.*map) {
                *texture += static_cast<int>(model.textures.size());
            }
        }
    }
    std::ranges::move(added.materials, std::back_inserter(model.materials));
    std::ranges::move(added.textures, std::back_inserter(model.textures));
}

/// Gives the carried model's options the bits after the carrier's.
void appendKit(const OutfittedModel& own, Model& added, OutfittedModel& carrier) {
    const int shift = optionCountOf(carrier.kitGroups);
    if (shift + optionCountOf(own.kitGroups) > mostKitOptions || own.kitGroups.empty()) {
        std::erase_if(added.meshes,
                      [&](const Mesh& mesh) { return !mesh.isPartOf(added.usualOutfit); });
        std::ranges::for_each(added.meshes, [](Mesh& mesh) { mesh.kitOptions = 0; });
        return;
    }
    for (Mesh& mesh : added.meshes) {
        mesh.kitOptions <<= shift;
    }
    for (const KitGroup& group : own.kitGroups) {
        for (KitChoice& choice : carrier.kitGroups.emplace_back(group)) {
            choice.option <<= shift;
        }
    }
}

} // namespace

int graft(const CarriedRecipe& carried, const OutfittedModel& own, const Anchor& anchor,
          Model& model, OutfittedModel& carrier) {
    const auto anchorNode = static_cast<int>(model.nodes.size());
    const int first = anchorNode + 2;
    const glm::mat4 bone = restMatrices(model)[anchor.bone];
    model.nodes.push_back({carried.name, anchor.bone,
                           glm::determinant(bone) == 0 ? bone : glm::inverse(bone) * anchor.frame});
    model.nodes.push_back({carried.name + '/', anchorNode, carried.placing});
    carrier.anchors[carried.record] = anchorNode;

    Model added = *own.model;
    added.renumberNodes([first](int node) { return node + first; });
    for (Node& node : added.nodes) {
        node.name = carried.name + '/' + (node.name.isEmpty() ? "/" : node.name);
        node.parent += first;
    }
    for (Mesh& mesh : added.meshes) {
        // Its clips are played through its nodes alone.
        mesh.morphs.clear();
        mesh.smoothWith.clear();
    }
    appendLooks(carried.name + '/', added, model);
    appendKit(own, added, carrier);
    std::ranges::copy(own.dyes, std::back_inserter(carrier.dyes));
    std::ranges::move(added.nodes, std::back_inserter(model.nodes));
    std::ranges::move(added.meshes, std::back_inserter(model.meshes));
    return first;
}

float accompanyingTime(const Clip& loop, const Clip& leading, float seconds) {
    if (loop.seconds <= 0 || leading.seconds <= 0) {
        return 0;
    }
    constexpr float mostSpeedUp = 4;
    const float cycles = loop.seconds > mostSpeedUp * leading.seconds
                             ? 0
                             : std::max(1.0F, std::round(leading.seconds / loop.seconds));
    return glm::fract(cycles * seconds / leading.seconds) * loop.seconds;
}

void accompany(const Clip& loop, const Model& loopModel, int firstNode, Clip& leading) {
    const std::vector<float> times = frameTimesOf(leading);
    for (const NodeMotion& motion : loop.motions) {
        const Transform rest = Transform::fromMatrix(loopModel.nodes[motion.node].local);
        NodeMotion added{.node = firstNode + motion.node};
        for (const float seconds : times) {
            addKey(added, seconds, sampled(motion, accompanyingTime(loop, leading, seconds), rest));
        }
        leading.motions.push_back(std::move(added));
    }
}

} // namespace sandtable
