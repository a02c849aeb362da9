#include "model/environment/scenery_layout.h"

#include "model/core/hash_rng.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "model/geometry/axes.h"
#include "model/geometry/heading.h"

#include <map>
#include <set>

namespace sandtable {
namespace {

/// How far beyond the terrain its surroundings are filled, as a share of its side.
constexpr float reachOfSurroundings = 1.1F;

/// The height at which a model stands so that no side of its base is in the air.
float footingOf(const SceneryModel& model, float size, const Landscape& land, glm::vec2 point) {
    const glm::vec3 normal = land.normalAt(point);
    const float radius = glm::length(onGround(model.base.size())) * size / 2;
    return land.heightAt(point) -
           0.7F * radius * glm::length(onGround(normal)) / std::max(0.3F, normal.y);
}

/// For each row of a grid, the first and the last column of some runs of cells.
using CellRuns = std::map<int, std::set<std::pair<int, int>>>;

/// Visits each cell once, however many runs hold it, until `visit` returns false.
template <class Visit> void forEachCell(const CellRuns& rows, Visit visit) {
    for (const auto& [row, runs] : rows) {
        int column = std::numeric_limits<int>::min();
        for (const auto& [first, last] : runs) {
            for (column = std::max(column, first); column <= last; ++column) {
                if (!visit(glm::ivec2(column, row))) {
                    return;
                }
            }
        }
    }
}

/// Tries one random spot in each cell of a grid, so that painting in one place moves nothing in
/// another.
class Scatterer {
public:
    Scatterer(const Scatter& scatter, const ScatterSite& site)
        : m_scatter(scatter), m_site(site), m_ground(site.land.terrain()),
          m_mask(scatter.mask->value()), m_outline(controlPointsOf(scatter)),
          m_spacing(10 / std::sqrt(static_cast<float>(*scatter.density))) {
        m_outline.resize(m_outline.size() < 3 ? 0 : m_outline.size());
    }

    /// The cells that may be covered: for each row, runs of columns that may overlap. There are
    /// none if they would be too many to try.
    [[nodiscard]] std::optional<CellRuns> cellsToTry() const {
        constexpr double mostCells = 30.0 * limits::scatterItems;
        CellRuns runs;
        double count = 0;
        for (const Bounds& area : areas()) {
            const glm::ivec2 first = glm::floor(glm::vec2(area.low) / m_spacing);
            const glm::ivec2 last = glm::floor(glm::vec2(area.high) / m_spacing);
            count += (last.x - first.x + 1.0) * (last.y - first.y + 1.0);
            if (count > mostCells) {
                return std::nullopt;
            }
            for (int row = first.y; row <= last.y; ++row) {
                runs[row].emplace(first.x, last.x);
            }
        }
        return runs;
    }

    [[nodiscard]] HashRng rngOf(glm::ivec2 cell) const {
        return HashRng(*m_scatter.seed).with(cell.x).with(cell.y);
    }

    /// Returns the cell's spot, if something stands there.
    [[nodiscard]] std::optional<glm::vec2> spotIn(glm::ivec2 cell) const {
        const HashRng rng = rngOf(cell);
        const glm::vec2 point =
            (glm::vec2(cell) + glm::vec2(rng.with(0).uniform(), rng.with(1).uniform())) * m_spacing;
        return rng.with(2).uniform() < coverageAt(point) && isFit(point) ? std::optional(point)
                                                                         : std::nullopt;
    }

private:
    /// Rectangles, as x and y, round all that may be covered.
    [[nodiscard]] std::vector<Bounds> areas() const {
        std::vector<Bounds> areas;
        if (!m_outline.empty()) {
            Bounds& area = areas.emplace_back();
            std::ranges::for_each(m_outline, [&](glm::vec2 corner) { area.add({corner, 0}); });
        }
        if (*m_scatter.fill != ScatterFill::None) {
            const float half =
                m_ground.size() *
                (*m_scatter.fill == ScatterFill::Terrain ? 0.5F : 0.5F + reachOfSurroundings);
            areas.push_back({glm::vec3(-half), glm::vec3(half)});
        }
        for (const Bounds& tile : m_mask.changedTiles()) {
            areas.push_back(
                {(tile.low - 0.5F) * m_ground.size(), (tile.high - 0.5F) * m_ground.size()});
        }
        return areas;
    }

    [[nodiscard]] float coverageAt(glm::vec2 point) const {
        const float outside = glm::distance(point, m_ground.clamp(point));
        const bool isFilled =
            *m_scatter.fill == (outside > 0 ? ScatterFill::Surroundings : ScatterFill::Terrain);
        float share =
            !isFilled
                ? 0
                : 1 - glm::smoothstep(0.6F, 1.0F, outside / m_ground.size() / reachOfSurroundings);
        if (isFilled && outside > 0) {
            share *= glm::smoothstep(0.0F, 0.08F * m_ground.size(), outside);
        }
        if (!m_outline.empty()) {
            share = std::max(
                share, glm::smoothstep(0.0F, m_spacing, -distanceToPolygon(m_outline, point)));
        }
        if (const auto clumping = static_cast<float>(*m_scatter.clumping);
            clumping > 0 && share > 0) {
            const glm::vec2 place = point / (14 * m_spacing);
            const float noise =
                0.7F * valueNoise(place, *m_scatter.seed) + 0.3F * valueNoise(place * 2.7F, 0);
            share *= glm::smoothstep(-0.06F, 0.06F, noise - glm::mix(0.15F, 0.85F, clumping));
        }
        return share + (outside > 0 ? 0 : m_mask.sample(m_ground.uvOf(point)));
    }

    [[nodiscard]] bool isFit(glm::vec2 point) const {
        const Landscape& land = m_site.land;
        const glm::vec3 normal = land.normalAt(point);
        const double slope = headingOf({glm::length(onGround(normal)), normal.y});
        const auto isOnRoad = [&](const Layer& mask) {
            return mask.sample(m_ground.uvOf(land.sourceOf(point))) *
                       (1 - land.remotenessOf(point)) >
                   0.1F;
        };
        const auto isIndoors = [&](const Footprint& plot) {
            const glm::vec2 local = Axes{plot.centre, plot.forward}.toLocal(point);
            return glm::all(glm::lessThan(glm::abs(local), plot.half + 0.5F));
        };
        return slope >= *m_scatter.slopeFrom && slope <= *m_scatter.slopeTo &&
               (!m_ground.hasWater() || land.waterDepthAt(point) < -0.05F) &&
               std::ranges::none_of(m_site.roads, isOnRoad) &&
               std::ranges::none_of(m_site.buildings, isIndoors);
    }

    const Scatter& m_scatter;
    const ScatterSite& m_site;
    const Heightfield& m_ground;
    Layer m_mask;
    std::vector<glm::vec2> m_outline;
    float m_spacing;
};

} // namespace

Result<std::vector<SceneryGroup>> layOutScatter(const Scatter& scatter,
                                                const std::vector<SceneryModel>& models,
                                                const ScatterSite& site) {

    std::vector<float> weightsSoFar;
    for (const ScatterItem* item : scatter.all<ScatterItem>()) {
        weightsSoFar.push_back(static_cast<float>(*item->weight) +
                               (weightsSoFar.empty() ? 0 : weightsSoFar.back()));
    }
    if (weightsSoFar.empty() || weightsSoFar.back() == 0) {
        return {};
    }
    const Scatterer scatterer(scatter, site);
    const std::optional<CellRuns> cells = scatterer.cellsToTry();
    if (!cells) {
        return failure(Text::tr("its area has room for over 30 times the limit of %1 items in a "
                                "scatter, so it is left out; lower its density")
                           .arg(limits::scatterItems));
    }
    std::vector<std::vector<SceneryItem>> items(models.size());
    int count = 0;
    forEachCell(*cells, [&](glm::ivec2 cell) {
        if (const std::optional<glm::vec2> spot = scatterer.spotIn(cell)) {
            const HashRng rng = scatterer.rngOf(cell);
            const auto kind = std::ranges::lower_bound(weightsSoFar, (1 - rng.with(3).uniform()) *
                                                                         weightsSoFar.back()) -
                              weightsSoFar.begin();
            const auto size = static_cast<float>(
                glm::mix(*scatter.sizeFrom, *scatter.sizeTo, rng.with(4).uniform()));
            items[kind].push_back(
                {.position = {spot->x, footingOf(models[kind], size, site.land, *spot), spot->y},
                 .heading = 180 * rng.with(5).signedUniform(),
                 .size = size,
                 .squash = 1 + 0.12F * rng.with(6).signedUniform(),
                 .shade = 1 - 0.22F * rng.with(7).uniform()});
            ++count;
        }
        return count <= limits::scatterItems;
    });
    if (count > limits::scatterItems) {
        return failure(Text::tr("it would pass the limit of %1 items in a scatter, so it is left "
                                "out; lower its density")
                           .arg(limits::scatterItems));
    }
    std::vector<SceneryGroup> groups;
    for (std::size_t kind = 0; kind < models.size(); ++kind) {
        groups.emplace_back(scatter.id, scatter, models[kind], std::move(items[kind]));
    }
    return groups;
}

SceneryGroup layOutProp(const Prop& prop, const SceneryModel& model, const Landscape& land) {
    const auto size = static_cast<float>(*prop.scale);
    const SceneryItem item{
        {static_cast<float>(*prop.x),
         footingOf(model, size, land, prop.point()) + static_cast<float>(*prop.lift),
         static_cast<float>(*prop.z)},
        static_cast<float>(*prop.heading),
        size};
    return {prop.id, prop, model, {item}};
}

SceneryGroup layOutFence(const Fence& fence, const SceneryModel& model, const Landscape& land) {
    constexpr float mostSections = 10'000;
    const Bounds& bounds = model.bakedSkin->bounds;
    const bool runsAlongX = bounds.size().x > bounds.size().z;
    const float ownLength =
        std::max(0.01F, std::max(bounds.size().x, bounds.size().z) * model.scale);
    const auto scale = static_cast<float>(*fence.scale);
    const std::vector<glm::vec2> corners = controlPointsOf(fence);
    std::vector<SceneryItem> items;
    for (std::size_t end = 1; end < corners.size(); ++end) {
        const glm::vec2 span = corners[end] - corners[end - 1];
        const float count =
            std::clamp(std::round(glm::length(span) / ownLength / scale), 1.0F, mostSections);
        const glm::vec2 step = span / count;
        const float heading = headingOf(span) - (runsAlongX ? 90.0F : 0.0F);
        for (int section = 0; section < static_cast<int>(count) && span != glm::vec2(0);
             ++section) {
            const glm::vec2 from = corners[end - 1] + step * static_cast<float>(section);
            const glm::vec2 heights(land.heightAt(from), land.heightAt(from + step));
            const float rise = (heights.y - heights.x) / glm::length(step);
            const float size = glm::length(glm::vec3(step, heights.y - heights.x)) / ownLength;
            const glm::vec2 origin = Axes{from + step / 2.0F, directionOf(heading)}.toWorld(
                -onGround(bounds.centre()) * model.scale * size);
            items.push_back({{origin.x, (heights.x + heights.y) / 2, origin.y},
                             heading,
                             size,
                             scale / size,
                             runsAlongX ? glm::vec2(rise, 0) : glm::vec2(0, rise),
                             1 - 0.1F * HashRng(items.size()).uniform()});
        }
    }
    return {fence.id, fence, model, std::move(items)};
}

} // namespace sandtable
