#include "viewport/scene/posed_model_renderer.h"

#include "viewport/scene/pose_textures.h"

namespace sandtable::viewport {
namespace {

glm::mat4 matrixOf(const PosedModel& pose, const Mesh& mesh, std::size_t vertex) {
    if (mesh.influences.empty()) {
        return pose.nodes[mesh.node];
    }
    return mesh.influences[vertex].blend([&](int joint) {
        return pose.nodes[mesh.joints[joint].node] * mesh.joints[joint].inverseBind;
    });
}

} // namespace

void PosedModelRenderer::show(const std::shared_ptr<const PosedModel>& next) {
    if (!next || !m_shown || m_shown->model != next->model) {
        m_shown.reset();
        m_parts.clear();
        m_glows.clear();
    }
    if (!next) {
        return;
    }
    const Model& model = *next->model;
    if (!m_shown) {
        layOut(model);
    }
    for (std::size_t index = 0; index < model.meshes.size(); ++index) {
        const Mesh& mesh = model.meshes[index];
        const bool hasMoved =
            !m_shown || (mesh.joints.empty() ? m_shown->nodes[mesh.node] != next->nodes[mesh.node]
                                             : m_shown->nodes != next->nodes);
        if (hasMoved || mesh.deforms() || m_shown->meshes[index] != next->meshes[index]) {
            pose(*next, index);
        }
    }
    TextureCache textures;
    for (auto& [surface, part] : m_parts) {
        if (!part.batch) {
            part.batch =
                makeSurfaceBatch(m_parent, surface, part.mesh,
                                 {{"poses", textures.of(this, restPoseTexture)}}, textures);
            part.batch->setInstances<UnitInstance>({{{0, 0, 0, 1}, {0, 0, 0, 1}, {}, {}}});
        } else if (part.isStale) {
            part.batch->setVertices(bytesOf(part.mesh.vertices));
        }
        part.isStale = false;
    }
    showGlows(*next);
    m_shown = next;
}

void PosedModelRenderer::showGlows(const PosedModel& next) {
    struct Instance {
        glm::vec4 placeAndSize;
        glm::vec4 colorAndReach;
    };
    std::map<const QImage*, std::vector<Instance>> instances;
    const Model& model = *next.model;
    for (std::size_t index = 0; index < model.glows.size(); ++index) {
        const Glow& glow = model.glows[index];
        const glm::mat4& node = next.nodes[glow.node];
        const QImage* image = glow.texture && !model.textures[*glow.texture].image.isNull()
                                  ? &model.textures[*glow.texture].image
                                  : nullptr;
        instances[image].push_back(
            {{glm::vec3(node[3]), glow.halfSize * glm::length(node[0])},
             {next.glows[index], glow.reach * glm::length(next.nodes[0][0])}});
    }
    for (const auto& [image, glows] : instances) {
        if (!m_glows.contains(image)) {
            const Shader shader{"glow",
                                Pass::Transparent,
                                image ? Uniforms{{"image", TextureHandle::fromImage(*image)}}
                                      : Uniforms(),
                                {image ? "TEXTURED 1" : "TEXTURED 0"}};
            m_glows[image] =
                std::make_unique<DrawBatch>(m_parent, shader, Geometry::quad(),
                                            VertexLayout{{"glowPlace", 4}, {"glowColor", 4}});
        }
        m_glows[image]->setInstances(glows);
    }
}

void PosedModelRenderer::layOut(const Model& model) {
    m_firstVertex.clear();
    for (const Mesh& mesh : model.meshes) {
        SurfaceMesh& part = m_parts[surfaceOf(model, mesh)].mesh;
        const std::size_t first = m_firstVertex.emplace_back(part.vertices.size());
        part.vertices.resize(first + mesh.positions.size());
        for (const std::uint32_t corner : mesh.indices) {
            part.indices.push_back(static_cast<std::uint32_t>(first + corner));
        }
    }
}

/// Writes one mesh's posed vertices into its part. A hidden mesh shrinks to a point.
void PosedModelRenderer::pose(const PosedModel& next, std::size_t index) {
    const Mesh& mesh = next.model->meshes[index];
    const MeshAppearance& appearance = next.meshes[index];
    Part& part = m_parts[surfaceOf(*next.model, mesh)];
    part.isStale = true;
    // Without its texture, a white material would hide the shape in glare.
    const bool lacksTexture = next.model->materials[mesh.material].texture &&
                              !next.model->imageOn(mesh, &Material::texture);
    const glm::vec3 color = appearance.color * (lacksTexture ? 0.35F : 1.0F);
    for (std::size_t number = 0; number < mesh.positions.size(); ++number) {
        UnitVertex vertex = vertexOf(*next.model, mesh, number, color, appearance.emission);
        const glm::mat4 matrix = matrixOf(next, mesh, number);
        if (!next.morphs.empty() && !next.morphs[index].positions.empty()) {
            vertex.position += next.morphs[index].positions[number];
            vertex.normal += next.morphs[index].normals[number];
        }
        vertex.color.a = appearance.alpha;
        vertex.uvAndMorph = {glm::vec2(appearance.uv * glm::vec3(glm::vec2(vertex.uvAndMorph), 1)),
                             -1};
        vertex.position =
            appearance.isShown ? glm::vec3(matrix * glm::vec4(vertex.position, 1)) : glm::vec3(0);
        vertex.normal = glm::mat3(matrix) * vertex.normal;
        part.mesh.vertices[m_firstVertex[index] + number] = vertex;
    }
}

} // namespace sandtable::viewport
