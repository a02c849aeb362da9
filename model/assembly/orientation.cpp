#include "model/assembly/orientation.h"

#include "model/animation/gait.h"
#include "model/animation/pose.h"
#include "model/assets/name_words.h"

#include <QScopedValueRollback>

namespace sandtable {
namespace {

Axis nearestAxis(glm::vec3 direction) {
    const glm::vec3 size = glm::abs(direction);
    const int index = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    return static_cast<Axis>(2 * index + (direction[index] < 0 ? 1 : 0));
}

/// Returns the vector from the centroid of the nodes named with a word in `from` to the centroid of
/// those named with a word in `to`, or none.
std::optional<glm::vec3> spanOf(const Model& model, const QStringList& from,
                                const QStringList& to) {
    const std::vector<glm::mat4> nodes = restMatrices(model);
    glm::vec4 start(0); // The w component counts the nodes.
    glm::vec4 end(0);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        start += hasWord(model.nodes[node].name, from) ? nodes[node][3] : glm::vec4(0);
        end += hasWord(model.nodes[node].name, to) ? nodes[node][3] : glm::vec4(0);
    }
    const glm::vec3 span(end / end.w - start / start.w);
    return start.w > 0 && end.w > 0 && glm::length(span) > 0 ? std::optional(span) : std::nullopt;
}

bool isForwardGait(const QString& clipName) {
    return hasWord(clipName, {"run", "running", "walk", "walking", "sprint"}) &&
           !hasWord(clipName, {"back", "backward", "backwards", "bwd", "reverse", "strafe", "side",
                               "sideways", "left", "right", "l", "r"});
}

/// Whether the model starts at 0 along the axis, and lies on its positive side.
bool standsOn(const Bounds& bounds, int axis) {
    return bounds.size()[axis] > 0 && std::abs(bounds.low[axis]) < 0.04F * bounds.size()[axis];
}

} // namespace

glm::vec3 directionOf(Axis axis) {
    const auto number = static_cast<int>(axis);
    return glm::mat3(1)[number / 2] * (number % 2 == 0 ? 1.0F : -1.0F);
}

glm::mat4 Orientation::matrix() const {
    const glm::vec3 y = directionOf(up);
    const glm::vec3 z = directionOf(facing);
    return glm::mat4(glm::transpose(glm::mat3(glm::cross(y, z), y, z)));
}

bool areAtRightAngles(Axis a, Axis b) {
    return glm::dot(directionOf(a), directionOf(b)) == 0;
}

Axis guessUp(const Model& model) {
    if (const Axis declared = nearestAxis(model.declaredAxes[1]); declared != Axis::PlusY) {
        return declared;
    }
    const Bounds bounds = restBounds(model);
    if (standsOn(bounds, 1)) {
        return Axis::PlusY;
    }
    if (standsOn(bounds, 2)) {
        return Axis::PlusZ;
    }
    // A quadruped's head is more ahead of its feet than above them, but its hips are not.
    const auto spine = spanOf(model, {"foot", "toe", "ankle"}, {"hip", "hips", "pelvis", "head"});
    return spine ? nearestAxis(*spine) : Axis::PlusY;
}

Axis guessFacing(Model& model, Axis up) {
    // Programs in which Z is up have their characters face -Y.
    const Axis otherwise = areAtRightAngles(up, Axis::PlusZ) ? Axis::PlusZ : Axis::MinusY;
    const Axis declared = nearestAxis(model.declaredAxes[2]);
    const Orientation usual{up, areAtRightAngles(up, declared) ? declared : otherwise};
    const QScopedValueRollback upright(model.nodes.front().local, usual.matrix());
    const auto inFile = [&](glm::vec2 forward) {
        return nearestAxis(glm::vec3(forward.x, 0, forward.y) * glm::mat3(usual.matrix()));
    };
    for (const Clip& clip : model.clips) {
        const bool isGait = model.clips.size() == 1 || isForwardGait(clip.name);
        if (const auto stride = isGait ? measureStride(model, Rig(model), clip) : std::nullopt) {
            return inFile(*stride);
        }
    }
    // Names are tried second, because some rigs name their sides as an onlooker sees them.
    const auto leftwards = spanOf(model, {"right", "r"}, {"left", "l"});
    return leftwards && areAtRightAngles(nearestAxis(*leftwards), Axis::PlusY)
               ? inFile({-leftwards->z, leftwards->x})
               : usual.facing;
}

} // namespace sandtable
