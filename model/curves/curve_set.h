#pragma once

#include "model/assets/model_record.h"
#include "model/curves/curve.h"

namespace sandtable {

/// A further model that a set's curves bind to, such as a cab.
struct FurtherModel : RecordOf<FurtherModel> {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model;
};

/// The curves of one vehicle. Its children are `Curve`s, `Signal`s and `FurtherModel`s.
struct CurveSet : RecordOf<CurveSet> {
    static const RecordType& recordType();

    Setting<Engine> engine{Engine::Current};
    Setting<Reference<ModelRecord>> model;
    Setting<FilePath> folder;
    Setting<double> fps{60};
    Setting<double> seconds{10};

    /// Those that the project has, in the order in which they are loaded.
    [[nodiscard]] std::vector<const ModelRecord*> modelsIn(const Record& project) const;

    /// The lowest signal above all that its curves use.
    [[nodiscard]] int nextSignal() const;
};

} // namespace sandtable
