#include "plugins/models/gltf/compression.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>

namespace sandtable::models::gltf {
namespace {

/// Makes the bytes a buffer, and points the view at the whole of it.
void store(Asset& asset, QByteArray bytes, tinygltf::BufferView& view) {
    view.buffer = static_cast<int>(asset.buffers.size());
    view.byteOffset = 0;
    view.byteLength = bytes.size();
    asset.buffers.push_back(std::move(bytes));
}

std::string textIn(const tinygltf::Value* object, const char* key) {
    return object->Has(key) ? object->Get(key).Get<std::string>() : std::string();
}

/// Returns false for parameters that the extension forbids, which the library would assert on.
bool decodeMeshopt(const tinygltf::Value* how, QByteArrayView packed, std::size_t count,
                   std::size_t stride, char* data) {
    const auto* bytes = reinterpret_cast<const unsigned char*>(packed.data());
    const std::string mode = textIn(how, "mode");
    const std::string filter = textIn(how, "filter");
    if (mode != "ATTRIBUTES") {
        const bool isSequence = mode == "INDICES";
        return (stride == 2 || stride == 4) &&
               (isSequence
                    ? meshopt_decodeIndexSequence(data, count, stride, bytes, packed.size()) == 0
                    : count % 3 == 0 && meshopt_decodeIndexBuffer(data, count, stride, bytes,
                                                                  packed.size()) == 0);
    }
    if (stride % 4 != 0 || stride > 256 ||
        meshopt_decodeVertexBuffer(data, count, stride, bytes, packed.size()) != 0) {
        return false;
    }
    if (filter == "OCTAHEDRAL" && stride <= 8) {
        meshopt_decodeFilterOct(data, count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(data, count, stride);
    } else if (filter == "EXPONENTIAL") {
        meshopt_decodeFilterExp(data, count, stride);
    } else {
        return filter.empty() || filter == "NONE";
    }
    return true;
}

void decompressView(Asset& asset, tinygltf::BufferView& view, const tinygltf::Value* how) {
    const QByteArrayView packed = asset.bytesIn(
        integerIn(how, "buffer"), integerIn(how, "byteOffset", 0), integerIn(how, "byteLength"));
    const std::size_t count = integerIn(how, "count");
    const std::size_t stride = std::max(1, integerIn(how, "byteStride"));
    if (!asset.reading.spend(count, stride)) {
        return;
    }
    QByteArray bytes(static_cast<qsizetype>(count * stride), 0);
    if (!decodeMeshopt(how, packed, count, stride, bytes.data())) {
        asset.reading.failAsDamaged(Text::tr("its %1 data cannot be unpacked").arg("meshopt"));
    }
    store(asset, std::move(bytes), view);
}

/// Gives one of the primitive's attributes a new accessor, to these values.
template <class Number>
void replaceAttribute(Asset& asset, int& index, const std::vector<Number>& values, int components) {
    tinygltf::Accessor accessor;
    accessor.type = components == 1 ? TINYGLTF_TYPE_SCALAR : components; // TINYGLTF_TYPE_VEC3 is 3.
    accessor.componentType = std::is_integral_v<Number> ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT
                                                        : TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.count = values.size() / components;
    accessor.bufferView = static_cast<int>(asset.model.bufferViews.size());
    store(asset,
          QByteArray(reinterpret_cast<const char*>(values.data()),
                     std::ssize(values) * qsizetype{sizeof(Number)}),
          asset.model.bufferViews.emplace_back());
    index = static_cast<int>(asset.model.accessors.size());
    asset.model.accessors.push_back(accessor);
}

void decompressAttribute(Asset& asset, int& index, draco::PointAttribute& attribute,
                         std::size_t points) {
    const tinygltf::Accessor* accessor = asset.at(asset.model.accessors, index, "accessors");
    const int components = std::clamp<int>(attribute.num_components(), 1, 4);
    if (!accessor || !asset.reading.spend(points, components * sizeof(float))) {
        return;
    }
    attribute.set_normalized(accessor->normalized);
    std::vector<float> values(points * components);
    for (std::uint32_t point = 0; point < points; ++point) {
        attribute.ConvertValue(attribute.mapped_index(draco::PointIndex(point)),
                               static_cast<std::int8_t>(components),
                               &values[std::size_t{point} * components]);
    }
    replaceAttribute(asset, index, values, components);
}

void decompressPrimitive(Asset& asset, tinygltf::Primitive& primitive, const tinygltf::Value* how) {
    const QByteArrayView packed = asset.view(integerIn(how, "bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    draco::Mesh mesh;
    if (!draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh).ok()) {
        asset.reading.failAsDamaged(Text::tr("its %1 data cannot be unpacked").arg("Draco"));
        return;
    }
    const tinygltf::Value* ids = memberOf(how, "attributes");
    for (auto& [name, index] : primitive.attributes) {
        if (const int id = mesh.GetAttributeIdByUniqueId(integerIn(ids, name.c_str())); id >= 0) {
            decompressAttribute(asset, index, *mesh.attribute(id), mesh.num_points());
        }
    }
    std::vector<std::uint32_t> indices;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        std::ranges::for_each(mesh.face(face),
                              [&](draco::PointIndex point) { indices.push_back(point.value()); });
    }
    replaceAttribute(asset, primitive.attributes[indicesAttribute], indices, 1);
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
}

} // namespace

void unpackMeshopt(Asset& asset) {
    for (tinygltf::BufferView& view : asset.model.bufferViews) {
        if (const tinygltf::Value* how = extensionOf(view.extensions, "EXT_meshopt_compression")) {
            decompressView(asset, view, how);
        }
    }
}

void unpackDraco(Asset& asset) {
    for (tinygltf::Mesh& mesh : asset.model.meshes) {
        for (tinygltf::Primitive& primitive : mesh.primitives) {
            const tinygltf::Value* how =
                extensionOf(primitive.extensions, "KHR_draco_mesh_compression");
            if (how && primitive.mode >= TINYGLTF_MODE_TRIANGLES) {
                decompressPrimitive(asset, primitive, how);
            }
        }
    }
}

} // namespace sandtable::models::gltf
