#include "model/animation/baked_skin.h"

#include "model/animation/gait.h"
#include "model/animation/morphing.h"
#include "model/animation/pose.h"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

constexpr float posesPerSecond = 60;  // This rate is dense enough that rows need no blending.
constexpr std::size_t maxRows = 8192; // A texture height that any OpenGL 3.3 driver allows.
constexpr std::size_t maxBytes = 60'000'000; // Above this size, every clip gets fewer rows.

void addRow(BakedSkin& bakedSkin, const Clip& clip, float seconds) {
    const Model& model = *bakedSkin.model;
    std::vector<glm::mat4> nodes = posedMatrices(model, clip, seconds);
    const std::vector<bool> shown = shownNodes(model, clip, seconds);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        // A hidden node shrinks to a point.
        nodes[node] = shown[node] ? nodes[node] : nodes[node] * glm::mat4(glm::mat3(0));
    }
    for (const glm::mat4& skin : bakedSkin.rig.skinMatrices(nodes)) {
        bakedSkin.poses.emplace_back(glm::transpose(skin));
    }
    for (const Mesh& mesh : model.meshes) {
        const Morph morph = morphAt(mesh, clip, seconds);
        for (std::size_t vertex = 0; vertex < morph.positions.size(); ++vertex) {
            bakedSkin.morphs.push_back(morph.positions[vertex]);
            bakedSkin.morphs.push_back(morph.normals[vertex]);
        }
    }
}

} // namespace

BakedSkin::BakedSkin(ModelPtr source, const std::set<int>& clipsInUse, Dyes materialDyes)
    : model(std::move(source)), dyes(std::move(materialDyes)), rig(*model),
      bounds(restBounds(*model)) {
    addRow(*this, Clip(), 0);
    morphedVertices = morphs.size() / 2;

    float rowsWanted = 0;
    for (const int index : clipsInUse) {
        rowsWanted += model->clips[index].seconds * posesPerSecond;
    }
    const auto budget = static_cast<float>(std::min(maxRows, maxBytes / (bakedBytes() + 1))) -
                        static_cast<float>(2 * clipsInUse.size() + 1);
    const float rowsPerSecond = posesPerSecond * std::min(1.0F, budget / (rowsWanted + 1));

    int nextRow = 1;
    for (const int index : clipsInUse) {
        const Clip& clip = model->clips[index];
        const int rows = std::max(2, static_cast<int>(std::ceil(clip.seconds * rowsPerSecond)) + 1);
        for (int row = 0; row < rows; ++row) {
            addRow(*this, clip,
                   clip.seconds * static_cast<float>(row) / static_cast<float>(rows - 1));
        }
        const std::optional<glm::vec2> stride = measureStride(*model, rig, clip);
        clips[index] = {nextRow, rows, stride ? glm::length(*stride) : 1.2F * bounds.size().y};
        nextRow += rows;
    }
}

int BakedSkin::poseRow(std::optional<int> clip, float phase) const {
    if (!clip) {
        return 0;
    }
    const BakedClip& baked = clips.at(*clip);
    return baked.firstRow +
           static_cast<int>(std::lround(phase * static_cast<float>(baked.rows - 1)));
}

std::size_t BakedSkin::bakedBytes() const {
    return std::span(poses).size_bytes() + std::span(morphs).size_bytes();
}

} // namespace sandtable
