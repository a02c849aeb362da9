#pragma once

#include "model/core/bulk.h"
#include "model/core/record.h"
#include "model/platform/export.h"

#include <glm/vec3.hpp>

namespace sandtable {

/// The two game engines whose rules can play a curve. Their results differ in edge cases.
enum class Engine { Legacy, Current };

/// What a curve changes.
enum class CurveType {
    Rotation,
    Translation,
    Model,
    Material,
    MaterialRgb,
    Light,
    Visible,
    Display,
    Other
};

/// Whether the engine plays curves of the type at all.
SANDTABLE_API bool plays(Engine engine, CurveType type);

/// Whether curves of the type map their signal through KeyPoints.
SANDTABLE_API bool usesKeyPoints(CurveType type);

/// One point of a curve: at a signal of `param`, the curve gives `value`.
struct SANDTABLE_API KeyPoint : RecordOf<KeyPoint> {
    static const RecordType& recordType();

    Setting<double> param{0};
    Setting<double> value{0};
    /// The point's index in the curve's original file. Unset for a new point.
    Setting<int> origin{0};
};

/// Maps a signal to the motion or appearance of the model's node with the curve's name. Its
/// children are `KeyPoint`s, whose order matters. The meaning of an unset field may depend on the
/// type and on the engine: see `CurveEvaluator`.
struct SANDTABLE_API Curve : RecordOf<Curve> {
    static const RecordType& recordType();

    Setting<CurveType> kind{CurveType::Rotation};
    Setting<int> signal{0};
    Setting<double> duration{1};
    Setting<double> seconds{1};
    Setting<double> fixedSignal{0};
    Setting<glm::dvec3> axis{{0, 0, 1}};
    Setting<bool> infinity{false};

    Setting<glm::dvec3> color{glm::dvec3(1)};
    Setting<glm::dvec3> emission{glm::dvec3(0)};
    Setting<int> signal2{0};
    Setting<glm::dvec3> color2{glm::dvec3(0)};
    Setting<int> signal3{0};
    Setting<glm::dvec3> color3{glm::dvec3(0)};

    Setting<double> maxIntensity{1};
    Setting<double> radius{0};
    Setting<double> innerAngle{0};
    Setting<double> outerAngle{45};
    Setting<double> turn{0};
    Setting<double> tilt{0};

    /// The game's file as it was when imported or last written back.
    Setting<BulkOf<FileCopy>> original;

    [[nodiscard]] bool isMotion() const {
        return *kind == CurveType::Rotation || *kind == CurveType::Translation;
    }

    /// Inserts a point before the first point with a higher param, or replaces a point with the
    /// same param. Returns the point's id.
    RecordId setPoint(double param, double value);
    [[nodiscard]] bool isSorted() const;
    void sortPoints();
};

} // namespace sandtable
