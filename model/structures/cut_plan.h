#pragma once

#include "model/assets/model_record.h"
#include "model/core/result.h"
#include "model/platform/export.h"

#include <QStringList>

// The recipe by which a whole model becomes parts. Each piece has a key, by which the steps name it
// and its slot finds it again. Places are in the structure's metres, and lists of them are parted
// by semicolons.
namespace sandtable {

/// The node of this name, with all under it, is not cut and becomes one piece.
struct SANDTABLE_API KeptWhole : RecordOf<KeptWhole> {
    static const RecordType& recordType();
};

/// What a prism takes out of all the pieces that are cut becomes one piece, whose key is this name.
struct SANDTABLE_API Breach : RecordOf<Breach> {
    static const RecordType& recordType();

    Setting<QString> outline;                        ///< On the wall's face. Its hull counts.
    Setting<glm::dvec3> inward{glm::dvec3(0, 0, 1)}; ///< Through the wall.
    Setting<double> depth{0.8};                      ///< On either side of the outline.
};

/// Parts some pieces by a plane. What lies before it gets the piece's key, a slash and this name.
struct SANDTABLE_API Recut : RecordOf<Recut> {
    static const RecordType& recordType();

    Setting<QString> pieces;
    Setting<glm::dvec3> point{glm::dvec3(0)};
    Setting<glm::dvec3> normal{glm::dvec3(1, 0, 0)};
};

/// The pieces become one with the first.
struct SANDTABLE_API PieceMerge : RecordOf<PieceMerge> {
    static const RecordType& recordType();

    Setting<QString> pieces;
};

enum class CutMethod { Planes, Cells, Meshes };

/// The name of a plain material that a shape may use although its model lacks it.
constexpr const char* plainCutMaterial = "cut";

/// Its children are the records above. The last three are taken in their order.
struct SANDTABLE_API CutPlan : RecordOf<CutPlan> {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model; ///< The uncut one.
    Setting<CutMethod> method{CutMethod::Planes};
    // Lists of metres, parted by spaces.
    Setting<QString> floors;
    Setting<QString> planesX;
    Setting<QString> planesZ;
    Setting<int> cells{12};
    Setting<std::uint32_t> seed{1};
    Setting<QString> material{plainCutMaterial};

    // As they were when it was last applied.
    Setting<QString> sites;   ///< The seed, and the cells' middles, which then outlast a new mesh.
    Setting<QString> applied; ///< See `fingerprintOf`.

    /// Where it cuts across an axis, in order. It fails on what is not a number.
    [[nodiscard]] Result<std::vector<double>> cutsAcross(int axis) const;
};

constexpr int mostCutParts = 1000;

SANDTABLE_API QStringList keysIn(const QString& list);

/// Whatever is not three numbers is left out.
SANDTABLE_API std::vector<glm::dvec3> placesIn(const QString& list);
SANDTABLE_API QString listOf(const std::vector<glm::dvec3>& places);

} // namespace sandtable
