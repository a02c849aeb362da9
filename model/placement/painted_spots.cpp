#include "model/placement/painted_spots.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/geometry/heading.h"
#include "model/placement/scatter.h"

#include <glm/common.hpp>

#include <QtEndian>
#include <map>

namespace sandtable {

PaintedSpots::PaintedSpots() {
    m_rows.fill(std::make_shared<const Row>());
}

glm::ivec2 PaintedSpots::placeOf(glm::vec2 point) {
    constexpr float patchMetres = 8;
    return glm::floor(point / patchMetres);
}

const PaintedSpots::Patch& PaintedSpots::patchAt(glm::ivec2 place) const {
    static const Patch empty;
    const std::shared_ptr<const Patch>& patch =
        (*m_rows[place.y & (side - 1)])[place.x & (side - 1)];
    return patch ? *patch : empty;
}

void PaintedSpots::setPatch(glm::ivec2 place, Patch patch) {
    m_count += static_cast<int>(patch.size()) - static_cast<int>(patchAt(place).size());
    auto row = std::make_shared<Row>(*m_rows[place.y & (side - 1)]);
    (*row)[place.x & (side - 1)] = std::make_shared<const Patch>(std::move(patch));
    m_rows[place.y & (side - 1)] = std::move(row);
}

template <class Visit>
void PaintedSpots::forEachPlaceNear(glm::vec2 centre, float radius, Visit visit) const {
    const glm::ivec2 low = placeOf(centre - radius);
    const glm::ivec2 high = glm::min(placeOf(centre + radius), low + side - 1);
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            visit(glm::ivec2(x, y));
        }
    }
}

std::vector<glm::vec2> PaintedSpots::all() const {
    std::vector<glm::vec2> spots;
    for (int index = 0; index < side * side; ++index) {
        const Patch& patch = patchAt({index % side, index / side});
        spots.insert(spots.end(), patch.begin(), patch.end());
    }
    return spots;
}

void PaintedSpots::add(const std::vector<glm::vec2>& spots) {
    std::map<std::pair<int, int>, Patch> grown;
    for (const glm::vec2 spot : spots) {
        const glm::ivec2 place = placeOf(spot) & (side - 1);
        grown.try_emplace({place.x, place.y}, patchAt(place)).first->second.push_back(spot);
    }
    for (auto& [place, patch] : grown) {
        setPatch({place.first, place.second}, std::move(patch));
    }
}

void PaintedSpots::fill(glm::vec2 centre, float radius, float density, float spacing, HashRng rng,
                        const std::function<bool(glm::vec2)>& allows) {
    // Keeping spots as far apart as the density allows stops them from piling up where dabs
    // overlap.
    const float gap = std::max(spacing, 0.6F / std::sqrt(density));
    const float reach = radius + gap;
    int wanted = static_cast<int>(
        std::min<float>(std::ceil(density * 3.14F * radius * radius), limits::units));
    SpacedPoints spaced(glm::vec2(2 * reach), wanted, gap);
    forEachPlaceNear(centre, reach, [&](glm::ivec2 place) {
        for (const glm::vec2 spot : patchAt(place)) {
            if (const float distance2 = squaredLength(spot - centre); distance2 < reach * reach) {
                spaced.add(spot - centre + reach);
                wanted -= distance2 < radius * radius ? 1 : 0;
            }
        }
    });
    wanted = std::min(wanted, limits::units - m_count);
    std::vector<glm::vec2> added;
    for (int attempt = 0; attempt < 4 * wanted && std::ssize(added) < wanted; ++attempt) {
        const HashRng attemptRng = rng.with(attempt);
        const glm::vec2 offset = directionOf(360 * attemptRng.with(0).uniform()) * radius *
                                 std::sqrt(attemptRng.with(1).uniform());
        if (allows(centre + offset) && spaced.addIfClear(offset + reach)) {
            added.push_back(centre + offset);
        }
    }
    add(added);
}

void PaintedSpots::erase(glm::vec2 centre, float radius) {
    forEachPlaceNear(centre, radius, [&](glm::ivec2 place) {
        Patch patch = patchAt(place);
        if (std::erase_if(patch, [&](glm::vec2 spot) {
                return squaredLength(spot - centre) < radius * radius;
            }) > 0) {
            setPatch(place, std::move(patch));
        }
    });
}

PaintedSpots PaintedSpots::scaled(float factor) const {
    std::vector<glm::vec2> spots = all();
    for (glm::vec2& spot : spots) {
        spot = glm::clamp(spot * factor, -100'000.0F, 100'000.0F);
    }
    PaintedSpots spread;
    spread.add(spots);
    return spread;
}

QByteArray PaintedSpots::bytes() const {
    const std::vector<glm::vec2> spots = all();
    QByteArray bytes(std::ssize(spots) * 8, '\0');
    if (!spots.empty()) {
        qToLittleEndian<float>(spots.data(), 2 * std::ssize(spots), bytes.data());
    }
    return "spot" + bytes;
}

Result<PaintedSpots> PaintedSpots::fromBytes(const QByteArray& bytes) {
    constexpr qsizetype headBytes = 4;
    std::vector<glm::vec2> spots(bytes.startsWith("spot") ? (bytes.size() - headBytes) / 8 : 0);
    if (!spots.empty()) {
        qFromLittleEndian<float>(bytes.data() + headBytes, 2 * std::ssize(spots), spots.data());
    }
    if (bytes.size() != headBytes + 8 * std::ssize(spots) || std::ssize(spots) > limits::units ||
        !std::ranges::all_of(spots, [](glm::vec2 spot) { return squaredLength(spot) < 1e12F; })) {
        return damagedBulk();
    }
    PaintedSpots painted;
    painted.add(spots);
    return painted;
}

bool PaintedSpots::equals(const BulkData& other) const {
    const auto* painted = dynamic_cast<const PaintedSpots*>(&other);
    return painted && painted->m_count == m_count &&
           (painted->m_rows == m_rows || painted->all() == all());
}

} // namespace sandtable
