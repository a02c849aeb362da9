#pragma once

#include "model/core/bytes.h"

#include <cstdint>
#include <vector>

namespace sandtable::viewport {

/// One input of a vertex shader: its name there, and how many floats it has.
struct VertexAttribute {
    const char* name;
    unsigned floats;
};

/// The attributes of a vertex or an instance, in the order in which they are packed in memory.
using VertexLayout = std::vector<VertexAttribute>;

enum class Primitive {
    Triangles,
    Lines,  ///< Each pair of indices is a line.
    Points, ///< Points have no indices, and their shader sets their size.
};

/// The vertices and indices that a draw batch draws.
struct Geometry {
    /// Returns a square from (-1, -1) to (1, 1), at z = 0.
    static Geometry quad() {
        return {bytesOf<std::vector<float>>({-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}),
                {{"vertexPosition", 3}},
                {0, 1, 2, 0, 2, 3}};
    }

    QByteArray vertices;
    /// The first attribute must be `vertexPosition`, of three floats: Qt3D computes bounds from it.
    VertexLayout layout;
    std::vector<std::uint32_t> indices;
    Primitive primitive = Primitive::Triangles;
};

} // namespace sandtable::viewport
