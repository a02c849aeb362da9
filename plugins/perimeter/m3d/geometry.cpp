#include "plugins/perimeter/m3d/geometry.h"

#include "model/core/text.h"

#include <map>

namespace sandtable::perimeter::m3d {
namespace {

/// Flips V, which converts a file's UVs to ours and the reverse.
glm::vec2 flipped(glm::vec2 uv) {
    return {uv.x, 1 - uv.y};
}

glm::vec3 normalizedOr(glm::vec3 vector, glm::vec3 otherwise) {
    return glm::length(vector) > 0 ? glm::normalize(vector) : otherwise;
}

bool isDegenerate(glm::u16vec4 face) {
    return face.x == face.y || face.y == face.z || face.z == face.x;
}

/// Computes vertex normals as the game does for the older mesh variant, which stores none.
std::vector<glm::vec3> smoothNormals(const std::vector<glm::vec3>& points,
                                     const std::vector<glm::u16vec4>& faces) {
    std::vector<glm::vec3> normals(points.size());
    for (const glm::u16vec4 face : faces) {
        const glm::vec3 normal = normalizedOr(
            glm::cross(points[face.y] - points[face.x], points[face.z] - points[face.x]), {});
        for (int corner = 0; corner < 3; ++corner) {
            normals[face[corner]] += normal;
        }
    }
    return normals;
}

template <class Face> bool areWithin(const std::vector<Face>& faces, std::size_t count) {
    return std::ranges::all_of(faces, [count](Face face) {
        return std::max({face.x, face.y, face.z}) < count;
    });
}

} // namespace

Result<Mesh> readGeometry(const Item& mesh, const QString& path) {
    const Item none;
    const Item& geometry = mesh.find(Block::Geometry) ? *mesh.find(Block::Geometry) : none;
    const Item& uvSet = geometry.find(Block::UvSet) ? *geometry.find(Block::UvSet) : none;
    const auto points = geometry.rows<glm::vec3>(Block::Vertices, Tag::Vector);
    const auto faces = geometry.rows<glm::u16vec4>(Block::Faces, Tag::Face);
    const auto stored = geometry.rows<glm::vec3>(Block::Normals, Tag::Vector);
    const auto uvs = uvSet.rows<glm::vec2>(Block::Uvs, Tag::Uv);
    const auto uvFaces = uvSet.rows<glm::u16vec3>(Block::UvFaces, Tag::UvFace);
    const bool uvsFit = uvFaces.empty()
                            ? uvs.empty() || uvs.size() == points.size()
                            : uvFaces.size() == faces.size() && areWithin(uvFaces, uvs.size());
    if (faces.empty() || !areWithin(faces, points.size()) || !uvsFit ||
        (!stored.empty() && stored.size() != points.size())) {
        return failureAtOffset(
            mesh.offset,
            Text::tr("the mesh \"%1\" has no faces, or its faces, vertices, normals and "
                     "UVs do not fit each other; export it again")
                .arg(mesh.text(Tag::Name)),
            path);
    }

    const std::vector<glm::vec3> normals = stored.empty() ? smoothNormals(points, faces) : stored;
    Mesh result;
    result.material = faces.front().w;
    const auto addVertex = [&](std::size_t point, std::size_t uv) {
        result.positions.push_back(points[point]);
        // Stored normals point inwards.
        result.normals.push_back(
            normalizedOr(stored.empty() ? normals[point] : -normals[point], {0, 0, 1}));
        if (!uvs.empty()) {
            result.uvs.push_back(flipped(uvs[uv]));
        }
    };
    for (std::size_t point = 0; point < points.size() && uvFaces.empty(); ++point) {
        addVertex(point, point);
    }
    std::map<std::pair<int, int>, std::uint32_t> split;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        for (int corner = 0; corner < 3 && !(stored.empty() && isDegenerate(faces[face]));
             ++corner) {
            const std::uint16_t point = faces[face][corner];
            if (uvFaces.empty()) {
                result.indices.push_back(point);
                continue;
            }
            const auto [vertex, isNew] =
                split.try_emplace({point, uvFaces[face][corner]}, result.positions.size());
            if (isNew) {
                addVertex(point, uvFaces[face][corner]);
            }
            result.indices.push_back(vertex->second);
        }
    }
    return result;
}

Item geometryFor(const Mesh& mesh, int material, int ticks) {
    std::vector<glm::u16vec4> faces;
    for (std::size_t corner = 0; corner < mesh.indices.size(); corner += 3) {
        faces.emplace_back(mesh.indices[corner], mesh.indices[corner + 1], mesh.indices[corner + 2],
                           material);
    }
    std::vector<glm::vec3> normals(mesh.positions.size());
    std::ranges::transform(mesh.normals, normals.begin(), std::negate());
    // The game reads a UV for each normal, whether or not there is a texture.
    std::vector<glm::vec2> uvs(mesh.positions.size());
    std::ranges::transform(mesh.uvs, uvs.begin(), flipped);
    return Item::of(Block::Geometry,
                    {Item::of(Tag::Id, 0), Item::of(Tag::Time, ticks),
                     Item::array(Block::Vertices, Tag::Vector, mesh.positions),
                     Item::array(Block::Faces, Tag::Face, faces),
                     Item::array(Block::Normals, Tag::Vector, normals),
                     Item::of(Block::UvSet, {Item::of(Tag::Id, 0), Item::of(Tag::Count, 1),
                                             Item::array(Block::Uvs, Tag::Uv, uvs)})});
}

} // namespace sandtable::perimeter::m3d
