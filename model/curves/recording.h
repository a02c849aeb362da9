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

    /// Returns the track of the signal's chosen column. If none is chosen, returns the column
    /// headed by the signal's name or number, or else the first.
    [[nodiscard]] Result<Track<float>> trackFor(const Signal& signal) const;

    std::vector<Column> columns; ///< All columns but the seconds. There is at least one.
};

/// Reads a table whose cells are separated by commas, semicolons or tabs. The last row before the
/// numbers holds the headings, and empty cells are skipped. Time counts from the first row.
SANDTABLE_API Result<Recording> readRecording(const QString& path);

} // namespace sandtable
