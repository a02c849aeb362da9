#include "plugins/rrs/osgt/geometry_reader.h"

#include "model/core/text.h"

namespace sandtable::rrs::osgt {
namespace {

using Primitives = GeometryReader::Primitives;

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Completes a primitive set. `numbers` are the indices of DrawElements, or the lengths of
/// DrawArrayLengths.
Primitives primitivesOf(std::string_view type, GeometryReader::Primitive primitive,
                        std::vector<std::uint32_t> numbers) {
    if (has(type, "DrawElements")) {
        primitive.count = static_cast<std::uint32_t>(numbers.size());
        primitive.indices = std::move(numbers);
    } else if (has(type, "Lengths")) {
        Primitives runs;
        for (const std::uint32_t length : numbers) {
            primitive.count = length;
            runs.push_back(primitive);
            primitive.first += length;
        }
        return runs;
    }
    return {std::move(primitive)};
}

/// Calls `add` for each triangle of a primitive set, with the positions of its corners in the set.
template <class Add> void forEachTriangle(std::string_view mode, std::uint32_t count, Add add) {
    if (mode.ends_with("TRIANGLES")) {
        for (std::uint32_t last = 2; last < count; last += 3) {
            add(last - 2, last - 1, last);
        }
    } else if (mode.ends_with("QUADS")) {
        for (std::uint32_t last = 3; last < count; last += 4) {
            add(last - 3, last - 2, last - 1);
            add(last - 3, last - 1, last);
        }
    } else if (mode.ends_with("TRIANGLE_STRIP") || mode.ends_with("QUAD_STRIP")) {
        for (std::uint32_t last = 2; last < count; ++last) {
            add(last - 2 + last % 2, last - 1 - last % 2, last);
        }
    } else if (mode.ends_with("TRIANGLE_FAN") || mode.ends_with("POLYGON")) {
        for (std::uint32_t last = 2; last < count; ++last) {
            add(0, last - 1, last);
        }
    }
}

} // namespace

void GeometryReader::read(std::string_view field, SceneNode& node, Primitives& primitives) {
    ArrayPtr* array = field.starts_with("Vertex")   ? &node.vertices
                      : field.starts_with("Normal") ? &node.normals
                                                    : &node.colors;
    if (field == "VertexData" || field == "NormalData" || field == "ColorData") {
        *array = inlineData();
    } else if (field == "VertexArray" || field == "NormalArray" || field == "ColorArray") {
        if (m_in.take("TRUE")) {
            m_in.forEachItem([&] { *array = arrayObject(); });
        }
    } else if ((field == "TexCoordData" || field == "TexCoordArrayList") &&
               m_in.wholeNumber() > 0) {
        m_in.forEachItem([&] {
            const ArrayPtr unit = m_in.take("Data") ? inlineData() : arrayObject();
            node.uvs = node.uvs ? node.uvs : unit;
        });
    } else if (field == "PrimitiveSetList" && (m_in.wholeNumber() > 0 || m_in.peek() == "{")) {
        m_in.forEachItem([&] {
            const std::string_view type = m_in.take();
            std::ranges::move(has(type, "::") ? primitiveObject(type) : inlinePrimitive(type),
                              std::back_inserter(primitives));
        });
    }
}

ArrayPtr GeometryReader::inlineData() {
    ArrayPtr values;
    ArrayPtr indices;
    bool isOverall = false;
    m_in.forEachWord([&](std::string_view field) {
        if ((field == "Array" || field == "Indices") && m_in.take("TRUE")) {
            (field == "Array" ? values : indices) = inlineArray();
        }
        isOverall = isOverall || field == "BIND_OVERALL";
    });
    if (!values || (!indices && !isOverall)) {
        return values;
    }
    Array array{values->width, indices ? std::vector<float>() : values->numbers, isOverall};
    for (std::size_t place = 0; indices && place < indices->numbers.size(); ++place) {
        const float index = indices->numbers[place];
        if (index < 0 || index >= static_cast<float>(values->size())) {
            m_in.fail(Text::tr("an index lies outside its array"));
            return nullptr;
        }
        std::copy_n(&values->numbers[static_cast<std::size_t>(index) * array.width], array.width,
                    std::back_inserter(array.numbers));
    }
    return std::make_shared<const Array>(std::move(array));
}

ArrayPtr GeometryReader::inlineArray() {
    m_in.expect("ArrayID");
    ArrayPtr& known = m_inlineArrays[m_in.wholeNumber()];
    if (!known) {
        Array array;
        readNumbers(m_in.take(), array);
        known = std::make_shared<const Array>(std::move(array));
    }
    return known;
}

ArrayPtr GeometryReader::arrayObject() {
    const std::string_view type = m_in.take();
    if (type == "NULL") {
        return nullptr;
    }
    Array array;
    std::uint32_t id = 0;
    m_in.forEachWord([&](std::string_view field) {
        if (field == "UniqueID") {
            id = m_in.wholeNumber();
        } else if (field == "vector") {
            readNumbers(type, array);
        }
        array.isOverall = array.isOverall || field == "BIND_OVERALL";
    });
    ArrayPtr& known = m_arrayObjects[id];
    return known = known && array.numbers.empty() ? known
                                                  : std::make_shared<const Array>(std::move(array));
}

/// Reads an array's values. The stated count is not trusted: only the numbers that are present are
/// kept.
void GeometryReader::readNumbers(std::string_view type, Array& array) {
    array.width = has(type, "Vec2") ? 2 : has(type, "Vec3") ? 3 : has(type, "Vec4") ? 4 : 1;
    const double scale = has(type, "Vec4ub") ? 255 : 1;
    if (m_in.wholeNumber() > 0 || m_in.peek() == "{") {
        m_in.forEachItem(
            [&] { array.numbers.push_back(static_cast<float>(m_in.number() / scale)); });
    }
}

std::vector<std::uint32_t> GeometryReader::wholeNumbers() {
    std::vector<std::uint32_t> numbers;
    if (m_in.peek() == "{") {
        m_in.forEachItem([&] { numbers.push_back(m_in.wholeNumber()); });
    }
    return numbers;
}

/// Reads an inline primitive set. Later versions put a count of instances after the mode, so the
/// first vertex and the count are taken from the last two numbers.
Primitives GeometryReader::inlinePrimitive(std::string_view type) {
    Primitive primitive{m_in.take()};
    while (m_in.isAtNumber()) {
        primitive.first = std::exchange(primitive.count, m_in.wholeNumber());
    }
    return primitivesOf(type, primitive, wholeNumbers());
}

Primitives GeometryReader::primitiveObject(std::string_view type) {
    Primitive primitive;
    std::vector<std::uint32_t> numbers;
    std::uint32_t id = 0;
    m_in.forEachWord([&](std::string_view field) {
        if (field == "Mode") {
            primitive.mode = m_in.take();
        } else if (field == "UniqueID" || field == "First" || field == "Count") {
            (field == "UniqueID" ? id
             : field == "First"  ? primitive.first
                                 : primitive.count) = m_in.wholeNumber();
        } else if (field == "vector" && m_in.wholeNumber() > 0) {
            numbers = wholeNumbers();
        }
    });
    Primitives& known = m_primitiveObjects[id];
    return known =
               primitive.mode.empty() ? known : primitivesOf(type, primitive, std::move(numbers));
}

void GeometryReader::triangulate(const Primitives& primitives, SceneNode& node) {
    constexpr std::size_t mostCorners = 150'000'000;
    const std::size_t vertices = node.vertices ? node.vertices->size() : 0;
    for (const Primitive& run : primitives) {
        const bool fits = run.indices.empty()
                              ? run.count == 0 || std::size_t{run.first} + run.count <= vertices
                              : std::ranges::max(run.indices) < vertices;
        if (!fits || node.triangles.size() > mostCorners) {
            m_in.fail(Text::tr("the geometry from line %1 draws vertices that it does not have")
                          .arg(node.line));
            return;
        }
        forEachTriangle(run.mode, run.count, [&](auto... places) {
            (node.triangles.push_back(run.indices.empty() ? run.first + places
                                                          : run.indices[places]),
             ...);
        });
    }
}

} // namespace sandtable::rrs::osgt
