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
    Setting<double> speed{20}; ///< The preview's speed, in km/h.

    /// Returns how often the wheels turn in a second at `speed`.
    [[nodiscard]] double wheelTurnsPerSecond() const;

    /// Changes the record of the signal with the number, first adding it if it is missing.
    void changeSignal(int number, const std::function<void(Signal&)>& change);

    /// Names the set's signals by number, adding the signals that the set lacks.
    void nameSignals(const std::map<int, QString>& names);

    /// Returns those of the set's models that the project has, in loading order.
    [[nodiscard]] std::vector<const ModelRecord*> modelsIn(const Record& project) const;

    /// Returns the lowest unnamed signal number above all that the curves use. If that is past the
    /// Legacy engine's last signal, returns the lowest free number instead.
    [[nodiscard]] int nextSignal() const;
};

} // namespace sandtable
