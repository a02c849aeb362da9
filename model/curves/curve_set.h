#pragma once

#include "model/assets/model_record.h"
#include "model/curves/curve.h"
#include "model/curves/signal.h"

namespace sandtable {

/// A further model that a set's curves bind to, such as a cab.
struct FurtherModel : RecordOf<FurtherModel> {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model;
    Setting<glm::dvec3> shift{glm::dvec3(0)};
};

/// The curves of one vehicle. Its children are `Curve`s, `Signal`s and `FurtherModel`s.
struct CurveSet : RecordOf<CurveSet> {
    static const RecordType& recordType();

    Setting<Engine> engine{Engine::Current};
    Setting<Reference<ModelRecord>> model;
    Setting<FilePath> folder;
    Setting<BulkOf<FileCopy>> original; ///< Its files as they were when imported or written back.
    Setting<double> fps{60};
    Setting<double> seconds{10};

    // Places are in the axes of the vehicle's config.
    Setting<QString> vehicle;
    Setting<FilePath> config;
    Setting<glm::dvec3> shift{glm::dvec3(0)};
    Setting<glm::dvec3> driver{glm::dvec3(0)};
    Setting<double> driverHeading{0};
    Setting<double> wheelDiameter{0.95};
    Setting<double> speed{20}; ///< km/h.

    /// In a second.
    [[nodiscard]] double wheelTurns() const;

    /// Changes the record of that signal, which it first adds if need be.
    void changeSignal(int number, const std::function<void(Signal&)>& change);

    /// Those that the project has, in the order in which they are loaded.
    [[nodiscard]] std::vector<const ModelRecord*> modelsIn(const Record& project) const;

    /// The lowest signal above all that its curves use, which has no name either. Where that would
    /// pass Legacy's last, the lowest that is free.
    [[nodiscard]] int nextSignal() const;
};

} // namespace sandtable
