#include "plugins/rrs/osgt/model_builder.h"

#include "model/assets/textures.h"
#include "model/core/color.h"
#include "model/core/files.h"
#include "model/core/images.h"
#include "model/core/limits.h"
#include "model/core/text.h"
#include "plugins/rrs/osgt/scene_reader.h"

#include <QFileInfo>
#include <map>

namespace sandtable::rrs::osgt {
namespace {

// Without these limits, a small file of nested shared nodes could expand to fill the memory.
constexpr std::size_t mostNodes = 60'000;
constexpr std::size_t mostVertices = 30'000'000;

/// Returns the array converted to a value per vertex, or nothing if the array is too short.
template <class Convert> auto perVertex(const ArrayPtr& array, std::size_t count, Convert convert) {
    std::vector<decltype(convert(glm::vec4()))> values;
    if (array && array->size() >= (array->isOverall ? 1 : count)) {
        values.reserve(count);
        for (std::size_t vertex = 0; vertex < count; ++vertex) {
            values.push_back(convert(array->at(array->isOverall ? 0 : vertex)));
        }
    }
    return values;
}

/// Normalises the mesh's normals. A missing or zero normal becomes the mean of the adjacent faces'.
void completeNormals(Mesh& mesh) {
    mesh.normals.resize(mesh.positions.size());
    std::vector<glm::vec3> sums(mesh.positions.size());
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto at = [&](int corner) { return mesh.positions[mesh.indices[first + corner]]; };
        const glm::vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
        for (int corner = 0; corner < 3; ++corner) {
            sums[mesh.indices[first + corner]] += normal;
        }
    }
    for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
        const glm::vec3 normal =
            mesh.normals[vertex] == glm::vec3(0) ? sums[vertex] : mesh.normals[vertex];
        const float length = glm::length(normal);
        mesh.normals[vertex] = std::isnormal(length) ? normal / length : glm::vec3(0, 0, 1);
    }
}

glm::vec3 linearOf(glm::vec4 color) {
    return linearColor(glm::clamp(glm::vec3(color), 0.0F, 1.0F));
}

class ModelBuilder {
public:
    ModelBuilder(QString path, QStringList& sideFiles)
        : m_path(std::move(path)), m_sideFiles(sideFiles) {

        model.nodes.push_back({.name = {}, .local = glm::mat4(fromFileAxes), .isTransform = false});
    }

    /// Adds a node and its descendants. Returns false if the scene exceeds the limits.
    bool add(const SceneNode& from, int parent, StateSet state, int depth) {
        if (from.state) {
            state = {from.state->name, from.state->shading ? from.state->shading : state.shading,
                     from.state->texture ? from.state->texture : state.texture,
                     from.state->blends ? from.state->blends : state.blends};
        }
        m_vertices += from.vertices ? from.vertices->size() + from.triangles.size() / 3 : 0;
        if (++m_nodes > mostNodes || m_vertices > mostVertices || depth > limits::nesting) {
            return false;
        }
        if (from.vertices) {
            addMesh(from, parent, state);
            return true;
        }
        const auto node = static_cast<int>(model.nodes.size());
        model.nodes.push_back({isPrintable(from.name) ? from.name : QString(), parent,
                               from.matrix.value_or(glm::mat4(1)), from.matrix.has_value()});
        if (from.path && from.matrix) {
            Clip& clip =
                model.clips.empty() ? model.clips.emplace_back(Clip{"paths"}) : model.clips.front();
            clip.motions.emplace_back(*from.path).node = node;
            clip.seconds = std::max(clip.seconds, from.path->seconds());
        }
        return std::ranges::all_of(
            from.children, [&](const auto& child) { return add(*child, node, state, depth + 1); });
    }

    Model model;
    Diagnostics warnings;

private:
    void addMesh(const SceneNode& from, int node, const StateSet& state) {
        if (from.triangles.empty() || from.vertices->width < 3) {
            return;
        }
        const std::size_t count = from.vertices->size();
        Mesh& mesh = model.meshes.emplace_back();
        mesh.node = node;
        mesh.material = materialOf(state);
        mesh.indices = from.triangles;
        for (std::size_t vertex = 0; vertex < count; ++vertex) {
            mesh.positions.emplace_back(from.vertices->at(vertex));
        }
        mesh.normals =
            perVertex(from.normals, count, [](glm::vec4 normal) { return glm::vec3(normal); });
        // OpenSceneGraph's images start at the bottom, except DDS images, which it does not flip.
        const bool isFlipped =
            !state.texture.value_or(QString()).endsWith(".dds", Qt::CaseInsensitive);
        mesh.uvs = perVertex(from.uvs, count, [isFlipped](glm::vec4 uv) {
            return glm::vec2(uv.x, isFlipped ? 1 - uv.y : uv.y);
        });
        if (!state.shading) {
            mesh.colors = perVertex(from.colors, count, linearOf);
        }
        completeNormals(mesh);
    }

    int materialOf(const StateSet& state) {
        const Shading shading = state.shading.value_or(Shading{.diffuse = glm::vec4(1)});
        Material material{
            .name = isPrintable(state.name) ? state.name : QString(),
            .color = {linearOf(shading.diffuse), std::clamp(shading.diffuse.a, 0.0F, 1.0F)},
            .texture = textureOf(state.texture.value_or(QString())),
            .emission = linearOf(shading.emission),
            .blending = state.blends.value_or(false) ? Blending::Blend : Blending::Opaque};
        const auto isLike = [&](const Material& other) {
            return std::tie(other.color, other.texture, other.emission, other.blending) ==
                   std::tie(material.color, material.texture, material.emission, material.blending);
        };
        if (const std::optional<int> known = indexOf(model.materials, isLike)) {
            return *known;
        }
        if (material.name.isEmpty() ||
            std::ranges::count(model.materials, material.name, &Material::name) > 0) {
            material.name = QString("material %1").arg(model.materials.size());
        }
        model.materials.push_back(material);
        return static_cast<int>(model.materials.size() - 1);
    }

    std::optional<int> textureOf(const QString& reference) {
        if (reference.isEmpty()) {
            return std::nullopt;
        }
        const auto [entry, isNew] = m_textures.try_emplace(reference, model.textures.size());
        if (isNew) {
            const QString path = locateTexture(reference, m_path);
            const Result<QImage> image = readImage(path);
            m_sideFiles << path;
            model.textures.push_back({QFileInfo(path).fileName(), image.value_or(QImage())});
            if (!image) {
                warnings.push_back(textureWarning(reference, image.error(), m_path));
            }
        }
        return entry->second;
    }

    QString m_path;
    QStringList& m_sideFiles;
    std::map<QString, int> m_textures;
    std::size_t m_nodes = 0;
    std::size_t m_vertices = 0;
};

} // namespace

Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles) {
    return readFile(path)
        .and_then([&](const QByteArray& bytes) { return readScene(bytes, path); })
        .and_then([&](const Scene& scene) -> Result<LoadedModel> {
            ModelBuilder builder(path, sideFiles);
            if (scene.root && !builder.add(*scene.root, 0, {}, 0)) {
                return failure(Text::tr("the model passes the limit of %L1 nodes, %L2 vertices or "
                                        "%3 levels; split it")
                                   .arg(mostNodes)
                                   .arg(mostVertices)
                                   .arg(limits::nesting),
                               path);
            }
            if (!scene.skipped.empty()) {
                builder.warnings.push_back(
                    {.severity = Severity::Warning,
                     .message = Text::tr("nodes of these classes are left out: %1")
                                    .arg(QStringList(scene.skipped.begin(), scene.skipped.end())
                                             .join(", ")),
                     .file = path});
            }
            std::ranges::stable_sort(builder.model.meshes, {}, &Mesh::node);
            return LoadedModel{std::make_shared<const Model>(std::move(builder.model)),
                               builder.warnings};
        });
}

} // namespace sandtable::rrs::osgt
