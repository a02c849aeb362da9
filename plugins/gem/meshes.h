#pragma once

#include "model/assets/model.h"
#include "model/geometry/solid.h"

namespace sandtable::gem {

// The binary files: `.ply` for what is drawn, and `.vol` for a polyhedron. A file that cannot be
// read fails with its byte offset.

/// Triangles of one material, which a file names.
struct Run {
    Mesh mesh;
    QString material;
};

Result<std::vector<Run>> readPly(const QByteArray& bytes, const QString& path);
/// Together they must have no more than `mostVertices`.
QByteArray plyOf(const std::vector<Run>& runs);

Result<Solid> readVol(const QByteArray& bytes, const QString& path);
Result<QByteArray> volOf(const Solid& solid);

constexpr std::size_t mostVertices = 65'535;

} // namespace sandtable::gem
