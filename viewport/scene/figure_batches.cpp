#include "viewport/scene/figure_batches.h"

#include "viewport/scene/coarsening.h"
#include "viewport/scene/textures.h"

namespace sandtable {
namespace {

void add(SurfaceMesh& part, const Figure& figure, std::size_t index, const MeshSubset& subset,
         std::size_t firstMorphed, Posing posing) {
    const Mesh& mesh = figure.model->meshes[index];
    for (const std::uint32_t corner : subset.corners) {
        part.indices.push_back(static_cast<std::uint32_t>(part.vertices.size()) + corner);
    }
    const Material& material = figure.model->materials[mesh.material];
    // A live pose brings the material's colours with it.
    const bool isLive = posing == Posing::Live;
    part.liveBones = isLive ? static_cast<int>(figure.rig.bones.size()) : 0;
    part.liveTexels = isLive ? LivePoses::texelsOf(figure) : 0;
    for (const std::uint32_t number : subset.vertices) {
        const Influence& influence = figure.rig.influences[index][number];
        UnitVertex& vertex = part.vertices.emplace_back(
            vertexOf(*figure.model, mesh, number, isLive ? glm::vec4(1) : material.color,
                     isLive ? glm::vec3(1) : material.emission));
        vertex.mesh = static_cast<float>(index);
        vertex.emissionAndDye.a = figure.dyes[mesh.material];
        vertex.bones = influence.joints;
        vertex.weights = influence.weights;
        if (mesh.deforms()) {
            vertex.uvAndMorph.z = static_cast<float>(firstMorphed + number);
            part.morphedVertices = figure.morphedVertices;
        }
        while (part.mostInfluences < 4 && influence.weights[part.mostInfluences] > 0) {
            ++part.mostInfluences;
        }
    }
}

std::map<Surface, SurfaceMesh> partsOf(const Figure& figure, const Wires& wires, float grain,
                                       Posing posing) {
    const std::vector<MeshSubset> subsets = coarsened(figure, grain);
    const Model& model = *figure.model;
    std::map<Surface, SurfaceMesh> parts;
    std::size_t morphed = 0;
    for (std::size_t index = 0; index < model.meshes.size(); ++index) {
        const Mesh& mesh = model.meshes[index];
        const auto addTo = [&](const Surface& surface) {
            add(parts[surface], figure, index, subsets[index], morphed, posing);
        };
        if (!wires.areAlone) {
            addTo(surfaceOf(model, mesh));
        }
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

} // namespace

std::vector<Level> makeFigureBatches(Qt3DCore::QEntity* parent, const Figure& figure,
                                     const Wires& wires, std::span<const float> grains,
                                     const LivePoses* live, bool hasShadows) {
    std::vector<Level> levels;
    Textures textures;
    for (const float grain : grains) {
        Level& level = levels.emplace_back();
        for (auto& [surface, part] :
             partsOf(figure, wires, grain, live ? Posing::Live : Posing::Baked)) {
            part.hasShadows = hasShadows;
            QVariantMap uniforms{{"poses", live ? live->texture() : textures.of(&figure.poses, [&] {
                                      return poseTexture(figure);
                                  })}};
            if (part.morphedVertices > 0) {
                uniforms["morphs"] =
                    textures.of(&figure.morphs, [&] { return morphTexture(figure); });
            }
            level.triangles += static_cast<int>(part.indices.size() / 3);
            level.batches.push_back(makeSurfaceBatch(parent, surface, part, uniforms, textures));
        }
    }
    return levels;
}

} // namespace sandtable
