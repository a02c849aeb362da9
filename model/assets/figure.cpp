#include "model/assets/figure.h"

#include "model/assets/pose.h"

#include <algorithm>
#include <cmath>

namespace sandtable {
namespace {

constexpr float posesPerSecond = 60; // Dense enough that nothing need blend between rows.
constexpr int mostRows = 8192;       // A texture height that any OpenGL 3.3 driver allows.

/// Measures how fast the lowest vertices sweep backwards, as a planted foot does.
float measureStride(const Figure& figure, const Clip& clip) {
    constexpr int samples = 48;
    const Model& model = *figure.model;
    const float height = figure.bounds.size().y;
    const auto positionsAt = [&](int sample) {
        const float seconds = clip.seconds * static_cast<float>(sample) / samples;
        return posedPositions(model, figure.rig, posedMatrices(model, clip, seconds));
    };

    struct Sweep {
        float lift;
        float back;
    };
    std::vector<Sweep> sweeps;
    std::vector<glm::vec3> before = positionsAt(0);
    for (int sample = 1; sample <= samples && !before.empty(); ++sample) {
        std::vector<glm::vec3> after = positionsAt(sample);
        const auto lowest = std::ranges::min_element(before, {}, [](glm::vec3 p) { return p.y; });
        sweeps.push_back({lowest->y, lowest->z - after[lowest - before.begin()].z});
        before = std::move(after);
    }
    // A runner is airborne for much of a cycle, so only the lowest third of the samples count.
    std::ranges::sort(sweeps, {}, &Sweep::lift);
    sweeps.resize(sweeps.size() / 3);
    std::ranges::sort(sweeps, {}, &Sweep::back);
    const float stride = sweeps.empty() ? 0 : sweeps[sweeps.size() / 2].back * samples;
    return stride > 0.3F * height ? stride : 1.2F * height;
}

bool isTeamMaterial(const Material& material) {
    return material.name.contains("team", Qt::CaseInsensitive);
}

} // namespace

Figure::Figure(ModelPtr source, const std::set<int>& clipsInUse)
    : model(std::move(source)), rig(*model),
      hasTeamMaterial(std::ranges::any_of(model->materials, isTeamMaterial)),
      bounds(restBounds(*model)) {
    const auto addRow = [this](const std::vector<glm::mat4>& nodes) {
        for (const glm::mat4& skin : rig.skinMatrices(nodes)) {
            poses.emplace_back(glm::transpose(skin));
        }
    };
    addRow(restMatrices(*model));
    int nextRow = 1;
    for (const int index : clipsInUse) {
        const Clip& clip = model->clips[index];
        const float budget =
            static_cast<float>(mostRows - 1) / static_cast<float>(clipsInUse.size());
        const int rows = std::max(
            2, static_cast<int>(std::min(std::ceil(clip.seconds * posesPerSecond) + 1, budget)));
        for (int row = 0; row < rows; ++row) {
            const float phase = static_cast<float>(row) / static_cast<float>(rows - 1);
            addRow(posedMatrices(*model, clip, phase * clip.seconds));
        }
        clips[index] = {nextRow, rows, measureStride(*this, clip)};
        nextRow += rows;
    }
}

int Figure::poseRow(std::optional<int> clip, float phase) const {
    if (!clip) {
        return 0;
    }
    const BakedClip& baked = clips.at(*clip);
    return baked.firstRow +
           static_cast<int>(std::lround(phase * static_cast<float>(baked.rows - 1)));
}

bool Figure::takesTeamColor(int material) const {
    return isTeamMaterial(model->materials[material]) || !hasTeamMaterial;
}

glm::vec3 Figure::teamTint(glm::vec3 teamColor) const {
    if (hasTeamMaterial) {
        return teamColor;
    }
    const float brightest = std::max({teamColor.r, teamColor.g, teamColor.b, 0.01F});
    return glm::mix(glm::vec3(1), teamColor / brightest, 0.7F);
}

} // namespace sandtable
