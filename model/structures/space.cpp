#include "model/structures/space.h"

#include "model/core/text.h"
#include "model/geometry/trigonometry.h"

#include <glm/gtc/quaternion.hpp>

namespace sandtable {
namespace {

constexpr double farthest = 1e9;

/// Returns the normalised component of `vector` that is perpendicular to `normal`. If there is
/// none, returns any perpendicular unit vector.
glm::dvec3 unitPerpendicular(glm::dvec3 vector, glm::dvec3 normal) {
    for (const glm::dvec3 each : {vector, glm::dvec3(1, 0, 0), glm::dvec3(0, 1, 0)}) {
        if (const glm::dvec3 rest = each - normal * glm::dot(each, normal);
            glm::length(rest) > 1e-9) {
            return glm::normalize(rest);
        }
    }
    return {0, 0, 1};
}

glm::dvec3 degreesOf(const glm::dmat3& axes) {
    const double level = glm::length(glm::dvec2(axes[0]));
    const bool isLocked = level < 1e-6;
    return {isLocked ? 0 : arcTangent(axes[1].z, axes[2].z), arcTangent(-axes[0].z, level),
            isLocked ? arcTangent(-axes[1].x, axes[1].y) : arcTangent(axes[0].y, axes[0].x)};
}

Field vectorField(Setting<glm::dvec3> Placed::*member, FieldInfo info) {
    info.range = {-farthest, farthest};
    return field(member, info);
}

} // namespace

glm::mat4 toMetres(Space space) {
    return space == Space::Game ? glm::mat4(glm::mat3(0, 0, 1, 1, 0, 0, 0, 1, 0) / 20.0F)
                                : glm::mat4(1);
}

glm::mat4 converted(const glm::mat4& matrix, Space from, Space to) {
    const glm::dmat4 change = glm::inverse(glm::dmat4(toMetres(to))) * glm::dmat4(toMetres(from));
    return change * glm::dmat4(matrix) * glm::inverse(change);
}

glm::mat4 Placed::matrix() const {
    const glm::dmat3 stretch(scale->x, 0, 0, shear->x, scale->y, 0, shear->y, shear->z, scale->z);
    glm::mat4 result(glm::mat3_cast(rotationByEulerAngles(*turn)) * stretch);
    result[3] = glm::vec4(*position, 1);
    return result;
}

void Placed::setMatrix(const glm::mat4& matrix) {
    const glm::dmat3 linear(matrix);
    const glm::dvec3 x = unitPerpendicular(linear[0], {});
    const glm::dvec3 y = unitPerpendicular(linear[1], x);
    const glm::dmat3 axes(x, y, glm::cross(x, y));
    const glm::dmat3 stretch = glm::transpose(axes) * linear;
    *this = Placed();
    const auto setUnlessDefault = [](Setting<glm::dvec3>& setting, glm::dvec3 value) {
        if (withoutFloatNoise(value) != *setting) {
            setting.set(withoutFloatNoise(value));
        }
    };
    setUnlessDefault(position, matrix[3]);
    setUnlessDefault(turn, glm::round(degreesOf(axes) * 1e3) / 1e3);
    setUnlessDefault(scale, {stretch[0].x, stretch[1].y, stretch[2].z});
    setUnlessDefault(shear, {stretch[1].x, stretch[2].x, stretch[2].y});
}

Field positionField() {
    return vectorField(
        &Placed::position,
        {.key = "position",
         .label = Text::tr("Position"),
         .help = Text::tr("The position, in the space of the owning part or structure.")});
}

std::vector<Field> placedFields() {
    return {positionField(),
            vectorField(&Placed::turn,
                        {.key = "turn",
                         .label = Text::tr("Turn"),
                         .help = Text::tr("The rotation, in degrees about X, then Y, then Z.")}),
            vectorField(
                &Placed::scale,
                {.key = "scale",
                 .label = Text::tr("Scale"),
                 .help = Text::tr(
                     "The scale along the item's own axes. A negative scale mirrors the item.")}),
            vectorField(&Placed::shear,
                        {.key = "shear",
                         .label = Text::tr("Shear"),
                         .help = Text::tr("How far the item is skewed: X per unit of Y, X per unit "
                                          "of Z, and Y per unit of Z.")})};
}

glm::dvec3 withoutFloatNoise(glm::dvec3 vector) {
    for (int axis = 0; axis < 3; ++axis) {
        const double value =
            std::isfinite(vector[axis]) ? std::clamp(vector[axis], -farthest, farthest) : 0;
        const double unit = std::pow(
            10, std::clamp(5 - std::floor(std::log10(std::max(1.0, std::abs(value)))), 0.0, 5.0));
        vector[axis] = std::round(value * unit) / unit + 0.0;
    }
    return vector;
}

} // namespace sandtable
