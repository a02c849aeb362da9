#include "plugins/gem/meshes.h"

#include "model/core/color.h"
#include "model/core/text.h"
#include "plugins/gem/chunks.h"

#include <map>

namespace sandtable::gem {
namespace {

enum RunFlag : std::uint32_t {
    IsLit = 0x4,
    HasSpecular = 0x200,
    HasMaterial = 0x400,
    HasPalette = 0x800
};
/// Bits and whole values of Direct3D's flexible vertex format (FVF).
enum VertexFlag : std::uint32_t {
    PositionKind = 0xE,
    OneWeight = 0x8,
    HasNormal = 0x10,
    HasColor = 0x40,
    HasHighlight = 0x80,
    UvSets = 0xF00,
    Plain = 0x112,
    Lightmapped = 0x212
};

struct RunHeader {
    std::uint32_t format;
    std::size_t first;
    std::size_t count;
    QString material{};
    std::optional<QByteArray> palette{}; ///< Indices in `Ply::bones`.
};

struct Ply {
    std::vector<RunHeader> runs;
    QByteArray vertices;
    qsizetype stride = 0;
    std::vector<std::uint32_t> indices;
    bool isMirrored = false;
    QStringList bones{QString()}; ///< The mesh's own bone, which has no name here, and the skin's.
};

RunHeader readRun(ChunkReader& in) {
    RunHeader run{in.number(), in.number(), in.number()};
    const std::uint32_t flags = in.number();
    in.take((flags & HasSpecular) != 0 ? 4 : 0);
    run.material = decodeText(in.string());
    if ((flags & HasPalette) != 0) {
        run.palette = in.string();
    }
    return run;
}

void readChunk(ChunkReader& in, Ply& ply) {
    static const std::map<QByteArray, int> fixedSizes{{"BNDS", 24}, {"BAS2", 48}, {"MROR", 0}};
    const QByteArray tag = in.take(4);
    ply.isMirrored = ply.isMirrored || tag == "MROR";
    if (fixedSizes.contains(tag)) {
        in.take(fixedSizes.at(tag));
    } else if (tag == "ADJA" || tag == "SHDW") {
        in.take(qsizetype{in.number()} * (tag == "ADJA" ? 6 : 1));
    } else if (tag == "SKIN") {
        for (std::uint32_t left = in.number(); left > 0 && in.status(); --left) {
            ply.bones << decodeText(in.string());
        }
    } else if (tag == "MESH") {
        ply.runs.push_back(readRun(in));
    } else if (tag == "VERT") {
        const qsizetype count = in.number();
        ply.stride = in.number() & 0xFFFF;
        ply.vertices = in.take(count * ply.stride);
    } else if (tag == "INDX") {
        const std::vector<std::uint16_t> indices = in.array<std::uint16_t>(in.number());
        ply.indices.assign(indices.begin(), indices.end());
    } else {
        in.fail(Text::tr(
            "the chunk before is of an unknown kind; the file is damaged, or is a terrain's"));
    }
}

/// Returns the two bones that move a skinned vertex, as indices in `Ply::bones`.
Influence influenceOf(const RunHeader& run, const Ply& ply, qsizetype vertex) {
    const qsizetype at = vertex * ply.stride + 12;
    const auto boneAt = [&](qsizetype offset) {
        const auto index = static_cast<std::uint8_t>(ply.vertices[offset]);
        const std::uint16_t bone = !run.palette ? index
                                   : index < run.palette->size()
                                       ? static_cast<std::uint8_t>((*run.palette)[index])
                                       : 0;
        return bone < ply.bones.size() ? bone : std::uint16_t{0};
    };
    const float weight = std::clamp(finiteAt(ply.vertices, at, 1.0F), 0.0F, 1.0F);
    return weight >= 0.5F ? Influence{{boneAt(at + 4), boneAt(at + 5)}, {weight, 1 - weight}}
                          : Influence{{boneAt(at + 5), boneAt(at + 4)}, {1 - weight, weight}};
}

/// Returns the run's mesh, or none if the run does not fit the file's vertices.
std::optional<Mesh> meshOf(const RunHeader& run, const Ply& ply) {
    const qsizetype normalAt =
        12 + 4 * std::max<qsizetype>(0, (run.format & PositionKind) / 2 - qsizetype{2});
    const qsizetype colorAt = normalAt + ((run.format & HasNormal) != 0 ? 12 : 0);
    const qsizetype uvAt = colorAt + ((run.format & HasColor) != 0 ? 4 : 0) +
                           ((run.format & HasHighlight) != 0 ? 4 : 0);
    const qsizetype uvSets = std::min<qsizetype>(2, (run.format & UvSets) >> 8);
    if (uvAt + 8 * uvSets > ply.stride || 3 * (run.first + run.count) > ply.indices.size()) {
        return std::nullopt;
    }
    Mesh mesh;
    std::map<std::uint32_t, std::uint32_t> numbers;
    for (std::size_t corner = 0; corner < 3 * run.count; ++corner) {
        const std::uint32_t vertex = ply.indices[3 * (run.first + corner / 3) +
                                                 (ply.isMirrored ? corner % 3 : 2 - corner % 3)];
        if (vertex >= ply.vertices.size() / ply.stride) {
            return std::nullopt;
        }
        const auto valueAt = [&](qsizetype offset, bool isThere, auto otherwise) {
            return isThere ? finiteAt(ply.vertices, vertex * ply.stride + offset, otherwise)
                           : otherwise;
        };
        mesh.indices.push_back(numbers.try_emplace(vertex, numbers.size()).first->second);
        if (numbers.size() > mesh.positions.size()) {
            const glm::vec3 normal = valueAt(normalAt, (run.format & HasNormal) != 0, glm::vec3(0));
            mesh.positions.push_back(valueAt(0, true, glm::vec3(0)));
            mesh.sourceVertices.push_back(vertex);
            if ((run.format & PositionKind) == OneWeight) {
                mesh.influences.push_back(influenceOf(run, ply, vertex));
            }
            mesh.normals.push_back(glm::length(normal) > 0 ? glm::normalize(normal)
                                                           : glm::vec3(0, 0, 1));
            mesh.uvs.push_back(valueAt(uvAt, uvSets > 0, glm::vec2(0)));
            mesh.secondUvs.insert(mesh.secondUvs.end(), uvSets > 1 ? 1 : 0,
                                  valueAt(uvAt + 8, uvSets > 1, glm::vec2(0)));
        }
    }
    return mesh;
}

std::uint32_t countOf(const QByteArray& bytes, qsizetype each) {
    return static_cast<std::uint32_t>(bytes.size() / each);
}

} // namespace

Result<std::vector<MaterialRun>> readPly(const QByteArray& bytes, const QString& path) {
    ChunkReader in(bytes, path);
    if (in.take(4) != "EPLY") {
        in.fail(Text::tr("this is no entity's mesh of the GEM engine"));
    }
    Ply ply;
    while (!in.atEnd()) {
        readChunk(in, ply);
    }
    std::vector<MaterialRun> runs;
    std::size_t triangles = 0;
    for (const RunHeader& run : ply.runs) {
        std::optional<Mesh> mesh =
            3 * (triangles += run.count) <= ply.indices.size() ? meshOf(run, ply) : std::nullopt;
        if (!mesh) {
            in.fail(Text::tr(
                "the file's runs, indices and vertices do not fit each other; export it again"));
        } else if (run.count > 0) {
            runs.push_back({std::move(*mesh), run.material, ply.bones, ply.stride});
        }
    }
    return in.status().map([&] { return std::move(runs); });
}

QByteArray plyOf(const std::vector<MaterialRun>& runs) {
    const bool hasLightmap = std::ranges::any_of(
        runs, [](const MaterialRun& run) { return !run.mesh.secondUvs.empty(); });
    const std::uint16_t stride = hasLightmap ? 40 : 32;
    Bounds bounds;
    QByteArray headers;
    QByteArray vertices;
    QByteArray indices;
    for (const MaterialRun& run : runs) {
        const Mesh& mesh = run.mesh;
        const QByteArray name = run.material.toLatin1();
        headers += "MESH" +
                   raw(hasLightmap ? Lightmapped : Plain, countOf(indices, 6),
                       static_cast<std::uint32_t>(mesh.indices.size() / 3), IsLit | HasMaterial,
                       static_cast<std::uint8_t>(name.size())) +
                   name;
        for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
            indices += raw(static_cast<std::uint16_t>(countOf(vertices, stride) +
                                                      mesh.indices[corner + 2 - 2 * (corner % 3)]));
        }
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            bounds.add(mesh.positions[vertex]);
            vertices += raw(mesh.positions[vertex], mesh.normals[vertex], mesh.uvs[vertex]);
            if (hasLightmap) {
                vertices += raw(mesh.secondUvs.empty() ? glm::vec2(0) : mesh.secondUvs[vertex]);
            }
        }
    }
    return "EPLYBNDS" + raw(bounds.low, bounds.high) + headers + "VERT" +
           raw(countOf(vertices, stride), stride, std::uint16_t{7}) + vertices + "INDX" +
           raw(countOf(indices, 2)) + indices;
}

Result<Solid> readVol(const QByteArray& bytes, const QString& path) {
    ChunkReader in(bytes, path);
    const auto expect = [&](const QByteArray& tags) {
        if (in.take(tags.size()) != tags) {
            in.fail(Text::tr("this is no volume of the GEM engine, or it is damaged"));
        }
    };
    expect("EVLMVERT");
    const std::vector<glm::vec3> points = in.array<glm::vec3>(in.number());
    expect("INDX");
    const std::vector<std::uint16_t> indices = in.array<std::uint16_t>(in.number());
    Solid solid(indices.size() / 3);
    for (std::size_t corner = 0; corner < 3 * solid.size(); ++corner) {
        if (indices[corner] >= points.size() ||
            !std::isfinite(glm::length(points[indices[corner]]))) {
            in.fail(
                Text::tr("the file's indices and vertices do not fit each other; export it again"));
            break;
        }
        solid[corner / 3].corners[2 - corner % 3].position = points[indices[corner]];
    }
    return in.status().map([&] { return std::move(solid); });
}

Result<QByteArray> volOf(const Solid& solid) {
    std::map<glm::dvec3, std::size_t, PointOrder> numbers;
    QByteArray points;
    QByteArray indices;
    for (const Triangle& triangle : solid) {
        for (const int corner : {2, 1, 0}) {
            const auto [number, isNew] =
                numbers.try_emplace(triangle.corners[corner].position, numbers.size());
            points += isNew ? raw(glm::vec3(number->first)) : QByteArray();
            indices += raw(static_cast<std::uint16_t>(number->second));
        }
    }
    if (solid.empty() || numbers.size() > mostVertices) {
        return failure(
            Text::tr("a polyhedron needs a mesh of at most %1 vertices; choose another shape")
                .arg(mostVertices));
    }
    return "EVLMVERT" + raw(countOf(points, 12)) + points + "INDX" + raw(countOf(indices, 2)) +
           indices + "SIDE" + raw(countOf(indices, 6)) + QByteArray(countOf(indices, 6), 1);
}

} // namespace sandtable::gem
