#include "viewport/scene/ground_chunks.h"

#include "model/core/color.h"
#include "model/geometry/heading.h"
#include "model/terrain/ground_color.h"
#include "viewport/scene/view_metrics.h"

namespace sandtable::viewport {
namespace {

constexpr int chunkSpans = GroundChunk::spans;

/// The indices of the vertices round a chunk's edge, ending with the first again.
std::vector<std::uint32_t> rimOfChunk() {
    std::vector<std::uint32_t> rim{0};
    for (const int stride : {1, chunkSpans + 1, -1, -chunkSpans - 1}) {
        for (int step = 0; step < chunkSpans; ++step) {
            rim.push_back(rim.back() + stride);
        }
    }
    return rim;
}

GroundVertex groundVertexAt(const Landscape& land, glm::vec2 point, float span) {
    const Heightfield& terrain = land.terrain();
    const bool isInside = point == terrain.clamp(point);
    const glm::vec3 position(point.x, land.heightAt(point), point.y);
    // Where the chunk is coarser than the terrain, so is its normal, or the light would sparkle.
    const auto riseAlong = [&](glm::vec2 way) {
        return land.heightAt(point + way) - land.heightAt(point - way);
    };
    const glm::vec3 normal =
        isInside && span <= terrain.size() / static_cast<float>(terrain.resolution())
            ? terrain.normalAt(point)
            : glm::normalize(glm::vec3(-riseAlong({span / 2, 0}), span, -riseAlong({0, span / 2})));
    const glm::vec2 source = land.sourceOf(point);
    const float remoteness = land.remotenessOf(point);
    // The distant hills are not dried out by their height, as the terrain's own are.
    const glm::vec3 shown(
        point.x, isInside ? position.y : terrain.heightAt(source) * (1 - remoteness), point.y);
    return {position,
            normal,
            displayedColor(groundColor(shown, normal, terrain.size())),
            isInside ? terrain.noGo.sample(terrain.uvOf(point)) : 0,
            terrain.uvOf(source),
            remoteness,
            terrain.hasWater() ? land.waterDepthAt(point) : -1};
}

} // namespace

const std::vector<std::uint32_t>& GroundChunk::indices() {
    static const std::vector<std::uint32_t> all = [] {
        std::vector<std::uint32_t> corners;
        const auto addQuad = [&](std::uint32_t one, std::uint32_t other, std::uint32_t underOne) {
            corners.insert(corners.end(), {one, underOne, other, other, underOne, underOne + 1});
        };
        for (std::uint32_t quad = 0; quad < spans * spans; ++quad) {
            const std::uint32_t here = quad + quad / spans;
            addQuad(here, here + 1, here + spans + 1);
        }
        const std::vector<std::uint32_t> rim = rimOfChunk();
        for (std::uint32_t step = 0; step + 1 < rim.size(); ++step) {
            addQuad(rim[step], rim[step + 1], (spans + 1) * (spans + 1) + step);
        }
        return corners;
    }();
    return all;
}

void GroundChunks::setLandscape(const Landscape& land) {
    const Heightfield& terrain = land.terrain();
    const Bounds changed = terrain.differenceFrom(m_land.terrain());
    const bool reachesEdge = std::min(changed.low.x, changed.low.y) <= 0 ||
                             std::max(changed.high.x, changed.high.y) >= 1;
    if (land.hills() != m_land.hills() || terrain.size() != m_land.terrain().size()) {
        m_entries.clear();
    }
    m_land = land;
    std::erase_if(m_entries, [&](const auto& entry) {
        const Square square = squareOf(entry.first);
        const glm::vec2 low = square.low / terrain.size() + 0.5F;
        const glm::vec2 high = low + square.side / terrain.size();
        const float margin = square.side / chunkSpans / terrain.size() +
                             1 / static_cast<float>(terrain.resolution());
        const bool isOutside = std::min(low.x, low.y) < 0 || std::max(high.x, high.y) > 1;
        return (isOutside && reachesEdge) ||
               glm::all(glm::lessThan(
                   glm::max(low - glm::vec2(changed.high), glm::vec2(changed.low) - high),
                   glm::vec2(margin)));
    });
}

GroundChunks::Square GroundChunks::squareOf(Key key) const {
    const auto [level, column, row] = key;
    const float side = std::ldexp(m_land.size(), -level);
    return {glm::vec2(column, row) * side - m_land.size() / 2, side};
}

/// Finer spans than this would show nothing more.
float GroundChunks::finestSpanOf(const Square& square) const {
    constexpr int fewestSpans = 64; // For the ground's colours.
    const Heightfield& terrain = m_land.terrain();
    const glm::vec2 gap = glm::max(square.low, -square.low - square.side) - terrain.halfSize();
    const float outside = std::max(gap.x, gap.y);
    const float pixel =
        terrain.size() /
        static_cast<float>(std::max({fewestSpans, terrain.resolution(), terrain.noGo.spans()}));
    return outside < 0 ? pixel : std::max({pixel, terrain.size() / 256, outside / 48});
}

GroundChunks::Entry& GroundChunks::entryOf(Key key) {
    Entry& entry = m_entries[key];
    entry.lastUse = m_uses;
    if (entry.chunk) {
        return entry;
    }
    const Square square = squareOf(key);
    const float span = square.side / chunkSpans;
    const auto chunk = std::make_shared<GroundChunk>();
    for (int row = 0; row <= chunkSpans; ++row) {
        for (int column = 0; column <= chunkSpans; ++column) {
            const GroundVertex& vertex = chunk->vertices.emplace_back(
                groundVertexAt(m_land, square.low + glm::vec2(column, row) * span, span));
            entry.bounds.add(vertex.position);
            chunk->isWet |= vertex.waterDepth > 0;
        }
    }
    for (const std::uint32_t index : rimOfChunk()) {
        GroundVertex hem = chunk->vertices[index];
        hem.position.y -= span;
        chunk->vertices.push_back(hem);
    }
    entry.chunk = chunk;
    return entry;
}

void GroundChunks::select(Key key, const OrbitCamera& camera, Quality quality,
                          std::vector<GroundChunkPtr>& chunks) {
    const Entry& entry = entryOf(key);
    const Square square = squareOf(key);
    const Heightfield& terrain = m_land.terrain();
    const float span = square.side / chunkSpans;
    const glm::vec3 eye = camera.eye();
    const float distance =
        glm::distance(eye, glm::clamp(eye, entry.bounds.low - span, entry.bounds.high + span));
    const bool isInView =
        ViewMetrics(camera, {})
            .seesBall(entry.bounds.centre(), glm::length(entry.bounds.size()) / 2 + span);
    const glm::vec2 gap = glm::max(square.low, -square.low - square.side);
    const bool isOutside = std::max(gap.x, gap.y) >= terrain.halfSize();
    const float pixelsOfSpan = (quality == Quality::Fine ? 9.0F : 22.0F) *
                               (!isOutside                 ? 1
                                : quality == Quality::Fine ? 1.3F
                                                           : 2.5F) *
                               (isInView ? 1.0F : 3.0F);
    // No chunk lies partly on the terrain, whose edge may be a cliff.
    const bool straddles = !isOutside && square.side > terrain.halfSize();
    if (!isInView && quality == Quality::Draft) {
        return;
    }
    if (!straddles && (span <= 1.01F * finestSpanOf(square) ||
                       span < pixelsOfSpan * camera.pixelSize(distance))) {
        chunks.push_back(entry.chunk);
        return;
    }
    const auto [level, column, row] = key;
    for (const int quarter : {0, 1, 2, 3}) {
        select({level + 1, 2 * column + quarter % 2, 2 * row + quarter / 2}, camera, quality,
               chunks);
    }
}

std::vector<GroundChunkPtr> GroundChunks::chunksFor(const OrbitCamera& camera, Quality quality) {
    constexpr std::size_t mostChunks = 3000; // About 60 MB.
    ++m_uses;
    std::vector<GroundChunkPtr> chunks;
    select({0, 0, 0}, camera, quality, chunks);
    if (m_entries.size() > mostChunks) {
        std::erase_if(m_entries,
                      [this](const auto& entry) { return entry.second.lastUse < m_uses; });
    }
    return chunks;
}

} // namespace sandtable::viewport
