#pragma once

#include "plugins/rrs/osgt/scene.h"
#include "plugins/rrs/osgt/tokens.h"

#include <map>

namespace sandtable::rrs::osgt {

/// Reads a geometry's arrays and primitives. Files up to OpenSceneGraph 3.2 write them inline, and
/// later files write them as objects.
class GeometryReader {
public:
    explicit GeometryReader(Tokens& tokens) : m_in(tokens) {}

    /// A primitive set: the vertices in `indices`, or else `count` consecutive vertices from
    /// `first`.
    struct Primitive {
        std::string_view mode;
        std::vector<std::uint32_t> indices{};
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };
    using Primitives = std::vector<Primitive>;

    /// Reads the field of that name if it belongs to a geometry, and otherwise does nothing.
    void read(std::string_view field, SceneNode& node, Primitives& primitives);

    /// Adds the primitives' triangles to the node, whose vertices must already be read. Points and
    /// lines are left out.
    void triangulate(const Primitives& primitives, SceneNode& node);

private:
    ArrayPtr inlineData();
    ArrayPtr inlineArray();
    ArrayPtr arrayObject();
    void readNumbers(std::string_view type, Array& array);
    std::vector<std::uint32_t> wholeNumbers();
    Primitives inlinePrimitive(std::string_view type);
    Primitives primitiveObject(std::string_view type);

    Tokens& m_in;
    std::map<std::uint32_t, ArrayPtr> m_inlineArrays;
    std::map<std::uint32_t, ArrayPtr> m_arrayObjects;
    std::map<std::uint32_t, Primitives> m_primitiveObjects;
};

} // namespace sandtable::rrs::osgt
