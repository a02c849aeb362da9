#include "plugins/maya/ascii_scene.h"

#include "model/formats/battle_export.h"

#include <numeric>

namespace sandtable::maya {
namespace {

template <int size> QByteArray textOf(const glm::vec<size, float>& vector) {
    QByteArray text;
    for (int axis = 0; axis < size; ++axis) {
        appendNumber(text += ' ', vector[axis], 4);
    }
    return text;
}

QByteArray number(std::size_t value) {
    return QByteArray::number(qulonglong{value});
}

QByteArray setArray(const char* attribute, std::size_t count, const QByteArray& values) {
    return "\tsetAttr -s " + number(count) + " \"." + attribute + "[0:" + number(count - 1) +
           "]\"" + values + ";\n";
}

QByteArray connection(const QByteArray& from, const QByteArray& to, bool appends = false) {
    return "connectAttr \"" + from + "\" \"" + to + (appends ? "\" -na;\n" : "\";\n");
}

/// A polygon mesh in Maya's layout. A face lists its edges, and a negative index means that the
/// edge is traversed backwards.
struct Polygons {
    void add(const Mesh& mesh, float scale) {
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const glm::vec2 uv = mesh.uvs.empty() ? glm::vec2(0) : mesh.uvs[vertex];
            points += "\n\t\t" + textOf(mesh.positions[vertex] * scale);
            uvs += "\n\t\t" + textOf(glm::vec2(uv.x, 1 - uv.y));
        }
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const auto at = [&](std::size_t corner) {
                return vertexCount + mesh.indices[first + corner % 3];
            };
            if (at(0) == at(1) || at(1) == at(2) || at(2) == at(0)) {
                continue;
            }
            faces += "\n\t\tf 3";
            for (std::size_t corner = 0; corner < 3; ++corner) {
                faces += ' ' + QByteArray::number(edgeFor(at(corner), at(corner + 1)));
            }
            faces += " mu 0 3 " + number(at(0)) + ' ' + number(at(1)) + ' ' + number(at(2));
            ++faceCount;
        }
        vertexCount += mesh.positions.size();
    }

    /// Vertices are already split where the surface has a crease, so every edge is soft.
    qsizetype edgeFor(std::size_t from, std::size_t to) {
        if (const auto back = unpaired.extract({to, from})) {
            return -back.mapped() - 1;
        }
        edges += "\n\t\t" + number(from) + ' ' + number(to) + " 1";
        unpaired[{from, to}] = edgeCount;
        return edgeCount++;
    }

    QByteArray points, uvs, edges, faces;
    std::size_t vertexCount = 0;
    qsizetype edgeCount = 0;
    std::size_t faceCount = 0;
    std::map<std::pair<std::size_t, std::size_t>, qsizetype> unpaired;
};

} // namespace

QByteArray quoted(const QString& text) {
    return '"' +
           text.toUtf8()
               .replace('\\', "\\\\")
               .replace('"', "\\\"")
               .replace('\n', "\\n")
               .replace('\r', "\\r") +
           '"';
}

QString TextureFiles::pathOf(const QImage& image) {
    QString& path = m_paths[image.cacheKey()];
    if (path.isEmpty()) {
        path = QString("textures/%1.png").arg(m_paths.size());
        m_status = m_status.and_then(
            [&] { return m_output.write(m_folder.filePath(path), pngOf(image)); });
    }
    return path;
}

void AsciiScene::addTransform(const QByteArray& name, const QByteArray& parent,
                              const QByteArray& attributes) {
    m_nodes += "createNode transform -n \"" + name + (parent.isEmpty() ? "" : "\" -p \"" + parent) +
               "\";\n" + attributes + "\tsetAttr \".ro\" 2;\n";
}

QByteArray AsciiScene::addMaterial(const ShapePart& part) {
    const Material& material = part.resolved.material;
    const std::vector<glm::vec3>& tints = part.mesh->colors;
    const glm::vec3 tint = tints.empty() ? glm::vec3(1)
                                         : std::reduce(tints.begin(), tints.end(), glm::vec3(0)) /
                                               static_cast<float>(tints.size());
    const QByteArray color = textOf(glm::vec3(material.color) * tint);
    const glm::vec3 transparency(material.isTranslucent() ? 1 - material.color.a : 0);
    const QByteArray lambert =
        "\tsetAttr \".c\" -type \"float3\"" + color + ";\n\tsetAttr \".ic\" -type \"float3\"" +
        textOf(part.resolved.emissionMap.isNull() ? material.emission : glm::vec3(0)) +
        ";\n\tsetAttr \".it\" -type \"float3\"" + textOf(transparency) + ";\n";
    const QString texture =
        part.resolved.image.isNull() ? QString() : m_textures.pathOf(part.resolved.image);
    QByteArray& group = m_groups[lambert + texture.toLatin1() +
                                 (material.blending == Blending::Opaque ? "" : " with alpha")];
    if (!group.isEmpty()) {
        return group;
    }
    const QByteArray name = "material" + number(m_groups.size());
    group = name + "SG";
    m_nodes += "createNode lambert -n \"" + name + "\";\n" + lambert +
               "createNode shadingEngine -n \"" + group + "\";\n\tsetAttr \".ro\" yes;\n";
    m_connections += connection(name + ".oc", group + ".ss") +
                     connection(group + ".pa", ":renderPartition.st", true) +
                     connection(name + ".msg", ":defaultShaderList1.s", true);
    if (!texture.isEmpty()) {
        // battle.mel sets $SANDTABLE_BATTLE to its own folder.
        m_nodes += "createNode file -n \"" + name +
                   "File\";\n\tsetAttr \".ftn\" -type \"string\" " +
                   quoted("$SANDTABLE_BATTLE/" + texture) +
                   ";\n\tsetAttr \".cg\" -type \"float3\"" + color + ";\n";
        m_connections += connection(name + "File.oc", name + ".c") +
                         connection(name + "File.msg", ":defaultTextureList1.tx", true);
        m_connections += material.blending == Blending::Opaque
                             ? QByteArray()
                             : connection(name + "File.ot", name + ".it");
    }
    return group;
}

void AsciiScene::addShape(const QByteArray& transform, const std::vector<ShapePart>& parts,
                          float scale) {
    const QByteArray shape = transform + "Shape";
    Polygons polygons;
    QByteArray groups;
    std::size_t groupCount = 0;
    for (const ShapePart& part : parts) {
        const std::size_t first = polygons.faceCount;
        polygons.add(*part.mesh, scale);
        if (polygons.faceCount == first) {
            continue;
        }
        const QByteArray plug = ".iog[0].og[" + number(groupCount++) + ']';
        const QByteArray material = addMaterial(part);
        const QByteArray id = "groupId" + QByteArray::number(++m_groupIds);
        m_nodes += "createNode groupId -n \"" + id + "\";\n";
        groups += "\tsetAttr \"" + plug + ".gcl\" -type \"componentList\" 1 \"f[" + number(first) +
                  ':' + number(polygons.faceCount - 1) + "]\";\n";
        m_connections += connection(id + ".id", shape + plug + ".gid") +
                         connection(material + ".mwc", shape + plug + ".gco") +
                         connection(shape + plug, material + ".dsm", true) +
                         connection(id + ".msg", material + ".gn", true);
    }
    if (polygons.faceCount > 0) {
        m_nodes +=
            "createNode mesh -n \"" + shape + "\" -p \"" + transform + "\";\n" + groups +
            "\tsetAttr \".uvst[0].uvsn\" -type \"string\" \"map1\";\n" +
            setArray("uvst[0].uvsp", polygons.vertexCount, " -type \"float2\"" + polygons.uvs) +
            "\tsetAttr \".cuvs\" -type \"string\" \"map1\";\n" +
            setArray("vt", polygons.vertexCount, polygons.points) +
            setArray("ed", polygons.edgeCount, polygons.edges) +
            setArray("fc", polygons.faceCount, " -type \"polyFaces\"" + polygons.faces);
    }
}

QByteArray AsciiScene::text() const {
    return "//Maya ASCII 2018 scene\n//Codeset: UTF-8\nrequires maya \"2018\";\n"
           "currentUnit -l centimeter -a degree;\n" +
           m_nodes + m_connections;
}

} // namespace sandtable::maya
