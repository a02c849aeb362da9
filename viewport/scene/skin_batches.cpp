#include "viewport/scene/skin_batches.h"

#include "viewport/scene/mesh_simplification.h"
#include "viewport/scene/pose_textures.h"

namespace sandtable::viewport {
namespace {

void add(SurfaceMesh& part, const BakedSkin& bakedSkin, std::size_t index, const MeshSubset& subset,
         std::size_t firstMorphed, Posing posing) {
    const Mesh& mesh = bakedSkin.model->meshes[index];
    for (const std::uint32_t corner : subset.indices) {
        part.indices.push_back(static_cast<std::uint32_t>(part.vertices.size()) + corner);
    }
    const Material& material = bakedSkin.model->materials[mesh.material];
    // A live pose brings the material's colours with it.
    const bool isLive = posing == Posing::Live;
    part.liveBones = isLive ? static_cast<int>(bakedSkin.rig.bones.size()) : 0;
    part.liveTexels = isLive ? LivePoses::texelsOf(bakedSkin) : 0;
    for (std::size_t each = 0; each < subset.vertices.size(); ++each) {
        const std::uint32_t number = subset.vertices[each];
        const Influence& influence = bakedSkin.rig.influences[index][number];
        UnitVertex& vertex = part.vertices.emplace_back(
            vertexOf(*bakedSkin.model, mesh, number, isLive ? glm::vec4(1) : material.color,
                     isLive ? glm::vec3(1) : material.emission));
        if (!mesh.uvs.empty()) {
            vertex.uvAndMorph = {mesh.uvs[subset.uvSources[each]], vertex.uvAndMorph.z};
        }
        vertex.mesh = static_cast<float>(index);
        vertex.emissionAndDye.a = bakedSkin.dyes[mesh.material];
        std::ranges::copy(influence.joints, vertex.bones.begin());
        vertex.weights = influence.weights;
        if (mesh.deforms()) {
            vertex.uvAndMorph.z = static_cast<float>(firstMorphed + number);
            part.morphedVertices = bakedSkin.morphedVertices;
        }
        part.mostInfluences = std::max(part.mostInfluences, influence.count());
    }
}

std::map<Surface, SurfaceMesh> partsOf(const BakedSkin& bakedSkin, const Wireframe& wireframe,
                                       float error, Posing posing) {
    const std::vector<MeshSubset> subsets = simplifiedMeshes(bakedSkin, error);
    const Model& model = *bakedSkin.model;
    std::map<Surface, SurfaceMesh> parts;
    std::size_t morphed = 0;
    for (std::size_t index = 0; index < model.meshes.size(); ++index) {
        const Mesh& mesh = model.meshes[index];
        const auto addTo = [&](const Surface& surface) {
            add(parts[surface], bakedSkin, index, subsets[index], morphed, posing);
        };
        if (!wireframe.hidesSurfaces) {
            addTo(surfaceOf(model, mesh));
        }
        if (wireframe.selectedNode && model.isWithin(mesh.node, *wireframe.selectedNode)) {
            addTo({.edges = Surface::Edges::Selected, .kitOptions = mesh.kitOptions});
        } else if (wireframe.all) {
            addTo({.edges = Surface::Edges::Plain, .kitOptions = mesh.kitOptions});
        }
        morphed += !mesh.deforms() ? 0 : mesh.positions.size();
    }
    std::erase_if(parts, [](const auto& entry) { return entry.second.indices.empty(); });
    return parts;
}

} // namespace

void DetailLevel::setInstances(const std::vector<UnitInstance>& instances,
                               std::span<const KitOptions> outfits, glm::vec3 eye) const {
    std::vector<UnitInstance> wearers;
    for (const auto& [surface, batch] : parts) {
        const KitOptions options = surface.kitOptions;
        if (options == 0 && !surface.isTransparent()) {
            batch->setInstances(instances);
            continue;
        }
        wearers.clear();
        for (std::size_t each = 0; each < instances.size(); ++each) {
            if (options == 0 || (options & ~outfits[each]) == 0) {
                wearers.push_back(instances[each]);
            }
        }
        if (surface.isTransparent() && !wearers.empty()) {
            std::ranges::stable_sort(wearers, std::greater(), [eye](const UnitInstance& each) {
                return glm::distance(glm::vec3(each.positionAndScale), eye);
            });
            batch->setSortingPoint(wearers.back().positionAndScale);
        }
        batch->setInstances(wearers);
    }
}

std::vector<DetailLevel> makeSkinBatches(SceneNode parent, const BakedSkin& bakedSkin,
                                         const Wireframe& wireframe, std::span<const float> errors,
                                         const LivePoses* live, ShadowCasting shadows) {
    std::vector<DetailLevel> levels;
    TextureCache textures;
    for (const float error : errors) {
        DetailLevel& level = levels.emplace_back();
        for (auto& [surface, part] :
             partsOf(bakedSkin, wireframe, error, live ? Posing::Live : Posing::Baked)) {
            part.shadows = shadows;
            const TextureHandle poses =
                live ? live->texture()
                     : textures.of(&bakedSkin.poses, [&] { return poseTexture(bakedSkin); });
            Uniforms uniforms{{"poses", poses}};
            if (part.morphedVertices > 0) {
                uniforms.emplace("morphs", textures.of(&bakedSkin.morphs,
                                                       [&] { return morphTexture(bakedSkin); }));
            }
            if ((surface.kitOptions & ~bakedSkin.model->usualOutfit) == 0) {
                level.triangles += static_cast<int>(part.indices.size() / 3);
            }
            level.parts.push_back(
                {surface, makeSurfaceBatch(parent, surface, part, uniforms, textures)});
        }
    }
    return levels;
}

} // namespace sandtable::viewport
