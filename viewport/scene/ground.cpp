#include "viewport/scene/ground.h"

#include "model/core/color.h"
#include "model/environment/water.h"
#include "viewport/scene/noise_image.h"

namespace sandtable::viewport {
namespace {

/// A triangle without area, which a batch holds until it is given its mesh.
Geometry blankGeometry(const VertexLayout& layout) {
    return {QByteArray(sizeof(GroundVertex), '\0'), layout, {0, 0, 0}};
}

void appendShifted(std::span<const std::uint32_t> own, std::size_t firstVertex,
                   std::vector<std::uint32_t>& indices) {
    for (const std::uint32_t index : own) {
        indices.push_back(static_cast<std::uint32_t>(firstVertex) + index);
    }
}

} // namespace

void Ground::show(const SceneContent& content) {
    if (std::exchange(m_battle, content.battleFrame.battle) == content.battleFrame.battle) {
        return;
    }
    const Battle& battle = *m_battle;
    if (content.backdrop == Backdrop::Grid) {
        if (!m_batch) {
            m_batch = std::make_unique<DrawBatch>(
                m_parent, Shader{"grid", Pass::Opaque, {{"reach", 1.0F}}}, Geometry::quad());
        }
        m_batch->setUniform("reach", battle.ground.halfSize());
        return;
    }
    // The batch is kept if it can be, so that a brush stroke compiles no shader.
    if (const GroundRecipe recipe(battle, content.hasEditingAids);
        !m_material || m_material->recipe() != recipe) {
        m_batch = std::make_unique<DrawBatch>(m_parent, m_material.emplace(recipe).makeShader(),
                                              blankGeometry({{"vertexPosition", 3},
                                                             {"vertexNormal", 3},
                                                             {"vertexColor", 4},
                                                             {"vertexSource", 4}}));
        m_shownChunks.clear();
    }
    m_material->update(battle, *m_batch);
    m_chunks.setLandscape(battle.world.land);
    showWater(battle);
}

void Ground::showWater(const Battle& battle) {
    if (!battle.ground.hasWater()) {
        m_water.reset();
        return;
    }
    if (!m_water) {
        m_water = std::make_unique<DrawBatch>(
            m_parent,
            Shader{
                "water", Pass::Water, {{"noise", makeNoiseTexture()}, {"deepColor", glm::vec4(0)}}},
            blankGeometry({{"vertexPosition", 3}, {"vertexDepth", 1}}));
    }
    m_water->setUniform("deepColor",
                        glm::vec4(channelsOf(*battle.project->all<Water>().front()->color), 1));
}

void Ground::updateForCamera(const OrbitCamera& camera, Quality quality) {
    if (!m_material) {
        return;
    }
    std::vector<GroundChunkPtr> chunks = m_chunks.chunksFor(camera, quality);
    if (chunks == m_shownChunks) {
        return;
    }
    m_shownChunks = std::move(chunks);
    QByteArray vertices;
    std::vector<std::uint32_t> indices;
    for (const GroundChunkPtr& chunk : m_shownChunks) {
        appendShifted(GroundChunk::indices(), vertices.size() / sizeof(GroundVertex), indices);
        vertices += bytesOf(chunk->vertices);
    }
    m_batch->setMesh(vertices, indices);
    if (m_water) {
        fillWater();
    }
}

/// The water's surface is that of the wet chunks, with each vertex raised by its depth.
void Ground::fillWater() {
    std::vector<glm::vec4> vertices;
    std::vector<std::uint32_t> indices;
    for (const GroundChunkPtr& chunk : m_shownChunks) {
        if (!chunk->isWet) {
            continue;
        }
        for (std::size_t first = 0; first < GroundChunk::surfaceIndices; first += 3) {
            const std::span triangle = std::span(GroundChunk::indices()).subspan(first, 3);
            if (std::ranges::any_of(triangle, [&](std::uint32_t corner) {
                    return chunk->vertices[corner].waterDepth > 0;
                })) {
                appendShifted(triangle, vertices.size(), indices);
            }
        }
        for (const GroundVertex& vertex : chunk->vertices) {
            vertices.emplace_back(vertex.position + glm::vec3(0, vertex.waterDepth, 0),
                                  vertex.waterDepth);
        }
    }
    m_water->setMesh(bytesOf(vertices), indices);
}

} // namespace sandtable::viewport
