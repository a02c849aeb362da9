#pragma once

#include "model/assets/model_record.h"
#include "model/curves/curve.h"
#include "model/curves/signal.h"
#include "model/platform/export.h"

namespace sandtable {

/// A further model that a set's curves bind to, such as a cab.
struct SANDTABLE_API FurtherModel : RecordOf<FurtherModel> {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model;
};

/// The curves of one vehicle. Its children are `Curve`s, `Signal`s and `FurtherModel`s.
struct SANDTABLE_API CurveSet : RecordOf<CurveSet> {
    static const RecordType& recordType();

    Setting<Engine> engine{Engine::Current};
    Setting<Reference<ModelRecord>> model;
    Setting<double> fps{60};
    Setting<double> seconds{10};
    Setting<double> wheelDiameter{0.95};
    Setting<double> speed{20}; ///< km/h.

    /// In a second.
    [[nodiscard]] double wheelTurns() const;

    /// Changes the record of that signal, which it first adds if need be.
    void changeSignal(int number, const std::function<void(Signal&)>& change);

    /// Names the set's signals by number, adding those that it lacks.
    void nameSignals(const std::map<int, QString>& names);

    /// Those that the project has, in the order in which they are loaded.
    [[nodiscard]] std::vector<const ModelRecord*> modelsIn(const Record& project) const;

    /// The lowest signal above all that its curves use, which has no name either. Where that would
    /// pass Legacy's last, the lowest that is free.
    [[nodiscard]] int nextSignal() const;
};

} // namespace sandtable
