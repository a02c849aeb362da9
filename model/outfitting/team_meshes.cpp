#include "model/outfitting/team_meshes.h"

#include "model/assets/mesh_edits.h"
#include "model/assets/name_words.h"
#include "model/core/color.h"

#include <bit>

namespace sandtable {
namespace {

bool hasManyColors(const Model& model, const Mesh& mesh) {
    return !mesh.colors.empty() || model.textureOn(mesh, &Material::texture);
}

/// Tells which triangles of a model are skin.
class SkinFinder {
public:
    SkinFinder(const Model& model, std::optional<int> head)
        : m_model(model), m_knowsHead(head.has_value()) {
        constexpr float shadesOfChannel = 8;
        std::map<std::array<int, 3>, glm::vec3> byRoughColor;
        for (const Mesh& mesh : model.meshes) {
            for (std::size_t first = 0; head && first < mesh.indices.size(); first += 3) {
                if (hasManyColors(model, mesh) &&
                    model.isWithin(mesh.nodeMoving(mesh.indices[first]), *head)) {
                    const glm::vec3 color = model.colorOfTriangle(mesh, first);
                    const glm::ivec3 rough(color * shadesOfChannel);
                    byRoughColor.try_emplace({rough.r, rough.g, rough.b}, color);
                }
            }
        }
        for (const auto& [rough, color] : byRoughColor) {
            m_complexions.insert(m_complexions.end(), isSkinTone(color) ? 1 : 0, color);
        }
        for (const Material& material : model.materials) {
            m_isNamedSkin.push_back(hasWord(material.name, {"skin", "face", "flesh"}));
        }
    }

    /// A material of one colour goes by its name. On an atlas, skin has a colour that the head has,
    /// or any skin tone if no head is known.
    [[nodiscard]] bool isSkin(const Mesh& mesh, glm::vec3 color) const {
        constexpr float tolerance = 0.15F;
        if (!hasManyColors(m_model, mesh)) {
            return m_isNamedSkin[mesh.material];
        }
        return isSkinTone(color) &&
               (!m_knowsHead || std::ranges::any_of(m_complexions, [color](glm::vec3 each) {
                   return unlikeness(color, each) < tolerance;
               }));
    }

private:
    const Model& m_model;
    std::vector<glm::vec3> m_complexions;
    std::vector<bool> m_isNamedSkin;
    bool m_knowsHead;
};

/// For each node, the strength of the nearest listed part that it is within.
std::vector<std::optional<float>> strengthsOfNodes(const TeamColoring& coloring,
                                                   const Model& model) {
    std::vector<std::optional<float>> strengths;
    for (const Node& node : model.nodes) {
        const auto own =
            node.name.isEmpty() ? coloring.parts.end() : coloring.parts.find(node.name);
        strengths.push_back(own != coloring.parts.end()
                                ? std::optional(static_cast<float>(own->second))
                            : node.parent < 0 ? std::nullopt
                                              : strengths[node.parent]);
    }
    return strengths;
}

} // namespace

bool colorsWholeMaterials(const TeamColoring& coloring, const Model& model) {
    return coloring.parts.empty() && coloring.swatches.empty() &&
           std::ranges::none_of(model.meshes, [&](const Mesh& mesh) {
               return coloring.materials[mesh.material] > 0 && hasManyColors(model, mesh) &&
                      !model.materials[mesh.material].takesTeamColor();
           });
}

void splitByTeamColor(const TeamColoring& coloring, std::optional<int> head, Model& model,
                      Dyes& dyes) {
    const SkinFinder skin(model, head);
    const std::vector<std::optional<float>> ofNode = strengthsOfNodes(coloring, model);
    const auto strengthOf = [&](const Mesh& mesh, std::size_t first) {
        const glm::vec3 color = model.colorOfTriangle(mesh, first);
        if (skin.isSkin(mesh, color) && !model.materials[mesh.material].takesTeamColor()) {
            return hasManyColors(model, mesh) ? 0 : dyes[mesh.material];
        }
        const std::optional<float> ofBone = ofNode[mesh.nodeMoving(mesh.indices[first])];
        if (ofNode[mesh.node] || ofBone) {
            return ofNode[mesh.node] ? *ofNode[mesh.node] : *ofBone;
        }
        for (const TeamColoring::Swatch& swatch : coloring.swatches) {
            if (unlikeness(color, channelsOf(swatch.color)) <= swatch.tolerance) {
                return static_cast<float>(swatch.strength);
            }
        }
        return dyes[mesh.material];
    };
    std::map<std::pair<int, float>, int> copies;
    splitMeshes(
        model,
        [&](const Mesh& mesh, std::size_t first) {
            return std::bit_cast<std::uint32_t>(strengthOf(mesh, first));
        },
        [&](Mesh& mesh, std::uint64_t key) {
            const auto strength = std::bit_cast<float>(static_cast<std::uint32_t>(key));
            if (strength == dyes[mesh.material]) {
                return;
            }
            const auto [copy, isNew] = copies.try_emplace({mesh.material, strength});
            if (isNew) {
                copy->second = duplicateMaterial(model, mesh.material);
                dyes.push_back(strength);
            }
            mesh.material = copy->second;
        });
}

} // namespace sandtable
