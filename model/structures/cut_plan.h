#pragma once

#include "model/assets/model_record.h"
#include "model/core/result.h"
#include "model/platform/export.h"

#include <QStringList>

// The recipe by which a whole model is cut into parts. Each piece has a key, by which the recipe's
// steps name it and its slot finds it again. Points are in the structure's metres. Lists of keys
// and of points are separated by semicolons.
namespace sandtable {

/// Keeps the node with this record's name, and its descendants, uncut as one piece.
struct SANDTABLE_API KeptWhole : RecordOf<KeptWhole> {
    static const RecordType& recordType();
};

/// A step that cuts a prism out of all pieces that are not kept whole. The prism's contents become
/// one piece, whose key is this record's name.
struct SANDTABLE_API Breach : RecordOf<Breach> {
    static const RecordType& recordType();

    /// Points on the wall's face, whose convex hull is the prism's cross-section.
    Setting<QString> outline;
    Setting<glm::dvec3> inward{glm::dvec3(0, 0, 1)}; ///< The direction through the wall.
    Setting<double> depth{0.8};                      ///< Metres on either side of the outline.
};

/// A step that splits some pieces by a plane. The half in front of the plane becomes a new piece,
/// whose key is the old key, a slash and this record's name.
struct SANDTABLE_API Recut : RecordOf<Recut> {
    static const RecordType& recordType();

    Setting<QString> pieces;
    Setting<glm::dvec3> point{glm::dvec3(0)};
    Setting<glm::dvec3> normal{glm::dvec3(1, 0, 0)};
};

/// A step that merges the listed pieces into the first of them.
struct SANDTABLE_API PieceMerge : RecordOf<PieceMerge> {
    static const RecordType& recordType();

    Setting<QString> pieces;
};

/// How a model is first divided: by axis-aligned planes, into Voronoi cells, or into its meshes.
enum class CutMethod { Planes, Cells, Meshes };

/// The name of a plain material that a shape may use although its model lacks it.
constexpr const char* plainCutMaterial = "cut";

/// The recipe for cutting a structure's model. Its children are `KeptWhole`s, and the steps
/// `Breach`, `Recut` and `PieceMerge`, which are applied in order.
struct SANDTABLE_API CutPlan : RecordOf<CutPlan> {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model; ///< The uncut model.
    Setting<CutMethod> method{CutMethod::Planes};
    // The positions of the cutting planes, in metres, separated by spaces.
    Setting<QString> floors;
    Setting<QString> planesX;
    Setting<QString> planesZ;
    Setting<int> cells{12};
    Setting<std::uint32_t> seed{1};
    Setting<QString> material{plainCutMaterial};

    Setting<bool> isHollow{false};
    Setting<double> wall{0.3}; ///< Metres.
    Setting<QString>
        panes; ///< The material of the model's window panes. Empty spaces windows evenly.

    // The state when the plan was last applied.
    /// The seed and the Voronoi sites, so that a new mesh gets the same cells.
    Setting<QString> sites;
    Setting<QString> applied; ///< See `fingerprintOf`.

    [[nodiscard]] bool hollows() const { return *isHollow && *method != CutMethod::Meshes; }

    /// Returns the sorted positions of the cuts across an axis. It fails if one is not a number.
    [[nodiscard]] Result<std::vector<double>> cutsAcross(int axis) const;
};

constexpr int mostCutParts = 1000;

/// Splits a list at its semicolons, and drops empty entries.
SANDTABLE_API QStringList parseKeyList(const QString& list);

/// Parses a list of points. An entry that is not three numbers is left out.
SANDTABLE_API std::vector<glm::dvec3> parsePointList(const QString& list);
SANDTABLE_API QString formatPointList(const std::vector<glm::dvec3>& places);

} // namespace sandtable
