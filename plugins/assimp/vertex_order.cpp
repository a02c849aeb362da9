#include "plugins/assimp/vertex_order.h"

#include "model/core/files.h"
#include "model/core/limits.h"
#include "plugins/assimp/plain_text.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <glm/glm.hpp>

#include <QtEndian>
#include <array>
#include <map>
#include <span>

namespace sandtable::assimp {
namespace {

using Numbers = std::vector<std::uint32_t>;
using NumbersByPosition = std::map<std::array<float, 3>, std::uint32_t>;

/// Reads the file again with each vertex moved to x = its number, which tells apart even those
/// that coincide.
VertexOrder orderInObj(const aiScene& scene, const QByteArray& text) {
    QByteArray marked;
    std::uint32_t count = 0;
    for (const QByteArray& line : text.split('\n')) {
        const QByteArray start = line.left(2);
        marked +=
            start == "v " || start == "v\t" ? "v " + QByteArray::number(count++) + " 0 0" : line;
        marked += '\n';
    }
    Assimp::Importer importer;
    const aiScene* twin = importer.ReadFileFromMemory(marked.data(), marked.size(), 0, "obj");
    // Without its materials the twin may be cut into other meshes, but the corners keep their
    // order.
    Numbers all;
    for (const aiMesh* mesh :
         twin ? std::span(twin->mMeshes, twin->mNumMeshes) : std::span<aiMesh*>()) {
        for (const aiVector3D& vertex : std::span(mesh->mVertices, mesh->mNumVertices)) {
            all.push_back(static_cast<std::uint32_t>(vertex.x));
        }
    }
    std::vector<Numbers> numbers(scene.mNumMeshes);
    std::span<const std::uint32_t> rest = all;
    for (unsigned mesh = 0; mesh < scene.mNumMeshes; ++mesh) {
        const std::size_t own = scene.mMeshes[mesh]->mNumVertices;
        if (own > rest.size()) {
            return {std::vector<Numbers>(scene.mNumMeshes)};
        }
        numbers[mesh].assign(rest.begin(), rest.first(own).end());
        rest = rest.subspan(own);
    }
    return {numbers, count};
}

/// An array of doubles, from its count on: plain or deflated.
std::vector<double> binaryArray(const QByteArray& bytes, qsizetype at) {
    constexpr qsizetype headBytes = 12;
    const auto word = [&](qsizetype index) {
        return qFromLittleEndian<quint32>(bytes.data() + at + 4 * index);
    };
    if (at + headBytes > bytes.size() || word(0) > limits::fileBytes / sizeof(double)) {
        return {};
    }
    QByteArray data = bytes.mid(at + headBytes, word(2));
    if (word(1) != 0) {
        data = qUncompress(data.prepend(4, '\0')); // Qt wants a guess at the length first.
    }
    std::vector<double> values(std::min<std::size_t>(word(0), data.size() / sizeof(double)));
    if (!values.empty()) {
        qFromLittleEndian<double>(data.data(), std::ssize(values), values.data());
    }
    return values;
}

/// "*6 { a: 0,1,0,2,1,0 }"
std::vector<double> textArray(const QByteArray& bytes, qsizetype at) {
    const qsizetype start = bytes.indexOf("a:", at) + 2;
    std::vector<double> values;
    for (const QByteArray& number : bytes.mid(start, bytes.indexOf('}', at) - start).split(',')) {
        values.push_back(number.trimmed().toDouble());
    }
    return values;
}

/// The control points of each geometry in the file. Of those that coincide, the first stands for
/// all.
std::vector<NumbersByPosition> controlPointsInFbx(const QByteArray& bytes) {
    const bool isBinary = bytes.startsWith("Kaydara");
    const QByteArray mark = isBinary ? "\010Verticesd" : "Vertices: *";
    std::vector<NumbersByPosition> geometries;
    for (qsizetype at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) {
        const std::vector<double> values =
            (isBinary ? binaryArray : textArray)(bytes, at + mark.size());
        NumbersByPosition& numbers = geometries.emplace_back();
        for (std::size_t first = 0; first + 2 < values.size(); first += 3) {
            const glm::vec3 point(values[first], values[first + 1], values[first + 2]);
            if (!glm::any(glm::isnan(point))) {
                numbers.try_emplace({point.x, point.y, point.z}, first / 3);
            }
        }
    }
    return geometries;
}

/// From the first geometry that has a point at each of the mesh's vertices.
Numbers numbersInFbx(const aiMesh& mesh, const std::vector<NumbersByPosition>& geometries) {
    for (const NumbersByPosition& geometry : geometries) {
        Numbers numbers;
        for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices)) {
            const auto found = geometry.find({vertex.x, vertex.y, vertex.z});
            if (found == geometry.end()) {
                break;
            }
            numbers.push_back(found->second);
        }
        if (numbers.size() == mesh.mNumVertices) {
            return numbers;
        }
    }
    return {};
}

} // namespace

VertexOrder vertexOrderOf(const Source& source) {
    const auto bytes = [&] { return readFile(source.path).value_or(QByteArray()); };
    if (source.family == Family::Obj) {
        return orderInObj(source.scene, plainText(bytes()));
    }
    const std::vector<NumbersByPosition> geometries =
        controlPointsInFbx(source.family == Family::Fbx ? bytes() : QByteArray());
    std::vector<Numbers> numbers;
    for (const aiMesh* mesh : std::span(source.scene.mMeshes, source.scene.mNumMeshes)) {
        numbers.push_back(numbersInFbx(*mesh, geometries));
    }
    return {numbers};
}

} // namespace sandtable::assimp
