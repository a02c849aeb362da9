#include "plugins/models/gltf/accessors.h"

#include <QtEndian>

namespace sandtable::models::gltf {
namespace {

template <class Stored, class Number>
Number convertComponent(const char* bytes, bool isNormalised) {
    const auto value = qFromLittleEndian<Stored>(bytes);
    if constexpr (std::is_integral_v<Number> && !std::is_integral_v<Stored>) {
        return value >= 0 && value < 4e9F ? static_cast<Number>(value)
                                          : std::numeric_limits<Number>::max();
    } else if constexpr (!std::is_integral_v<Number> && std::is_integral_v<Stored>) {
        const auto number = static_cast<float>(value);
        return isNormalised
                   ? std::max(-1.0F,
                              number / static_cast<float>(std::numeric_limits<Stored>::max()))
                   : number;
    } else {
        return static_cast<Number>(value);
    }
}

/// Where the elements of an accessor, or of its sparse part, are stored.
struct Storage {
    int view = 0;
    std::size_t offset = 0;
    std::size_t count = 0;
    int componentType = 0;
    int components = 1;
    bool isNormalised = false;
};

template <class Stored, class Number>
void copyElements(const Asset& asset, const Storage& from, int width, std::vector<Number>& values) {
    const QByteArrayView bytes = asset.view(from.view);
    const auto size = static_cast<std::size_t>(bytes.size());
    const std::size_t elementBytes = sizeof(Stored) * from.components;
    const std::size_t given = bytes.isEmpty() ? 0 : asset.model.bufferViews[from.view].byteStride;
    const std::size_t stride = given == 0 ? elementBytes : given;
    const bool overruns =
        from.offset > size || (from.count - 1) * stride + elementBytes > size - from.offset;
    if (overruns) {
        asset.reading.failAsDamaged(
            Text::tr("an accessor reaches beyond bufferViews[%1]").arg(from.view));
        return;
    }
    values.assign(from.count * width, 1);
    for (std::size_t element = 0; element < from.count; ++element) {
        const char* first = bytes.data() + from.offset + element * stride;
        for (int part = 0; part < std::min(width, from.components); ++part) {
            values[element * width + part] =
                convertComponent<Stored, Number>(first + part * sizeof(Stored), from.isNormalised);
        }
    }
}

template <class Number>
std::vector<Number> readStorage(const Asset& asset, const Storage& from, int width) {
    std::vector<Number> values;
    switch (from.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: copyElements<qint8>(asset, from, width, values); break;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        copyElements<quint8>(asset, from, width, values);
        break;
    case TINYGLTF_COMPONENT_TYPE_SHORT: copyElements<qint16>(asset, from, width, values); break;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        copyElements<quint16>(asset, from, width, values);
        break;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        copyElements<quint32>(asset, from, width, values);
        break;
    case TINYGLTF_COMPONENT_TYPE_FLOAT: copyElements<float>(asset, from, width, values); break;
    default:
        asset.reading.failAsDamaged(Text::tr("%1 is not a component type").arg(from.componentType));
    }
    return values;
}

template <class Number>
void applySparse(const Asset& asset, const tinygltf::Accessor& accessor, Storage storage, int width,
                 std::vector<Number>& values) {
    const auto& sparse = accessor.sparse;
    storage.view = sparse.values.bufferView;
    storage.offset = sparse.values.byteOffset;
    storage.count = std::min<std::size_t>(sparse.count, accessor.count);
    const std::vector<Number> replacements = readStorage<Number>(asset, storage, width);
    const auto indices = readStorage<std::uint32_t>(
        asset,
        {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
         storage.count, sparse.indices.componentType},
        1);
    for (std::size_t each = 0; each < indices.size() && !asset.reading.hasFailed(); ++each) {
        if (indices[each] >= accessor.count) {
            asset.reading.failAsDamaged(Text::tr("an index is out of range"));
        } else {
            std::copy_n(&replacements[each * width], width,
                        &values[std::size_t{indices[each]} * width]);
        }
    }
}

} // namespace

template <class Number>
std::vector<Number> readComponents(const Asset& asset, int index, int width) {
    const tinygltf::Accessor* accessor = asset.at(asset.model.accessors, index, "accessors");
    if (!accessor || accessor->count == 0 ||
        !asset.reading.spend(accessor->count, width * sizeof(Number))) {
        return {};
    }
    const Storage storage{accessor->bufferView,
                          accessor->byteOffset,
                          accessor->count,
                          accessor->componentType,
                          tinygltf::GetNumComponentsInType(accessor->type),
                          accessor->normalized};
    std::vector<Number> values = accessor->bufferView < 0
                                     ? std::vector<Number>(accessor->count * width)
                                     : readStorage<Number>(asset, storage, width);
    if (accessor->sparse.isSparse && accessor->sparse.count > 0) {
        applySparse(asset, *accessor, storage, width, values);
    }
    values.resize(asset.reading.hasFailed() ? 0 : values.size());
    return values;
}

template std::vector<float> readComponents(const Asset&, int, int);
template std::vector<std::uint32_t> readComponents(const Asset&, int, int);

} // namespace sandtable::models::gltf
