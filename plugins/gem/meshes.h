#pragma once

#include "model/assets/model.h"
#include "model/geometry/solid.h"

namespace sandtable::gem {

// The game's binary files: `.ply` for a drawn mesh, and `.vol` for a polyhedron. The error for a
// damaged file gives the byte offset.

/// The triangles of a `.ply` that share one material, with the name of the material's file.
struct MaterialRun {
    Mesh mesh;
    QString material;
    /// The bones that the mesh's influences index. The first is the mesh's own, and has no name.
    QStringList bones{};
    qsizetype stride = 0; ///< The bytes of one vertex in the file.
};

Result<std::vector<MaterialRun>> readPly(const QByteArray& bytes, const QString& path);
/// Returns the bytes of a `.ply`. The runs together must have no more than `mostVertices` vertices.
QByteArray plyOf(const std::vector<MaterialRun>& runs);

Result<Solid> readVol(const QByteArray& bytes, const QString& path);
Result<QByteArray> volOf(const Solid& solid);

constexpr std::size_t mostVertices = 65'535;

} // namespace sandtable::gem
