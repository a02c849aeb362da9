#include "plugins/gltf/gltf_file.h"

#include "model/core/text.h"
#include "model/geometry/bounds.h"

#include <glm/gtc/type_ptr.hpp>

#include <QtEndian>
#include <sstream>

namespace sandtable::gltf {
namespace {

/// Returns the padding that brings `bytes` up to a multiple of four.
QByteArray paddingFor(qint64 bytes, char filler) {
    return {-bytes & 3, filler};
}

QByteArray wordOf(qint64 number) {
    const quint32_le word(static_cast<quint32>(number));
    return {reinterpret_cast<const char*>(&word), sizeof word};
}

std::vector<double> numbers(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace

void declareExtension(tinygltf::Model& model, const std::string& name, bool isRequired) {
    for (std::vector<std::string>* list :
         {&model.extensionsUsed, isRequired ? &model.extensionsRequired : &model.extensionsUsed}) {
        if (std::ranges::count(*list, name) == 0) {
            list->push_back(name);
        }
    }
}

GltfFile::GltfFile(Spool& buffer)
    : m_buffer(buffer), m_materials(m_model, [this](const QByteArray& bytes) {
          return addView(bytes.constData(), bytes.size(), 0);
      }) {
    m_model.asset.generator = "Sandtable";
    m_model.scenes.emplace_back();
    m_model.defaultScene = 0;
}

int GltfFile::addView(const void* data, std::size_t bytes, int target) {
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset =
        m_buffer.append({static_cast<const char*>(data), static_cast<qsizetype>(bytes)});
    view.byteLength = bytes;
    view.target = target;
    m_buffer.append(paddingFor(m_buffer.size(), 0));
    return pushIndexed(m_model.bufferViews, view);
}

int GltfFile::addAccessor(const void* data, std::size_t bytes, std::size_t count, int type,
                          int component, int target) {
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(data, bytes, target);
    accessor.count = count;
    accessor.type = type;
    accessor.componentType = component;
    return pushIndexed(m_model.accessors, accessor);
}

int GltfFile::addPositions(const std::vector<glm::vec3>& positions) {
    const int accessor = addAccessor(positions, TINYGLTF_TYPE_VEC3, TINYGLTF_TARGET_ARRAY_BUFFER);
    const Bounds bounds = boundsOf(positions);
    m_model.accessors.back().minValues = numbers(bounds.low);
    m_model.accessors.back().maxValues = numbers(bounds.high);
    return accessor;
}

tinygltf::Primitive GltfFile::addPrimitive(const Mesh& mesh) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices =
        addAccessor(mesh.indices, TINYGLTF_TYPE_SCALAR, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    const auto addAttribute = [&](const char* name, const auto& values, int type) {
        if (!values.empty()) {
            primitive.attributes[name] = addAccessor(values, type, TINYGLTF_TARGET_ARRAY_BUFFER);
        }
    };
    primitive.attributes["POSITION"] = addPositions(mesh.positions);
    addAttribute("NORMAL", mesh.normals, TINYGLTF_TYPE_VEC3);
    addAttribute("TEXCOORD_0", mesh.uvs, TINYGLTF_TYPE_VEC2);
    addAttribute(mesh.uvs.empty() ? "TEXCOORD_0" : "TEXCOORD_1", mesh.secondUvs,
                 TINYGLTF_TYPE_VEC2);
    addAttribute("COLOR_0", mesh.colors, TINYGLTF_TYPE_VEC3);
    return primitive;
}

void GltfFile::addInfluences(tinygltf::Primitive& primitive,
                             const std::vector<Influence>& influences) {
    int most = 1;
    std::ranges::for_each(influences,
                          [&](const Influence& each) { most = std::max(most, each.count()); });
    // Each set of attributes holds four joints.
    for (int first = 0; first < most; first += 4) {
        std::vector<glm::u16vec4> joints;
        std::vector<glm::vec4> weights;
        for (const Influence& influence : influences) {
            weights.push_back(glm::make_vec4(&influence.weights[first]));
            joints.push_back(glm::make_vec4(&influence.joints[first]) *
                             glm::u16vec4(glm::greaterThan(weights.back(), glm::vec4(0))));
        }
        const std::string set = std::to_string(first / 4);
        primitive.attributes["JOINTS_" + set] =
            addAccessor(joints, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
        primitive.attributes["WEIGHTS_" + set] =
            addAccessor(weights, TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
    }
}

void GltfFile::addChannel(tinygltf::Animation& animation, int node, const char* property,
                          const std::vector<float>& times, int values,
                          Interpolation interpolation) {
    tinygltf::AnimationSampler sampler;
    sampler.interpolation = interpolation == Interpolation::Step    ? "STEP"
                            : interpolation == Interpolation::Cubic ? "CUBICSPLINE"
                                                                    : "LINEAR";
    sampler.output = values;
    sampler.input = addAccessor(times, TINYGLTF_TYPE_SCALAR);
    m_model.accessors.back().minValues = {times.front()};
    m_model.accessors.back().maxValues = {times.back()};

    tinygltf::AnimationChannel channel;
    channel.sampler = pushIndexed(animation.samplers, sampler);
    channel.target_node = node;
    channel.target_path = property;
    animation.channels.push_back(channel);
}

int GltfFile::addMesh(const QString& name, std::vector<tinygltf::Primitive> primitives) {
    tinygltf::Mesh mesh;
    mesh.name = name.toStdString();
    mesh.primitives = std::move(primitives);
    return pushIndexed(m_model.meshes, mesh);
}

std::vector<int> GltfFile::addMeshes(const QString& name,
                                     std::span<const tinygltf::Primitive> primitives) {
    constexpr std::size_t mostPrimitives = 256;
    std::vector<int> meshes;
    while (!primitives.empty()) {
        const std::span own = primitives.first(std::min(mostPrimitives, primitives.size()));
        meshes.push_back(addMesh(name, {own.begin(), own.end()}));
        primitives = primitives.subspan(own.size());
    }
    return meshes;
}

int GltfFile::addNode(const QString& name, const Transform& transform, std::optional<int> parent) {
    const glm::quat& rotation = transform.rotation;
    tinygltf::Node added;
    added.name = name.toStdString();
    added.translation = numbers(transform.translation);
    added.rotation = {rotation.x, rotation.y, rotation.z, rotation.w};
    added.scale = numbers(transform.scale);
    const int index = pushIndexed(m_model.nodes, added);
    (parent ? node(*parent).children : m_model.scenes.front().nodes).push_back(index);
    return index;
}

Status GltfFile::write(QIODevice& stream, const QString& path) {
    if (m_model.nodes.empty()) {
        return failure(Text::tr("there is nothing to export; add an army or include the terrain"),
                       path);
    }
    // tinygltf needs the whole buffer in memory, so it writes only the JSON, and the buffer is
    // appended here.
    std::ostringstream text;
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr); // Images are already stored, and keep their URIs.
    if (!writer.WriteGltfSceneToStream(&m_model, text, false, false)) {
        return failure(Text::tr("the glTF could not be written"), path);
    }
    const std::string whole = std::move(text).str();
    const auto end = static_cast<qsizetype>(whole.rfind('}'));
    const qint64 bytes = m_buffer.size();
    const QByteArray bufferHead = R"(,"buffers":[{"byteLength":)" + QByteArray::number(bytes);

    if (path.endsWith(".gltf", Qt::CaseInsensitive)) {
        stream.write(whole.data(), end);
        if (bytes > 0) {
            stream.write(bufferHead + R"(,"uri":"data:application/octet-stream;base64,)");
            m_buffer.drain([&](const QByteArray& piece) { stream.write(piece.toBase64()); });
            stream.write("\"}]");
        }
        stream.write("}\n");
        return {};
    }

    QByteArray tail = bytes > 0 ? bufferHead + "}]}" : QByteArray("}");
    tail += paddingFor(end + tail.size(), ' ');
    const QByteArray binaryHead = bytes > 0 ? wordOf(bytes) + QByteArray("BIN\0", 4) : QByteArray();
    constexpr qint64 headBytes = 20;
    const qint64 length = headBytes + end + tail.size() + binaryHead.size() + bytes;
    if (length > std::numeric_limits<quint32>::max()) {
        return failure(Text::tr("the file would pass glTF's limit of 4 GiB; export fewer frames or "
                                "fewer units"),
                       path);
    }
    stream.write("glTF" + wordOf(2) + wordOf(length) + wordOf(end + tail.size()) + "JSON");
    stream.write(whole.data(), end);
    stream.write(tail + binaryHead);
    m_buffer.drain([&](const QByteArray& piece) { stream.write(piece); });
    return {};
}

} // namespace sandtable::gltf
