#include "model/simulation/town.h"

namespace sandtable {

glm::vec3 House::toWorld(glm::vec3 own) const {
    const glm::vec2 point = axes.toWorld({own.x, own.z});
    return {point.x, own.y + y, point.y};
}

glm::vec3 House::toOwn(glm::vec3 point) const {
    const glm::vec2 own = axes.toLocal({point.x, point.z});
    return {own.x, point.y - y, own.y};
}

Bounds House::bounds() const {
    Bounds all;
    for (const glm::vec3 corner : plan->bounds.corners()) {
        all.add(toWorld(corner));
    }
    return all;
}

Plot House::plot() const {
    const glm::vec3 centre = plan->bounds.centre();
    const glm::vec3 half = plan->bounds.size() / 2.0F;
    return {axes.toWorld({centre.x, centre.z}), axes.forward, {half.x, half.z}};
}

Town::Town(std::vector<House> houses) : m_houses(std::move(houses)) {
    if (isEmpty()) {
        return;
    }
    for (int number = 0; number < std::ssize(m_houses); ++number) {
        House& house = m_houses[number];
        house.firstPart = static_cast<PartNumber>(m_whole.size());
        for (const Member& member : house.plan->members()) {
            m_whole.push_back({member.part() ? static_cast<float>(*member.part()->health) : 0});
            m_houseOfPart.push_back(number);
        }
        m_all.add(m_bounds.emplace_back(house.bounds()));
    }
    constexpr float finest = 12; // Metres.
    m_cellsPerMetre =
        1.0F / glm::max(glm::vec2(m_all.size().x, m_all.size().z) / float{cellsOnASide}, finest);
    m_cells.resize(std::size_t{cellsOnASide} * cellsOnASide);
    for (int number = 0; number < std::ssize(m_houses); ++number) {
        const glm::ivec2 first = m_firstCell.emplace_back(cellOf(m_bounds[number].low));
        const glm::ivec2 last = cellOf(m_bounds[number].high);
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                m_cells[row * cellsOnASide + column].push_back(number);
            }
        }
    }
}

const House* Town::find(RecordId building) const {
    const auto found = std::ranges::find(m_houses, building, &House::building);
    return found == m_houses.end() ? nullptr : &*found;
}

const Member& Town::memberOf(PartNumber part) const {
    return houseOf(part).plan->members()[part - houseOf(part).firstPart];
}

const Cover& Town::coverOf(PartNumber part) const {
    return houseOf(part).plan->covers[part - houseOf(part).firstPart];
}

glm::vec3 Town::markOf(PartNumber part) const {
    const Cover& cover = coverOf(part);
    return houseOf(part).toWorld(cover.isEmpty() ? memberOf(part).matrix[3] : cover.mark());
}

glm::ivec2 Town::cellOf(glm::vec3 point) const {
    const glm::vec2 offset(point.x - m_all.low.x, point.z - m_all.low.z);
    return glm::clamp(offset * m_cellsPerMetre, 0.0F, float{cellsOnASide - 1});
}

template <class Visit> bool Town::anyHouseIn(glm::vec3 low, glm::vec3 high, Visit visit) const {
    if (glm::any(glm::lessThan(high, m_all.low)) || glm::any(glm::greaterThan(low, m_all.high))) {
        return false;
    }
    const glm::ivec2 first = cellOf(low);
    const glm::ivec2 last = cellOf(high);
    for (int row = first.y; row <= last.y; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const auto isFirstMet = [&](int house) {
                return glm::max(first, m_firstCell[house]) == glm::ivec2(column, row);
            };
            if (std::ranges::any_of(m_cells[row * cellsOnASide + column],
                                    [&](int house) { return isFirstMet(house) && visit(house); })) {
                return true;
            }
        }
    }
    return false;
}

template <class Visit>
bool Town::anyHit(glm::vec3 from, glm::vec3 to, Standing standing, Visit visit) const {
    const Segment segment(from, to);
    return anyHouseIn(glm::min(from, to), glm::max(from, to), [&](int number) {
        if (!segment.mayCross(m_bounds[number])) {
            return false;
        }
        const House& house = m_houses[number];
        const Segment own(house.toOwn(from), house.toOwn(to));
        const float top = std::max(own.from.y, own.to.y);
        PartNumber part = house.firstPart;
        for (const Cover& cover : house.plan->covers) {
            // Most parts are in storeys above it.
            const bool mayHit =
                cover.bounds().low.y <= top && own.mayCross(cover.bounds()) && standing.has(part);
            const std::optional<float> share = mayHit ? cover.firstHit(own) : std::nullopt;
            if (share && visit(PartHit{part, *share})) {
                return true;
            }
            ++part;
        }
        return false;
    });
}

PartHit Town::firstHit(glm::vec3 from, glm::vec3 to, Standing standing) const {
    PartHit first;
    anyHit(from, to, standing, [&](PartHit hit) {
        first = first.part == noPart || hit.share < first.share ? hit : first;
        return false;
    });
    return first;
}

bool Town::hides(glm::vec3 from, glm::vec3 to, Standing standing, PartNumber& suspect) const {
    if (suspect != noPart &&
        coverOf(suspect).firstHit({houseOf(suspect).toOwn(from), houseOf(suspect).toOwn(to)})) {
        return true;
    }
    return anyHit(from, to, standing, [&](PartHit hit) {
        suspect = hit.part;
        return true;
    });
}

std::vector<PartHit> Town::partsNear(glm::vec3 point, float reach, Standing standing) const {
    std::vector<PartHit> near;
    anyHouseIn(point - reach, point + reach, [&](int number) {
        const House& house = m_houses[number];
        PartNumber part = house.firstPart;
        for (const Cover& cover : house.plan->covers) {
            const float distance = cover.distanceTo(house.toOwn(point));
            if (distance < reach && standing.has(part)) {
                near.push_back({part, distance / reach});
            }
            ++part;
        }
        return false;
    });
    return near;
}

Obstacles Town::obstacles(Standing standing) const {
    Obstacles all;
    for (PartNumber part = 0; part < std::ssize(m_whole); ++part) {
        if (!standing.has(part)) {
            continue;
        }
        const House& house = houseOf(part);
        for (const auto& [a, b, c] : house.plan->obstacles[part - house.firstPart]) {
            all.push_back({house.axes.toWorld(a), house.axes.toWorld(b), house.axes.toWorld(c)});
        }
    }
    return all;
}

Obstacles Town::floors() const {
    Obstacles all;
    for (PartNumber part = 0; part < std::ssize(m_whole); ++part) {
        const House& house = houseOf(part);
        if (house.plan->barsTheWay(part - house.firstPart)) {
            const Bounds& box = coverOf(part).bounds();
            const glm::vec2 low = house.axes.toWorld({box.low.x, box.low.z});
            const glm::vec2 high = house.axes.toWorld({box.high.x, box.high.z});
            all.push_back({low, high, house.axes.toWorld({box.low.x, box.high.z})});
            all.push_back({low, high, house.axes.toWorld({box.high.x, box.low.z})});
        }
    }
    return all;
}

} // namespace sandtable
