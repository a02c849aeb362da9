#include "model/structures/pieces.h"

#include "model/animation/pose.h"
#include "model/assets/stand_in.h"

namespace sandtable {
namespace {

/// Returns the material with its textures added to `into`, reusing any that are already there.
Material adopted(Material material, const Model& from, Model& into) {
    for (const MaterialMap member : materialMaps) {
        if (std::optional<int>& map = material.*member) {
            const Texture& texture = from.textures[*map];
            map = indexOf(into.textures, [&](const Texture& each) {
                      return each.image.cacheKey() == texture.image.cacheKey() &&
                             each.sampler == texture.sampler && each.ktx2 == texture.ktx2;
                  }).value_or(into.textures.size());
            into.textures.resize(std::max<std::size_t>(into.textures.size(), *map + 1), texture);
        }
    }
    return material;
}

} // namespace

std::vector<PieceSource> pieceSourcesOf(const std::vector<Member>& members,
                                        const PartModels& models) {
    std::vector<PieceSource> all;
    for (int member = 0; member < std::ssize(members); ++member) {
        const Part* part = members[member].part();
        const PartModel own = models.of(*members[member].record);
        const PartModel whole = own.model || !part ? own : PartModel{placeholderBox()};
        all.push_back({member, PieceKind::Whole, whole});
        if (part && part->hasWreck()) {
            all.push_back({member, PieceKind::Ruin, models.wreckOf(*part)});
        } else if (member > 0) {
            all.push_back({member, PieceKind::Debris, whole});
        }
    }
    std::erase_if(all, [](const PieceSource& source) { return !source.model.model; });
    return all;
}

void Pieces::add(const PieceSource& source) {
    const Model& sourceModel = *source.model.model;
    const std::vector<glm::mat4> rest = restMatrices(sourceModel);
    const auto firstMaterial = static_cast<int>(model.materials.size());
    for (const Material& material : sourceModel.materials) {
        model.materials.push_back(adopted(material, sourceModel, model));
    }
    int last = -1;
    for (const Mesh& mesh : sourceModel.meshes) {
        const Node& node = sourceModel.nodes[mesh.node];
        if (!node.isShown) {
            continue;
        }
        if (std::exchange(last, mesh.node) != mesh.node) {
            const bool isTorn = source.kind == PieceKind::Ruin && isDebris(node.name);
            model.nodes.push_back({{}, -1, source.model.matrix() * rest[mesh.node]});
            ofNode.push_back(
                {source.member, isTorn ? PieceKind::Debris : source.kind, source.place});
        }
        Mesh& own = model.meshes.emplace_back();
        own.node = static_cast<int>(model.nodes.size()) - 1;
        own.material = firstMaterial + mesh.material;
        std::tie(own.positions, own.normals, own.uvs, own.colors, own.indices) =
            std::tie(mesh.positions, mesh.normals, mesh.uvs, mesh.colors, mesh.indices);
        for (const glm::vec3 point : own.positions) {
            ofNode.back().bounds.add(transformed(model.nodes.back().local, point));
        }
    }
}

} // namespace sandtable
