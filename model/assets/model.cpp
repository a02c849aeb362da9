#include "model/assets/model.h"

#include "model/core/color.h"
#include "model/core/text.h"

namespace sandtable {

std::size_t Model::triangleCount() const {
    std::size_t count = 0;
    for (const Mesh& mesh : meshes) {
        count += mesh.indices.size() / 3;
    }
    return count;
}

const Texture* Model::textureOn(const Mesh& mesh, MaterialMap map) const {
    const std::optional<int> index = materials[mesh.material].*map;
    const Texture* texture = index ? &textures[*index] : nullptr;
    const bool isShown = texture && !texture->image.isNull() &&
                         !(texture->usesSecondUvs ? mesh.secondUvs : mesh.uvs).empty();
    return isShown ? texture : nullptr;
}

const QImage* Model::imageOn(const Mesh& mesh, MaterialMap map) const {
    const Texture* texture = textureOn(mesh, map);
    return texture ? &texture->image : nullptr;
}

std::optional<int> Model::findNode(const QString& name) const {
    return indexOf(nodes, [&](const Node& node) { return node.name == name && !name.isEmpty(); });
}

std::optional<int> Model::findClip(const QString& name) const {
    return indexOf(clips, [&](const Clip& clip) { return clip.name == name; });
}

std::optional<int> Model::findMaterial(const QString& name) const {
    return indexOf(materials, [&](const Material& material) { return material.name == name; });
}

bool Model::isWithin(int node, int ancestor) const {
    while (node > ancestor) {
        node = nodes[node].parent;
    }
    return node == ancestor;
}

int Model::syntheticRootCount() const {
    int count = 0;
    while (count < std::ssize(nodes) && nodes[count].name.isEmpty() &&
           nodes[count].parent == count - 1) {
        ++count;
    }
    return count;
}

glm::mat4 Model::syntheticRootMatrix() const {
    glm::mat4 product(1);
    for (int node = 0; node < syntheticRootCount(); ++node) {
        product *= nodes[node].local;
    }
    return product;
}

glm::vec3 Model::colorOfTriangle(const Mesh& mesh, std::size_t first) const {
    const auto middleOf = [&](const auto& values) {
        return (values[mesh.indices[first]] + values[mesh.indices[first + 1]] +
                values[mesh.indices[first + 2]]) /
               3.0F;
    };
    const glm::vec3 own = glm::vec3(materials[mesh.material].color) *
                          (mesh.colors.empty() ? glm::vec3(1) : middleOf(mesh.colors));
    const Texture* map = textureOn(mesh, &Material::texture);
    return displayedColor(own) *
           (map ? channelsOf(map->colorAt(middleOf(map->usesSecondUvs ? mesh.secondUvs : mesh.uvs)))
                : glm::vec3(1));
}

void Model::renumberNodes(const std::function<int(int)>& number) {
    const auto renumber = [&](auto& items) {
        for (auto& item : items) {
            item.node = number(item.node);
        }
    };
    renumber(meshes);
    renumber(outlines);
    renumber(glows);
    renumber(lights);
    for (Mesh& mesh : meshes) {
        renumber(mesh.joints);
    }
    for (Clip& clip : clips) {
        renumber(clip.motions);
        renumber(clip.morphs);
        for (PointCache& cache : clip.caches) {
            std::ranges::transform(cache.nodes, cache.nodes.begin(), number);
        }
    }
}

Status checkHasTriangles(const Model& model, const QString& path) {
    if (!model.meshes.empty()) {
        return {};
    }
    return failure(
        model.clips.empty()
            ? Text::tr("the model has no triangles, or is cut short; export it again with its mesh")
            : Text::tr("the file has clips but no triangles; add it to a model as a "
                       "clip file"),
        path);
}

} // namespace sandtable
