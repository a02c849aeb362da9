#include "model/simulation/spatial/occluders.h"

#include "model/structures/compiled_structure.h"
#include "model/structures/flat_structure.h"
#include "model/structures/space.h"
#include "model/structures/volume.h"

namespace sandtable {
namespace {

/// Metres that are kept from every limit, so that no rounding matters.
constexpr float margin = 0.02F;

glm::vec3 areaOf(const Occluder& occluder) {
    return glm::cross(occluder.halfAcross, occluder.halfUp);
}

bool isSolidBox(const Volume& volume) {
    return *volume.shape == VolumeShape::Box && *volume.bullet && !*volume.holed &&
           volume.role() != VolumeRole::Hole && volume.role() != VolumeRole::Window;
}

/// The rectangle through the box's middle, perpendicular to its thinnest axis. None if the box is
/// too small.
std::optional<Occluder> occluderIn(const Volume& volume, const Member& member,
                                   const BuildingInstance& building) {
    const Bounds box = volume.bounds(*member.entity().space);
    const glm::mat4 matrix = member.matrix * volume.matrix();
    const auto inWorld = [&](glm::vec3 point) {
        return building.toWorld(transformed(matrix, point));
    };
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
    return Occluder{centre, within(halves[2]), within(halves[1])};
}

std::optional<Occluder> largestIn(const Member& member, const BuildingInstance& building) {
    std::optional<Occluder> largest;
    for (const Volume* volume : member.record->all<Volume>()) {
        const std::optional<Occluder> occluder =
            isSolidBox(*volume) ? occluderIn(*volume, member, building) : std::nullopt;
        if (occluder &&
            (!largest || glm::length(areaOf(*occluder)) > glm::length(areaOf(*largest)))) {
            largest = occluder;
        }
    }
    return largest;
}

} // namespace

Occluders occludersOf(const BuildingSet& buildings) {
    Occluders occluders;
    for (const BuildingInstance& building : buildings.all()) {
        for (const Member& member : building.structure->members()) {
            occluders.push_back(largestIn(member, building));
        }
    }
    return occluders;
}

void OcclusionCache::add(const Occluder& occluder) {
    const glm::vec3 ahead = occluder.centre - m_eye;
    const bool isEdgeOn =
        std::abs(glm::dot(areaOf(occluder), ahead)) <= margin * glm::length(areaOf(occluder));
    if (m_count < std::ssize(m_toOccluder) && !isEdgeOn) {
        m_toOccluder[m_count++] =
            glm::inverse(glm::mat3(occluder.halfAcross, occluder.halfUp, ahead));
    }
}

} // namespace sandtable
