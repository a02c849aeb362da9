#pragma once

#include "model/assets/track.h"
#include "model/core/field.h"
#include "model/platform/export.h"

#include <map>

namespace sandtable {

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

    /// `recording` may be null. `wheelTurns` are those that its vehicle's wheels make in a second.
    [[nodiscard]] float valueAt(double seconds, const Track<float>* recording,
                                double wheelTurns = 0) const;
};

/// The first of the set's records for that signal, or null.
SANDTABLE_API const Signal* findSignal(const Record& set, int number);

/// What the signals that are driven by a recording play, by the id of their record.
using Recordings = std::map<RecordId, Track<float>>;

} // namespace sandtable
