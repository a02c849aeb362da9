#include "plugins/models/gltf/meshes.h"

#include "plugins/models/common/mesh_cleanup.h"
#include "plugins/models/gltf/accessors.h"

#include <numeric>

namespace sandtable::models::gltf {
namespace {

using Attributes = std::map<std::string, int>;

/// Reads one primitive's attributes.
class PrimitiveReader {
public:
    PrimitiveReader(const Asset& asset, const tinygltf::Primitive& primitive, QString name)
        : m_asset(asset), m_primitive(primitive), m_name(std::move(name)) {
        m_mesh.positions = readAccessor<glm::vec3>(asset, primitive.attributes.at("POSITION"));
    }

    Mesh read(const MaterialReader::Added& material, const std::vector<Joint>& joints) {
        m_mesh.material = material.material;
        m_mesh.indices = triangles();
        m_mesh.normals = attribute<glm::vec3>("NORMAL");
        m_mesh.uvs = uvsFrom(material.uvs[0]);
        m_mesh.secondUvs = uvsFrom(material.uvs[1]);
        readColors();
        readSkin(joints);
        for (const Attributes& target : m_primitive.targets) {
            Morph& morph = m_mesh.morphs.emplace_back(Morph{
                attribute<glm::vec3>("POSITION", target), attribute<glm::vec3>("NORMAL", target)});
            const std::size_t count =
                m_asset.reading.spend(vertices(), 2 * sizeof(glm::vec3)) ? vertices() : 0;
            morph.positions.resize(count, glm::vec3(0));
            morph.normals.resize(count, glm::vec3(0));
        }
        return std::move(m_mesh);
    }

private:
    [[nodiscard]] std::size_t vertices() const { return m_mesh.positions.size(); }

    /// Returns a value for each vertex, or none if there is no such attribute.
    template <class T>
    [[nodiscard]] std::vector<T> attribute(const std::string& name, const Attributes& among) const {
        std::vector<T> values =
            among.contains(name) ? readAccessor<T>(m_asset, among.at(name)) : std::vector<T>();
        if (among.contains(name) && values.size() < vertices()) {
            m_asset.reading.failAsDamaged(
                Text::tr("%1 of the mesh \"%2\" has too few values").arg(name.c_str(), m_name));
        }
        values.resize(values.size() < vertices() ? 0 : vertices());
        return values;
    }

    template <class T> [[nodiscard]] std::vector<T> attribute(const std::string& name) const {
        return attribute<T>(name, m_primitive.attributes);
    }

    [[nodiscard]] std::vector<std::uint32_t> triangles() const {
        std::vector<std::uint32_t> order(vertices());
        std::iota(order.begin(), order.end(), 0);
        if (m_primitive.attributes.contains(indicesAttribute)) {
            order = readComponents<std::uint32_t>(m_asset,
                                                  m_primitive.attributes.at(indicesAttribute), 1);
        }
        if (m_primitive.mode == TINYGLTF_MODE_TRIANGLES) {
            return order;
        }
        std::vector<std::uint32_t> corners;
        for (std::size_t at = 0; at + 2 < order.size(); ++at) {
            const bool isFan = m_primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
            const std::size_t flip = isFan ? 0 : at % 2;
            corners.insert(corners.end(),
                           {order[isFan ? 0 : at], order[at + 1 + flip], order[at + 2 - flip]});
        }
        return corners;
    }

    [[nodiscard]] std::vector<glm::vec2> uvsFrom(const UvSource& source) const {
        std::vector<glm::vec2> uvs = attribute<glm::vec2>("TEXCOORD_" + std::to_string(source.set));
        std::ranges::for_each(uvs,
                              [&](glm::vec2& uv) { uv = source.transform * glm::vec3(uv, 1); });
        return uvs;
    }

    void readColors() {
        const std::vector<glm::vec4> colors = attribute<glm::vec4>("COLOR_0");
        m_mesh.colors.assign(colors.begin(), colors.end());
        if (m_asset.reading.model.materials[m_mesh.material].blending != Blending::Opaque &&
            std::ranges::any_of(colors, [](glm::vec4 color) { return color.a < 0.99F; })) {
            m_asset.reading.warn(
                Text::tr(
                    "the alpha of the vertex colours of \"%1\" is left out; bake it into a texture")
                    .arg(m_name));
        }
    }

    void readSkin(const std::vector<Joint>& joints) {
        if (joints.empty() || !m_primitive.attributes.contains("JOINTS_0")) {
            return;
        }
        SkinWeights weights(vertices());
        for (int set = 0; m_primitive.attributes.contains("JOINTS_" + std::to_string(set)); ++set) {
            const auto numbers = attribute<glm::vec4>("JOINTS_" + std::to_string(set));
            const auto shares = attribute<glm::vec4>("WEIGHTS_" + std::to_string(set));
            for (std::size_t vertex = 0; vertex < std::min(numbers.size(), shares.size());
                 ++vertex) {
                for (int slot = 0; slot < 4; ++slot) {
                    // Joint 0 is the mesh's own node, so the skin's joints start at 1.
                    const float joint = numbers[vertex][slot] + 1;
                    if (joint >= 1 && joint < static_cast<float>(joints.size())) {
                        weights.add(vertex, static_cast<std::size_t>(joint), shares[vertex][slot]);
                    } else if (shares[vertex][slot] > 0) {
                        m_asset.reading.failAsDamaged(Text::tr("an index is out of range"));
                    }
                }
            }
        }
        m_mesh.joints = joints;
        m_mesh.influences = weights.finish(m_name, m_asset.reading);
    }

    const Asset& m_asset;
    const tinygltf::Primitive& m_primitive;
    QString m_name;
    Mesh m_mesh;
};

} // namespace

std::vector<Mesh> readMeshes(const Asset& asset, const tinygltf::Mesh& from,
                             const std::vector<Joint>& joints, const QString& name,
                             MaterialReader& materials) {
    std::vector<Mesh> meshes;
    std::uint32_t firstVertex = 0; // A geometry cache counts on through the primitives.
    for (const tinygltf::Primitive& primitive : from.primitives) {
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES ||
            primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
            asset.reading.warn(Text::tr("points and lines are left out; convert them to a mesh"));
            continue;
        }
        if (!primitive.attributes.contains("POSITION")) {
            continue;
        }
        Mesh mesh =
            PrimitiveReader(asset, primitive, name).read(materials.add(primitive.material), joints);
        if (asset.reading.hasFailed()) {
            return {};
        }
        mesh.sourceVertices.resize(mesh.positions.size());
        std::ranges::generate(mesh.sourceVertices, [&] { return firstVertex++; });
        removeNonNumbers(mesh, name, asset.reading);
        if (mesh.normals.empty() &&
            asset.reading.spend(mesh.indices.size(),
                                sizeof(Influence) * (2 + mesh.morphs.size()))) {
            shadeFlat(mesh);
        }
        if (!mesh.indices.empty()) {
            meshes.push_back(std::move(mesh));
        }
    }
    return meshes;
}

} // namespace sandtable::models::gltf
