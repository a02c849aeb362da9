#include "model/assets/articulation.h"

#include "model/assets/morphing.h"
#include "model/assets/pose.h"
#include "model/core/color.h"

namespace sandtable {
namespace {

const Clip& clipOf(ClipMoment moment) {
    static const Clip rest;
    return moment.clip ? *moment.clip : rest;
}

std::vector<glm::mat4> localsOf(const Model& model, const Playing& playing) {
    std::vector<glm::mat4> locals = localMatrices(model, clipOf(playing.now), playing.now.seconds);
    if (playing.fadingShare > 0) {
        const std::vector<glm::mat4> earlier =
            localMatrices(model, clipOf(playing.fading), playing.fading.seconds);
        std::ranges::transform(
            locals, earlier, locals.begin(), [&](const glm::mat4& now, const glm::mat4& then) {
                return now == then ? now
                                   : blend(Transform::fromMatrix(now), Transform::fromMatrix(then),
                                           playing.fadingShare)
                                         .matrix();
            });
    }
    return locals;
}

MeshLook lookOf(const Model& model, int material, ClipMoment moment) {
    const Material& rest = model.materials[material];
    MeshLook look{.color = rest.color, .emission = rest.emission, .alpha = rest.color.a};
    const auto colorAt = [&](const Track<glm::vec3>& track, glm::vec3 otherwise) {
        return track.times.empty() ? otherwise
                                   : linearColor(glm::clamp(track.at(moment.seconds), 0.0F, 1.0F));
    };
    for (const MaterialMotion& motion : clipOf(moment).materials) {
        if (motion.material == material) {
            look.color = colorAt(motion.color, look.color);
            look.emission = colorAt(motion.emission, look.emission);
            look.alpha = std::clamp(motion.alpha.at(moment.seconds, look.alpha), 0.0F, 1.0F);
            look.uv = motion.uv.at(moment.seconds, look.uv);
        }
    }
    return look;
}

glm::vec3 glowOf(const Model& model, int glow, ClipMoment moment) {
    const std::vector<GlowMotion>& motions = clipOf(moment).glows;
    const auto own = std::ranges::find(motions, glow, &GlowMotion::glow);
    return own == motions.end() ? model.glows[glow].color
                                : glm::clamp(own->color.at(moment.seconds), 0.0F, 1.0F);
}

} // namespace

void Articulation::dye(glm::vec3 team) {
    for (std::size_t mesh = 0; mesh < meshes.size(); ++mesh) {
        const Material& material = model->materials[model->meshes[mesh].material];
        meshes[mesh].color *=
            material.takesTeamColor() && !material.isTranslucent() ? team : glm::vec3(1);
    }
}

Articulation atRest(const ModelPtr& model) {
    return articulate(model, ClipMoment());
}

Articulation articulate(const ModelPtr& model, ClipMoment moment) {
    return articulate(model, std::array{Playing{moment}}, std::vector<int>(model->nodes.size()));
}

Articulation articulate(const ModelPtr& model, std::span<const Playing> playing,
                        std::span<const int> playingOf) {
    const std::size_t count = model->nodes.size();
    Articulation result{model, std::vector<glm::mat4>(count), {}};
    std::vector<bool> isShown(count);
    std::vector<bool> isLineShown(count); // With all that it hangs on.
    for (int index = 0; index < std::ssize(playing); ++index) {
        const ClipMoment now = playing[index].now;
        const std::vector<glm::mat4> locals = localsOf(*model, playing[index]);
        const std::vector<bool> shown = shownNodes(*model, clipOf(now), now.seconds);
        for (std::size_t node = 0; node < count; ++node) {
            if (playingOf[node] == index) {
                result.nodes[node] = locals[node];
                isShown[node] = shown[node];
            }
        }
    }
    for (std::size_t node = 0; node < count; ++node) {
        const int parent = model->nodes[node].parent;
        isLineShown[node] = isShown[node] && (parent < 0 || isLineShown[parent]);
    }
    result.locals = std::move(result.nodes);
    result.nodes = inModelSpace(*model, result.locals);

    const bool deforms = std::ranges::any_of(model->meshes, &Mesh::deforms);
    for (const Mesh& mesh : model->meshes) {
        const ClipMoment now = playing[playingOf[mesh.node]].now;
        // A hidden node takes only the translucent meshes and the glows under it along.
        result.meshes.emplace_back(lookOf(*model, mesh.material, now)).isShown =
            (model->materials[mesh.material].isTranslucent() ? isLineShown : isShown)[mesh.node];
        if (deforms) {
            result.morphs.push_back(morphAt(mesh, clipOf(now), now.seconds));
        }
    }
    for (int glow = 0; glow < std::ssize(model->glows); ++glow) {
        const int node = model->glows[glow].node;
        result.glows.push_back(
            isLineShown[node] ? glowOf(*model, glow, playing[playingOf[node]].now) : glm::vec3(0));
    }
    return result;
}

bool hasEffects(const Model& model) {
    return !model.glows.empty() ||
           std::ranges::count(model.materials, true, &Material::isMarkedForTeam) > 0 ||
           std::ranges::any_of(model.clips,
                               [](const Clip& clip) { return !clip.materials.empty(); });
}

} // namespace sandtable
