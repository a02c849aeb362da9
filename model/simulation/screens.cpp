#include "model/simulation/screens.h"

namespace sandtable {
namespace {

/// Metres that are kept from every limit, so that no rounding matters.
constexpr float margin = 0.02F;

glm::vec3 areaOf(const Screen& screen) {
    return glm::cross(screen.halfAcross, screen.halfUp);
}

bool isSolidBox(const Volume& volume) {
    return *volume.shape == VolumeShape::Box && *volume.bullet && !*volume.holed &&
           volume.role() != VolumeRole::Hole && volume.role() != VolumeRole::Window;
}

/// Through the box's middle, across its thinnest side. None if it is too small.
std::optional<Screen> screenIn(const Volume& volume, const Member& member, const House& house) {
    const Bounds box = volume.bounds(*member.entity().space);
    const glm::mat4 matrix = member.matrix * volume.matrix();
    const auto inWorld = [&](glm::vec3 point) { return house.toWorld(transformed(matrix, point)); };
    const glm::vec3 centre = inWorld(box.centre());
    std::array<glm::vec3, 3> halves{};
    for (int axis = 0; axis < 3; ++axis) {
        halves[axis] = inWorld(box.centre() + glm::mat3(0.5F)[axis] * box.size()) - centre;
    }
    std::ranges::sort(halves, {}, [](glm::vec3 half) { return glm::length(half); });
    if (glm::length(halves[0]) < margin || glm::determinant(matrix) == 0) {
        return std::nullopt;
    }
    const auto within = [](glm::vec3 half) { return half - glm::normalize(half) * margin; };
    return Screen{centre, within(halves[2]), within(halves[1])};
}

std::optional<Screen> largestIn(const Member& member, const House& house) {
    std::optional<Screen> largest;
    for (const Volume* volume : member.record->all<Volume>()) {
        const std::optional<Screen> screen =
            isSolidBox(*volume) ? screenIn(*volume, member, house) : std::nullopt;
        if (screen && (!largest || glm::length(areaOf(*screen)) > glm::length(areaOf(*largest)))) {
            largest = screen;
        }
    }
    return largest;
}

} // namespace

Screens screensOf(const Town& town) {
    Screens screens;
    for (const House& house : town.houses()) {
        for (const Member& member : house.plan->members()) {
            screens.push_back(largestIn(member, house));
        }
    }
    return screens;
}

void Shadows::add(const Screen& screen) {
    const glm::vec3 ahead = screen.centre - m_eye;
    const bool isEdgeOn =
        std::abs(glm::dot(areaOf(screen), ahead)) <= margin * glm::length(areaOf(screen));
    if (m_count < std::ssize(m_toScreen) && !isEdgeOn) {
        m_toScreen[m_count++] = glm::inverse(glm::mat3(screen.halfAcross, screen.halfUp, ahead));
    }
}

} // namespace sandtable
