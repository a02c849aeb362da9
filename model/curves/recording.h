#pragma once

#include "model/curves/signal.h"
#include "model/platform/export.h"

namespace sandtable {

/// Signals over time, as a table whose first column is the time.
struct SANDTABLE_API Recording {
    struct Column {
        QString heading;
        Track<float> track;
        QString unit{};                    ///< The cell under the heading, in a row of units.
        std::optional<Diagnostic> error{}; ///< The first cell that is not a number.
    };

    /// Returns the track of the signal's chosen column. If none is chosen, returns the column
    /// headed by the signal's name or number, or else the first. It fails if that column has a
    /// cell that is not a number.
    [[nodiscard]] Result<Track<float>> trackFor(const Signal& signal) const;

    std::vector<Column> columns; ///< All columns but the seconds. There is at least one.
};

/// Reads a table whose cells are separated by commas, semicolons or tabs. The last row before the
/// numbers holds the headings, unless it is a row of units. Empty cells are skipped. Time counts
/// from the first row, and may be given by the clock.
SANDTABLE_API Result<Recording> readRecording(const QString& path);

} // namespace sandtable
