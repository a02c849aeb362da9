#include "model/battle/building_set.h"

#include "model/structures/compiled_structure.h"
#include "model/terrain/brush.h"

namespace sandtable {

int BuildingInstance::partCount() const {
    return static_cast<int>(structure->members().size());
}

glm::vec3 BuildingInstance::toWorld(glm::vec3 local) const {
    const glm::vec2 point = axes.toWorld({local.x, local.z});
    return {point.x, local.y + y, point.y};
}

glm::vec3 BuildingInstance::toLocal(glm::vec3 point) const {
    const glm::vec2 local = axes.toLocal({point.x, point.z});
    return {local.x, point.y - y, local.y};
}

Bounds BuildingInstance::bounds() const {
    Bounds all;
    for (const glm::vec3 corner : structure->bounds.corners()) {
        all.add(toWorld(corner));
    }
    return all;
}

Footprint BuildingInstance::footprint() const {
    const glm::vec3 centre = structure->bounds.centre();
    const glm::vec3 half = structure->bounds.size() / 2.0F;
    return {axes.toWorld({centre.x, centre.z}), axes.forward, {half.x, half.z}};
}

BuildingSet::BuildingSet(std::vector<BuildingInstance> instances)
    : m_instances(std::move(instances)) {
    if (isEmpty()) {
        return;
    }
    for (int number = 0; number < std::ssize(m_instances); ++number) {
        BuildingInstance& building = m_instances[number];
        building.firstPart = static_cast<PartNumber>(m_whole.size());
        for (const Member& member : building.structure->members()) {
            m_whole.push_back({member.part() ? static_cast<float>(*member.part()->health) : 0});
            m_buildingOfPart.push_back(number);
        }
        m_all.add(m_bounds.emplace_back(building.bounds()));
    }
    constexpr float finest = 12; // Metres.
    m_cellsPerMetre =
        1.0F / glm::max(glm::vec2(m_all.size().x, m_all.size().z) / float{cellsOnASide}, finest);
    m_cells.resize(std::size_t{cellsOnASide} * cellsOnASide);
    for (int number = 0; number < std::ssize(m_instances); ++number) {
        const glm::ivec2 first = m_firstCell.emplace_back(cellOf(m_bounds[number].low));
        const glm::ivec2 last = cellOf(m_bounds[number].high);
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                m_cells[row * cellsOnASide + column].push_back(number);
            }
        }
    }
}

const BuildingInstance* BuildingSet::find(RecordId building) const {
    const auto found = std::ranges::find(m_instances, building, &BuildingInstance::record);
    return found == m_instances.end() ? nullptr : &*found;
}

const Member& BuildingSet::memberOf(PartNumber part) const {
    return buildingOf(part).structure->members()[part - buildingOf(part).firstPart];
}

const Collider& BuildingSet::colliderOf(PartNumber part) const {
    return buildingOf(part).structure->colliders[part - buildingOf(part).firstPart];
}

glm::vec3 BuildingSet::aimPointOf(PartNumber part) const {
    const Collider& collider = colliderOf(part);
    return buildingOf(part).toWorld(collider.isEmpty() ? memberOf(part).matrix[3]
                                                       : collider.aimPoint());
}

glm::ivec2 BuildingSet::cellOf(glm::vec3 point) const {
    const glm::vec2 offset(point.x - m_all.low.x, point.z - m_all.low.z);
    return glm::clamp(offset * m_cellsPerMetre, 0.0F, float{cellsOnASide - 1});
}

template <class Visit>
bool BuildingSet::anyBuildingIn(glm::vec3 low, glm::vec3 high, Visit visit) const {
    if (glm::any(glm::lessThan(high, m_all.low)) || glm::any(glm::greaterThan(low, m_all.high))) {
        return false;
    }
    const glm::ivec2 first = cellOf(low);
    const glm::ivec2 last = cellOf(high);
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const auto isFirstMet = [&](int building) {
                return glm::max(first, m_firstCell[building]) == glm::ivec2(column, row);
            };
            if (std::ranges::any_of(m_cells[row * cellsOnASide + column], [&](int building) {
                    return isFirstMet(building) && visit(building);
                })) {
                return true;
            }
        }
    }
    return false;
}

template <class Visit>
bool BuildingSet::anyHit(glm::vec3 from, glm::vec3 to, IntactParts intact, Visit visit) const {
    const Segment segment(from, to);
    return anyBuildingIn(glm::min(from, to), glm::max(from, to), [&](int number) {
        if (!segment.mayCross(m_bounds[number])) {
            return false;
        }
        const BuildingInstance& building = m_instances[number];
        const Segment local(building.toLocal(from), building.toLocal(to));
        const float top = std::max(local.from.y, local.to.y);
        PartNumber part = building.firstPart;
        for (const Collider& collider : building.structure->colliders) {
            // Most parts are in storeys above the segment, so height is tested first.
            const bool mayHit = collider.bounds().low.y <= top &&
                                local.mayCross(collider.bounds()) && intact.has(part);
            const std::optional<float> share = mayHit ? collider.firstHit(local) : std::nullopt;
            if (share && visit(PartHit{part, *share})) {
                return true;
            }
            ++part;
        }
        return false;
    });
}

PartHit BuildingSet::firstHit(glm::vec3 from, glm::vec3 to, IntactParts intact) const {
    PartHit first;
    anyHit(from, to, intact, [&](PartHit hit) {
        first = first.part == noPart || hit.share < first.share ? hit : first;
        return false;
    });
    return first;
}

bool BuildingSet::hides(glm::vec3 from, glm::vec3 to, IntactParts intact,
                        PartNumber& lastBlocker) const {
    if (lastBlocker != noPart && colliderOf(lastBlocker)
                                     .firstHit({buildingOf(lastBlocker).toLocal(from),
                                                buildingOf(lastBlocker).toLocal(to)})) {
        return true;
    }
    return anyHit(from, to, intact, [&](PartHit hit) {
        lastBlocker = hit.part;
        return true;
    });
}

std::vector<PartHit> BuildingSet::partsNear(glm::vec3 point, float reach,
                                            IntactParts intact) const {
    std::vector<PartHit> near;
    anyBuildingIn(point - reach, point + reach, [&](int number) {
        const BuildingInstance& building = m_instances[number];
        PartNumber part = building.firstPart;
        for (const Collider& collider : building.structure->colliders) {
            const float distance = collider.distanceTo(building.toLocal(point));
            if (distance < reach && intact.has(part)) {
                near.push_back({part, distance / reach});
            }
            ++part;
        }
        return false;
    });
    return near;
}

std::optional<float> BuildingSet::roofAlong(glm::vec2 from, glm::vec2 to, float radius,
                                            IntactParts intact) const {
    const glm::vec2 low = glm::min(from, to) - radius;
    const glm::vec2 high = glm::max(from, to) + radius;
    std::optional<float> roof;
    anyBuildingIn({low.x, m_all.low.y, low.y}, {high.x, m_all.high.y, high.y}, [&](int number) {
        const BuildingInstance& building = m_instances[number];
        const Segment way(building.toLocal({from.x, building.y, from.y}),
                          building.toLocal({to.x, building.y, to.y}));
        PartNumber part = building.firstPart;
        for (const Collider& collider : building.structure->colliders) {
            Bounds plan = collider.bounds();
            const float top = building.y + plan.high.y;
            plan.low = glm::vec3(plan.low.x, 0, plan.low.z) - radius;
            plan.high = glm::vec3(plan.high.x, 0, plan.high.z) + radius;
            if (intact.has(part++) && !collider.isEmpty() && way.mayCross(plan)) {
                roof = std::max(roof.value_or(top), top);
            }
        }
        return false;
    });
    return roof;
}

Obstacles BuildingSet::obstacles(IntactParts intact) const {
    Obstacles all;
    for (PartNumber part = 0; part < std::ssize(m_whole); ++part) {
        if (!intact.has(part)) {
            continue;
        }
        const BuildingInstance& building = buildingOf(part);
        for (const auto& [a, b, c] : building.structure->obstacles[part - building.firstPart]) {
            all.push_back(
                {building.axes.toWorld(a), building.axes.toWorld(b), building.axes.toWorld(c)});
        }
    }
    return all;
}

Obstacles BuildingSet::floors() const {
    Obstacles all;
    for (PartNumber part = 0; part < std::ssize(m_whole); ++part) {
        const BuildingInstance& building = buildingOf(part);
        if (building.structure->blocksMovement(part - building.firstPart)) {
            const Bounds& box = colliderOf(part).bounds();
            const glm::vec2 low = building.axes.toWorld({box.low.x, box.low.z});
            const glm::vec2 high = building.axes.toWorld({box.high.x, box.high.z});
            all.push_back({low, high, building.axes.toWorld({box.low.x, box.high.z})});
            all.push_back({low, high, building.axes.toWorld({box.high.x, box.low.z})});
        }
    }
    return all;
}

} // namespace sandtable
