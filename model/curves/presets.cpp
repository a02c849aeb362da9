#include "model/curves/presets.h"

#include "model/animation/pose.h"
#include "model/assets/mesh_edits.h"
#include "model/core/record_tree.h"
#include "model/geometry/bounds.h"

#include <array>

namespace sandtable {
namespace {

/// Returns the index of the axis that scores lowest.
template <class Score> int bestAxis(Score score) {
    constexpr std::array axes{0, 1, 2};
    return *std::ranges::min_element(axes, {}, score);
}

glm::dvec3 guessAxis(Preset preset, const Model& model, int node) {
    const glm::vec3 size = boundsOf(pointsUnder(model, node)).size();
    const glm::mat3 axes(restMatrices(model)[node]);
    const auto rise = [&](int axis) { return glm::normalize(axes[axis]).y; };
    glm::dvec3 axis(0);
    if (preset == Preset::Door) {
        const int upright = bestAxis([&](int each) { return -std::abs(rise(each)); });
        axis[upright] = rise(upright) < 0 ? -1 : 1;
    } else if (preset == Preset::Wheel) {
        // A wheel is round about its axle, which may be its shortest side or its longest.
        axis[bestAxis([&](int each) {
            const float a = size[(each + 1) % 3];
            const float b = size[(each + 2) % 3];
            return std::abs(a - b) / std::max(1e-9F, a + b);
        })] = 1;
        axis = (axes * glm::vec3(axis)).x < 0 ? 0.0 - axis : axis; // The wheel must roll forwards.
    } else {
        axis[bestAxis([&](int each) { return size[each]; })] = 1;
    }
    return axis;
}

} // namespace

void applyPreset(Curve& curve, Preset preset, const Model* model) {
    std::erase_if(curve.children,
                  [](const RecordPtr& child) { return &child->type() == &KeyPoint::recordType(); });
    curve.duration.set(preset == Preset::Door ? 2 : 10);
    curve.infinity = Curve().infinity;
    if (preset == Preset::Lamp) {
        curve.kind.set(CurveType::Material);
        curve.axis = Curve().axis;
        curve.emission.set({1, 0.9, 0.6});
        curve.setPoint(0, 0.3);
        curve.setPoint(1, 1);
        return;
    }
    const std::optional<int> node = model ? model->findNode(curve.name) : std::nullopt;
    curve.kind.set(CurveType::Rotation);
    curve.axis.set(node ? guessAxis(preset, *model, *node) : *curve.axis);
    if (preset == Preset::Wheel) {
        curve.infinity.set(true);
    }
    curve.setPoint(preset == Preset::Lever ? -1 : 0, preset == Preset::Lever ? -30 : 0);
    curve.setPoint(1, preset == Preset::Wheel    ? 360
                      : preset == Preset::Needle ? 270
                      : preset == Preset::Door   ? 90
                                                 : 30);
}

std::shared_ptr<Curve> copyFor(const Curve& curve, const QString& node, int signal) {
    auto copy = std::static_pointer_cast<Curve>(copyAsNew(curve));
    copy->name = node;
    for (Setting<int>* number : {&copy->signal2, &copy->signal3}) {
        if (number->isSet()) {
            number->set(static_cast<int>(std::clamp<qint64>(
                qint64{**number} + signal - *curve.signal, -1'000'000'000, 1'000'000'000)));
        }
    }
    copy->signal.set(signal);
    return copy;
}

} // namespace sandtable
