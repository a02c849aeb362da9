#pragma once

#include "model/core/bulk.h"
#include "model/core/record.h"
#include "model/platform/export.h"

#include <glm/vec3.hpp>

namespace sandtable {

/// The two ways of playing a curve, which disagree at the edges.
enum class Engine { Legacy, Current };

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

/// Whether the engine plays that type at all.
SANDTABLE_API bool plays(Engine engine, CurveType type);

/// Whether that type goes through its KeyPoints.
SANDTABLE_API bool usesKeyPoints(CurveType type);

/// At a signal of `param`, the curve gives `value`.
struct SANDTABLE_API KeyPoint : RecordOf<KeyPoint> {
    static const RecordType& recordType();

    Setting<double> param{0};
    Setting<double> value{0};
    Setting<int> origin{0}; ///< Its number in the curve's original file. Unset if it is new.
};

/// How the node of its name answers a signal. Its children are `KeyPoint`s, whose order counts.
/// What an unset field means may depend on the type and on the engine: see `CurveEvaluator`.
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

    Setting<BulkOf<FileCopy>>
        original; ///< The game's file as it was when imported or written back.

    [[nodiscard]] bool isMotion() const {
        return *kind == CurveType::Rotation || *kind == CurveType::Translation;
    }

    /// Puts it before the first point with a higher param, or replaces one with the same. Returns
    /// its id.
    RecordId setPoint(double param, double value);
    [[nodiscard]] bool isSorted() const;
    void sortPoints();
};

} // namespace sandtable
