#pragma once

#include "model/curves/signal.h"
#include "model/platform/export.h"

namespace sandtable {

/// Signals over time, as a table whose first column is seconds.
struct SANDTABLE_API Recording {
    struct Column {
        QString heading;
        Track<float> track;
    };

    /// The signal's chosen column; or else the one headed by its name or number, or the first.
    [[nodiscard]] Result<Track<float>> trackFor(const Signal& signal) const;

    std::vector<Column> columns; ///< Without that of the seconds. There is at least one.
};

/// Cells are parted by commas, semicolons or tabs. The last row before the numbers heads them, and
/// an empty cell is passed over. Time counts from the first row.
SANDTABLE_API Result<Recording> readRecording(const QString& path);

} // namespace sandtable
