#pragma once

#include "model/environment/landscape.h"
#include "viewport/backend/shader.h"
#include "viewport/orbit_camera.h"

namespace sandtable::viewport {

/// A vertex as ground.vert takes it.
struct GroundVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 color; ///< As displayed.
    float noGo;
    glm::vec2 uv;
    float remoteness;
    float waterDepth;
};

/// A square of the landscape at one level of detail.
struct GroundChunk {
    static constexpr int spans = 16;

    /// The triangles of any chunk. The first `surfaceIndices` are its surface, and the rest are a
    /// skirt that hides the cracks between it and a coarser neighbour.
    static const std::vector<std::uint32_t>& indices();
    static constexpr std::size_t surfaceIndices = std::size_t{6} * spans * spans;

    std::vector<GroundVertex> vertices;
    bool isWet = false;
};

using GroundChunkPtr = std::shared_ptr<const GroundChunk>;

/// Divides a landscape into chunks by a quadtree, as finely as a camera needs. A chunk is kept
/// until the ground under it changes, so the cost of a brush's dab does not grow with the terrain.
class GroundChunks {
public:
    void setLandscape(const Landscape& land);

    /// Returns chunks that cover what the camera sees, and in a fine picture also what casts
    /// shadows.
    std::vector<GroundChunkPtr> chunksFor(const OrbitCamera& camera, Quality quality);

private:
    /// The level of subdivision, and the column and the row within it.
    using Key = std::tuple<int, int, int>;
    struct Square {
        glm::vec2 low;
        float side;
    };
    struct Entry {
        GroundChunkPtr chunk;
        Bounds bounds;
        int lastUse = 0;
    };

    [[nodiscard]] Square squareOf(Key key) const;
    [[nodiscard]] float finestSpanOf(const Square& square) const;
    Entry& entryOf(Key key);
    void select(Key key, const OrbitCamera& camera, Quality quality,
                std::vector<GroundChunkPtr>& chunks);

    Landscape m_land;
    std::map<Key, Entry> m_entries;
    int m_uses = 0;
};

} // namespace sandtable::viewport
