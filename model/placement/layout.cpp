#include "model/placement/layout.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/geometry/heading.h"
#include "model/placement/scatter.h"

#include <glm/common.hpp>

#include <bit>
#include <numeric>

namespace sandtable {
namespace {

using Style = PlacementStyle;
using Points = std::vector<glm::vec2>;

class Layout {
public:
    Layout(const Placement& placement, const LayoutConstraints& site)
        : m_army(placement), m_site(site), m_axes(axesOf(placement)), m_count(*placement.count),
          m_gap(site.widestBody + 0.002F), // The margin covers rounding.
          m_pitch(std::max(m_gap, static_cast<float>(*placement.spacing))) {}

    [[nodiscard]] Points positions() const {
        switch (*m_army.style) {
        case Style::RectRandom:
        case Style::DensityMap: return inRectangle();
        case Style::LineStraight: return inLine();
        case Style::Circle: return *m_army.filled ? inDisc() : inRing();
        case Style::Grid: return inGrid();
        case Style::Wedge: return inWedge();
        case Style::Paint: return painted();
        case Style::Garrison: break;
        }
        return {};
    }

private:
    /// Returns random points in a box in the army's axes, wherever `isInside` accepts them.
    template <class Predicate>
    [[nodiscard]] Points scattered(glm::vec2 half, Predicate isInside) const {
        const Heightfield& ground = m_site.flowFields.ground;
        // Only the part of the box that the terrain reaches is tried.
        Bounds reach;
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
            reach.add({m_axes.toLocal(corner * ground.halfSize()), 0});
        }
        const glm::vec2 low = glm::clamp(glm::vec2(reach.low), -half, half);
        const glm::vec2 high = glm::clamp(glm::vec2(reach.high), -half, half);
        const auto local = [&](glm::vec2 point) { return glm::min(point + low, high); };
        Points points =
            scatter(high - low, m_count, m_gap, HashRng(*m_army.seed), [&](glm::vec2 point) {
                const glm::vec2 world = m_axes.toWorld(local(point));
                return ground.clamp(world) == world && m_site.flowFields.navGrid.allows(world) &&
                       isInside(local(point));
            });
        std::ranges::transform(points, points.begin(),
                               [&](glm::vec2 point) { return m_axes.toWorld(local(point)); });
        return points;
    }

    [[nodiscard]] Points inRectangle() const {
        const glm::vec2 half(*m_army.width / 2, *m_army.depth / 2);
        const Heightmap* map = *m_army.style == Style::DensityMap ? m_site.density : nullptr;
        const float brightest = map ? std::ranges::max(map->levels) : 1;
        return scattered(half, [&](glm::vec2 point) {
            const glm::vec2 uv =
                glm::clamp(point / glm::max(2.0F * half, 1e-6F) + 0.5F, 0.0F, 1.0F);
            const HashRng rng = HashRng(*m_army.seed).with(std::bit_cast<std::uint64_t>(point));
            return !map || rng.uniform() * brightest < map->levelAt(uv);
        });
    }

    [[nodiscard]] Points inDisc() const {
        const auto radius = static_cast<float>(*m_army.radius);
        return scattered(glm::vec2(radius), [&](glm::vec2 point) {
            return squaredLength(point) <= radius * radius &&
                   2 * std::abs(headingOf(point)) <= *m_army.arc;
        });
    }

    [[nodiscard]] Points inLine() const {
        const int files = filesOf(m_army);
        const glm::vec2 back = rankStep(m_army) * (m_pitch / static_cast<float>(*m_army.spacing));
        Points points(m_count);
        for (int place = 0; place < m_count; ++place) {
            const int file = place % files;
            const int rank = place / files;
            points[place] =
                glm::vec2(*m_army.x + *m_army.stepX * file, *m_army.z + *m_army.stepZ * file) +
                back * static_cast<float>(rank);
        }
        return points;
    }

    /// Spaces the units evenly: a whole ring from +Z towards +X, and an arc from end to end.
    [[nodiscard]] Points inRing() const {
        const bool isWhole = *m_army.arc == 360;
        const auto radius = static_cast<float>(*m_army.radius);
        const float halfGap = m_gap / 2;
        // `least` is the angle that one unit takes up. An arc's ends must be at least that far
        // apart.
        const double least =
            radius > halfGap
                ? 2 * headingOf({halfGap, std::sqrt(radius * radius - halfGap * halfGap)})
                : 360;
        const double span = isWhole ? 360 : std::min(*m_army.arc, 360 - least);
        const int count = static_cast<int>(
            std::min<double>(m_count, std::floor(span / least) + (isWhole ? 0 : 1)));
        Points points(count);
        for (int place = 0; place < count; ++place) {
            const double angle =
                isWhole ? span * place / count
                        : *m_army.heading + span * (count == 1 ? 0 : place / (count - 1.0) - 0.5);
            points[place] = m_axes.origin + directionOf(static_cast<float>(angle)) * radius;
        }
        return points;
    }

    /// A rank that is not full is centred.
    void addRank(Points& points, int width, float ahead) const {
        const int count = std::min(width, m_count - static_cast<int>(points.size()));
        for (int file = 0; file < count; ++file) {
            points.push_back(
                m_axes.toWorld({m_pitch * static_cast<float>(2 * file - count + 1) / 2, ahead}));
        }
    }

    [[nodiscard]] Points inGrid() const {
        Points points;
        for (int rank = 0, ranks = ranksOf(m_army); rank < ranks; ++rank) {
            addRank(points, filesOf(m_army),
                    m_pitch * static_cast<float>(ranks - 1 - 2 * rank) / 2);
        }
        return points;
    }

    [[nodiscard]] Points inWedge() const {
        Points points;
        // A last rank that is not full may stand right behind the one before, so it keeps a whole
        // pitch.
        for (int rank = 0; std::ssize(points) < m_count; ++rank) {
            const bool isFull = std::ssize(points) + rank < m_count;
            addRank(points, rank + 1,
                    -m_pitch * (static_cast<float>(rank) * wedgeRankDepth +
                                (isFull ? 0 : 1 - wedgeRankDepth)));
        }
        return points;
    }

    /// Drops spots that overlap, since the units may have grown after they were painted.
    [[nodiscard]] Points painted() const {
        const Points spots = m_army.painted->value().all();
        Bounds bounds;
        std::ranges::for_each(spots, [&](glm::vec2 spot) { bounds.add({spot, 0}); });
        SpacedPoints spaced(bounds.size(), static_cast<int>(spots.size()), m_site.widestBody);
        Points points;
        for (const glm::vec2 spot : spots) {
            if (spaced.addIfClear(spot - glm::vec2(bounds.low))) {
                points.push_back(m_axes.toWorld(spot));
            }
        }
        return points;
    }

    const Placement& m_army;
    const LayoutConstraints& m_site;
    Axes m_axes;
    int m_count;
    float m_gap;
    float m_pitch;
};

Diagnostic shortfallOf(const Placement& placement, std::size_t placed) {
    const bool isRandom =
        *placement.style == Style::RectRandom || *placement.style == Style::DensityMap;
    const QString fit = QString::number(placed);
    return warningAt(
        placement.id, *placement.style == Style::Paint ? "painted" : "count",
        Text::tr("only %1 of its %2 units fit, clear of each other and on ground that they may "
                 "stand on; enlarge or move it, or lower the count")
            .arg(fit, QString::number(countOf(placement))),
        isRandom && placed > 0 ? std::optional(Fix{Text::tr("Use %1").arg(fit), fit})
                               : std::nullopt);
}

/// Returns why a placement's units do not fit, if the cause is its shape's position or size.
std::optional<Diagnostic> faultOfShape(const Placement& placement, const Heightfield& ground) {
    const Bounds box = boundsOnGround(placement);
    const glm::vec3 nearest = glm::clamp(glm::vec3(0), box.low, box.high);
    if (std::max(std::abs(nearest.x), std::abs(nearest.z)) > ground.halfSize()) {
        return warningAt(placement.id, std::abs(nearest.x) > ground.halfSize() ? "x" : "z",
                         Text::tr("it lies off the terrain, which reaches %1 m from the origin, so "
                                  "it has no units; move it, or enlarge the terrain")
                             .arg(ground.halfSize()));
    }
    for (const QString key : {"width", "depth", "radius"}) {
        const Field& size = *placement.type().field(key);
        if (*placement.style != Style::Grid && size.appliesTo(placement) &&
            size.get(placement) == FieldValue(0.0)) {
            return warningAt(placement.id, key,
                             Text::tr("a size of 0 leaves its units no room; enlarge it"),
                             Fix{Text::tr("Reset")});
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Spot> layOut(const Placement& placement, const LayoutConstraints& site,
                         Diagnostics& problems) {
    const glm::vec2 middle = middleOf(placement);
    std::vector<Spot> spots;
    for (const glm::vec2 position : Layout(placement, site).positions()) {
        const glm::vec2 outward = position - middle;
        const float heading =
            *placement.facing == Facing::Heading || outward == glm::vec2(0)
                ? wrapDegrees(static_cast<float>(*placement.heading))
                : headingOf(*placement.facing == Facing::Outward ? outward : -outward);
        if (site.flowFields.ground.clamp(position) == position &&
            site.flowFields.navGrid.allows(position)) {
            spots.push_back({position, heading});
        }
    }
    if (std::ssize(spots) < countOf(placement)) {
        const std::optional<Diagnostic> fault = faultOfShape(placement, site.flowFields.ground);
        problems.push_back(fault ? *fault : shortfallOf(placement, spots.size()));
    }
    return spots;
}

std::size_t componentAt(int place, const std::vector<double>& weights) {
    const double turns = place * (std::numbers::phi - 1) + 0.5;
    double pick = (turns - std::floor(turns)) * std::reduce(weights.begin(), weights.end());
    std::size_t component = 0;
    while (component + 1 < weights.size() && (pick -= weights[component]) >= 0) {
        ++component;
    }
    return component;
}

} // namespace sandtable
