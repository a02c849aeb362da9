#include "editors/preview/source_guides.h"

#include "model/animation/baked_skin.h"
#include "model/core/text.h"
#include "model/units/unit_guess.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable::editors {
namespace {

constexpr glm::vec3 sourceColor(0.55, 0.95, 0.6);

/// Joins each of the humanoid's bones to the nearest of its bones above it.
void drawHumanoid(const Model& model, const Humanoid& bones, std::span<const glm::mat4> nodes,
                  viewport::Overlay& overlay) {
    std::set<int> mapped;
    for (int bone = 0; bone < humanBoneCount; ++bone) {
        mapped.insert(bones[static_cast<HumanBone>(bone)].value_or(-1));
    }
    mapped.erase(-1);
    for (const int node : mapped) {
        int above = model.nodes[node].parent;
        while (above >= 0 && !mapped.contains(above)) {
            above = model.nodes[above].parent;
        }
        overlay.markers.push_back({.at = nodes[node][3], .color = sourceColor, .pixels = 4});
        if (above >= 0) {
            overlay.lines.push_back(
                {nodes[above][3], nodes[node][3], {sourceColor, 1.6F, 1, true}});
        }
    }
}

} // namespace

std::optional<float> drawClipSource(const Preview& preview, viewport::SceneContent& scene) {
    const AssemblyPtr assembly = preview.assembly();
    const Appearance& appearance = scene.battleFrame.battle->batches.front().appearance;
    const ClipPhase playing = scene.battleFrame.frame->units.animation.front().current;
    if (!assembly || !playing.index() || preview.mode().kind != PreviewMode::Kind::Clip) {
        return std::nullopt;
    }
    const QString& name = appearance.bakedSkin->model->clips[playing.clip].name;
    for (const ForeignSkeleton& source : assembly->foreignSkeletons) {
        if (!source.clips.contains(name)) {
            continue;
        }
        const Clip& clip = source.model->clips[source.clips.indexOf(name)];
        const float height = assembly->height * appearance.scale;
        const float aside = 1.1F * height;
        const auto pose = std::make_shared<PosedModel>(
            poseModel(source.model, {&clip, playing.phase * clip.seconds}));
        const QStringList spare = spareParts(*source.model);
        for (std::size_t mesh = 0; mesh < pose->meshes.size(); ++mesh) {
            pose->meshes[mesh].isShown &=
                !spare.contains(source.model->nodes[source.model->meshes[mesh].node].name);
        }
        // The source stays on its spot, wherever its clip takes it.
        glm::mat4 place(glm::mat3(source.scale * appearance.scale));
        const glm::vec3 hips = place * pose->nodes[*source.bones[HumanBone::Hips]][3];
        place[3] = {aside - hips.x, 0, -hips.z, 1};
        for (glm::mat4& node : pose->nodes) {
            node = place * node;
        }
        drawHumanoid(*source.model, source.bones, pose->nodes, scene.overlay);
        scene.overlay.markers.push_back(
            {{aside, 1.1F * height, 0}, sourceColor, Text::tr("The original"), 1, 0});
        scene.furtherPosedModels.push_back(pose);
        return aside;
    }
    return std::nullopt;
}

} // namespace sandtable::editors
