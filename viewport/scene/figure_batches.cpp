#include "viewport/scene/figure_batches.h"

#include "model/core/color.h"
#include "viewport/scene/coarsening.h"
#include "viewport/scene/textures.h"

#include <map>
#include <tuple>

namespace sandtable {
namespace {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 uvAndMorph; ///< The last is its number among the morphed vertices, or -1.
    glm::vec4 color;      ///< As displayed.
    glm::vec4 emissionAndDye;
    glm::vec4 bones;
    glm::vec4 weights;
};

const Inputs vertexInputs{{"vertexPosition", 3}, {"vertexNormal", 3}, {"vertexUv", 3},
                          {"vertexColor", 4},    {"vertexGlow", 4},   {"vertexBones", 4},
                          {"vertexWeights", 4}};
const Inputs instanceInputs{
    {"unitPlace", 4}, {"unitRotation", 4}, {"unitPose", 4}, {"unitTeam", 4}};

/// What meshes must have in common to be drawn in one call.
struct Surface {
    const QImage* texture = nullptr;
    const QImage* normalMap = nullptr;
    const QImage* emissionMap = nullptr;
    Blending blending = Blending::Opaque;
    float cutoff = 0;
    enum class Edges { None, Plain, Selected } edges = Edges::None;

    [[nodiscard]] auto key() const {
        return std::tuple(texture, normalMap, emissionMap, blending, cutoff, edges);
    }
    bool operator<(const Surface& other) const { return key() < other.key(); }
};

Surface surfaceOf(const Model& model, const Mesh& mesh) {
    const Material& material = model.materials[mesh.material];
    return {model.imageOn(mesh, &Material::texture), model.imageOn(mesh, &Material::normalMap),
            model.imageOn(mesh, &Material::emissionMap), material.blending,
            material.blending == Blending::Cutout ? material.cutoff : 0};
}

/// Meshes of one surface, as one.
struct Part {
    void add(const Figure& figure, std::size_t index, const MeshSubset& subset,
             std::size_t firstMorphed) {
        const Mesh& mesh = figure.model->meshes[index];
        for (const std::uint32_t corner : subset.corners) {
            indices.push_back(static_cast<std::uint32_t>(vertices.size()) + corner);
        }
        const Material& material = figure.model->materials[mesh.material];
        const bool lacksItsMap =
            material.emissionMap && !figure.model->imageOn(mesh, &Material::emissionMap);
        const glm::vec3 emission = lacksItsMap ? glm::vec3(0) : displayedColor(material.emission);
        isMorphed = isMorphed || mesh.deforms();
        for (const std::uint32_t vertex : subset.vertices) {
            const Influence& influence = figure.rig.influences[index][vertex];
            const glm::vec3 paint = mesh.colors.empty() ? glm::vec3(1) : mesh.colors[vertex];
            vertices.push_back(
                {mesh.positions[vertex],
                 mesh.normals[vertex],
                 {mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[vertex],
                  !mesh.deforms() ? -1 : static_cast<float>(firstMorphed + vertex)},
                 {displayedColor(paint * glm::vec3(material.color)), material.color.a},
                 {emission, figure.dyes[mesh.material]},
                 influence.joints,
                 influence.weights});
            while (mostInfluences < 4 && influence.weights[mostInfluences] > 0) {
                ++mostInfluences;
            }
        }
    }

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    int mostInfluences = 1;
    bool isMorphed = false;
};

std::map<Surface, Part> partsOf(const Figure& figure, const Wires& wires, float grain) {
    const std::vector<MeshSubset> subsets = coarsened(figure, grain);
    const Model& model = *figure.model;
    std::map<Surface, Part> parts;
    std::size_t morphed = 0;
    for (std::size_t index = 0; index < model.meshes.size(); ++index) {
        const Mesh& mesh = model.meshes[index];
        const auto addTo = [&](const Surface& surface) {
            parts[surface].add(figure, index, subsets[index], morphed);
        };
        addTo(surfaceOf(model, mesh));
        if (wires.selectedNode && model.isWithin(mesh.node, *wires.selectedNode)) {
            addTo({.edges = Surface::Edges::Selected});
        } else if (wires.all) {
            addTo({.edges = Surface::Edges::Plain});
        }
        morphed += !mesh.deforms() ? 0 : mesh.positions.size();
    }
    std::erase_if(parts, [](const auto& entry) { return entry.second.indices.empty(); });
    return parts;
}

std::vector<std::uint32_t> edgesOf(const std::vector<std::uint32_t>& triangles) {
    std::vector<std::uint32_t> ends;
    for (std::size_t corner = 0; corner < triangles.size(); ++corner) {
        ends.push_back(triangles[corner]);
        ends.push_back(triangles[corner % 3 == 2 ? corner - 2 : corner + 1]);
    }
    return ends;
}

/// A figure's textures, each made on first use, since only a material can own one.
class Textures {
public:
    template <class Make> QVariant of(const void* source, Make make) {
        QVariant& texture = m_made[source];
        return texture.isValid() ? texture : texture = make();
    }

private:
    std::map<const void*, QVariant> m_made;
};

std::unique_ptr<Batch> makeBatch(Qt3DCore::QEntity* parent, const Figure& figure,
                                 const Surface& surface, const Part& part, Textures& textures) {
    const bool isWire = surface.edges != Surface::Edges::None;
    Shader shader{"unit",
                  isWire || surface.blending == Blending::Blend ? Pass::Glass : Pass::Solid,
                  {{"poses", textures.of(&figure.poses, [&] { return poseTexture(figure); })}}};
    if (part.isMorphed) {
        shader.uniforms["morphs"] =
            textures.of(&figure.morphs, [&] { return morphTexture(figure); });
    }
    const auto define = [&](const char* name, auto value) {
        shader.defines << QString("%1 %2").arg(name).arg(value);
    };
    const auto addMap = [&](const char* name, const char* flag, const QImage* image) {
        define(flag, image ? 1 : 0);
        if (image) {
            shader.uniforms[name] = textures.of(image, [&] { return imageTexture(*image); });
        }
    };
    define("INFLUENCES", part.mostInfluences);
    define("MORPHED_VERTICES", part.isMorphed ? figure.morphedVertices : 0);
    define("BLENDING", static_cast<int>(surface.blending));
    define("CUTOFF", surface.cutoff);
    define("EDGES", static_cast<int>(surface.edges));
    addMap("image", "TEXTURED", surface.texture);
    addMap("normalMap", "BUMPED", surface.normalMap);
    addMap("emissionMap", "GLOWS", surface.emissionMap);
    return std::make_unique<Batch>(parent, shader,
                                   Triangles{bytesOf(part.vertices), vertexInputs,
                                             isWire ? edgesOf(part.indices) : part.indices, isWire},
                                   instanceInputs);
}

} // namespace

std::vector<Batches> makeFigureBatches(Qt3DCore::QEntity* parent, const Figure& figure,
                                       const Wires& wires, std::span<const float> grains) {
    std::vector<Batches> levels;
    Textures textures;
    for (const float grain : grains) {
        Batches& batches = levels.emplace_back();
        for (const auto& [surface, part] : partsOf(figure, wires, grain)) {
            batches.push_back(makeBatch(parent, figure, surface, part, textures));
        }
    }
    return levels;
}

} // namespace sandtable
