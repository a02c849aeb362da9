#include "model/animation/posed_model.h"

#include "model/animation/morphing.h"
#include "model/animation/pose.h"
#include "model/core/color.h"

namespace sandtable {
namespace {

const Clip& clipOf(ClipMoment moment) {
    static const Clip rest;
    return moment.clip ? *moment.clip : rest;
}

std::vector<glm::mat4> localsOf(const Model& model, const ClipBlend& clipBlend) {
    std::vector<glm::mat4> locals =
        localMatrices(model, clipOf(clipBlend.now), clipBlend.now.seconds);
    if (clipBlend.fadingShare > 0) {
        const std::vector<glm::mat4> earlier =
            localMatrices(model, clipOf(clipBlend.fading), clipBlend.fading.seconds);
        std::ranges::transform(
            locals, earlier, locals.begin(), [&](const glm::mat4& now, const glm::mat4& then) {
                return now == then ? now
                                   : blend(Transform::fromMatrix(now), Transform::fromMatrix(then),
                                           clipBlend.fadingShare)
                                         .matrix();
            });
    }
    return locals;
}

MeshAppearance meshAppearanceAt(const Model& model, int material, ClipMoment moment) {
    const Material& rest = model.materials[material];
    MeshAppearance appearance{
        .color = rest.color, .emission = rest.emission, .alpha = rest.color.a};
    const auto colorAt = [&](const Track<glm::vec3>& track, glm::vec3 otherwise) {
        return track.times.empty() ? otherwise
                                   : linearColor(glm::clamp(track.at(moment.seconds), 0.0F, 1.0F));
    };
    for (const MaterialMotion& motion : clipOf(moment).materials) {
        if (motion.material == material) {
            appearance.color = colorAt(motion.color, appearance.color);
            appearance.emission = colorAt(motion.emission, appearance.emission);
            appearance.alpha =
                std::clamp(motion.alpha.at(moment.seconds, appearance.alpha), 0.0F, 1.0F);
            appearance.uv = motion.uv.at(moment.seconds, appearance.uv);
        }
    }
    return appearance;
}

glm::vec3 glowColorAt(const Model& model, int glow, ClipMoment moment) {
    const std::vector<GlowMotion>& motions = clipOf(moment).glows;
    const auto own = std::ranges::find(motions, glow, &GlowMotion::glow);
    return own == motions.end() ? model.glows[glow].color
                                : glm::clamp(own->color.at(moment.seconds), 0.0F, 1.0F);
}

} // namespace

void PosedModel::dye(glm::vec3 team) {
    for (std::size_t mesh = 0; mesh < meshes.size(); ++mesh) {
        const Material& material = model->materials[model->meshes[mesh].material];
        meshes[mesh].color *=
            material.takesTeamColor() && !material.isTranslucent() ? team : glm::vec3(1);
    }
}

PosedModel atRest(const ModelPtr& model) {
    return poseModel(model, ClipMoment());
}

PosedModel poseModel(const ModelPtr& model, ClipMoment moment) {
    return poseModel(model, std::array{ClipBlend{moment}}, std::vector<int>(model->nodes.size()));
}

PosedModel poseModel(const ModelPtr& model, std::span<const ClipBlend> blends,
                     std::span<const int> blendOfNode) {
    const std::size_t count = model->nodes.size();
    PosedModel result{model, std::vector<glm::mat4>(count), {}};
    std::vector<bool> isShown(count);
    std::vector<bool> isBranchShown(count); // The node and all above it are shown.
    for (int index = 0; index < std::ssize(blends); ++index) {
        const ClipMoment now = blends[index].now;
        const std::vector<glm::mat4> locals = localsOf(*model, blends[index]);
        const std::vector<bool> shown = shownNodes(*model, clipOf(now), now.seconds);
        for (std::size_t node = 0; node < count; ++node) {
            if (blendOfNode[node] == index) {
                result.nodes[node] = locals[node];
                isShown[node] = shown[node];
            }
        }
    }
    for (std::size_t node = 0; node < count; ++node) {
        const int parent = model->nodes[node].parent;
        isBranchShown[node] = isShown[node] && (parent < 0 || isBranchShown[parent]);
    }
    result.locals = std::move(result.nodes);
    result.nodes = inModelSpace(*model, result.locals);

    const bool deforms = std::ranges::any_of(model->meshes, &Mesh::deforms);
    for (const Mesh& mesh : model->meshes) {
        const ClipMoment now = blends[blendOfNode[mesh.node]].now;
        // A hidden ancestor hides only translucent meshes and glows.
        result.meshes.emplace_back(meshAppearanceAt(*model, mesh.material, now)).isShown =
            (model->materials[mesh.material].isTranslucent() ? isBranchShown : isShown)[mesh.node];
        if (deforms) {
            result.morphs.push_back(morphAt(mesh, clipOf(now), now.seconds));
        }
    }
    for (int glow = 0; glow < std::ssize(model->glows); ++glow) {
        const int node = model->glows[glow].node;
        result.glows.push_back(isBranchShown[node]
                                   ? glowColorAt(*model, glow, blends[blendOfNode[node]].now)
                                   : glm::vec3(0));
    }
    return result;
}

bool hasEffects(const Model& model) {
    return !model.glows.empty() ||
           std::ranges::count(model.materials, true, &Material::isMarkedForTeam) > 0 ||
           std::ranges::any_of(model.clips,
                               [](const Clip& clip) { return !clip.materials.empty(); });
}

Pose nodeTransformsOf(const PosedModel& posed) {
    const Model& model = *posed.model;
    std::vector<std::optional<bool>> isShown(model.nodes.size());
    for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        const bool own = posed.meshes[mesh].isShown;
        for (int node = model.meshes[mesh].node; node >= 0; node = model.nodes[node].parent) {
            isShown[node] = isShown[node].value_or(false) || own;
        }
    }
    Pose pose(model.nodes.size());
    for (std::size_t node = 0; node < pose.size(); ++node) {
        pose[node] = Transform::fromMatrix(posed.locals[node]);
        pose[node].scale *= isShown[node].value_or(true) ? 1 : 0;
    }
    return pose;
}

} // namespace sandtable
