#pragma once

#include "model/assets/track.h"
#include "model/core/field.h"
#include "model/platform/export.h"

#include <map>

namespace sandtable {

/// What sets a signal's value in the preview.
enum class Drive { Slider, Ramp, Sine, Step, Recording, Wheel };

/// A signal's name, and what drives it in the preview. A signal without such a record is 0.
struct SANDTABLE_API Signal : RecordOf<Signal> {
    static const RecordType& recordType();

    Setting<int> number{0};
    Setting<Drive> drive{Drive::Slider};
    Setting<double> value{0};
    Setting<double> from{0};
    Setting<double> to{1};
    Setting<double> start{0};
    Setting<double> period{4};
    Setting<FilePath> file;
    Setting<QString> column;

    /// Returns the signal's value at a time. `recording` may be null.
    [[nodiscard]] float valueAt(double seconds, const Track<float>* recording,
                                double wheelTurnsPerSecond = 0) const;
};

/// Returns the set's first record for the signal number, or null.
SANDTABLE_API const Signal* findSignal(const Record& set, int number);

/// The track that each signal driven by a recording plays, by the id of the signal's record.
using Recordings = std::map<RecordId, Track<float>>;

} // namespace sandtable
