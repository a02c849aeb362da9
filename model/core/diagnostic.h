#pragma once

#include "model/core/id.h"
#include "model/platform/export.h"

#include <QString>
#include <functional>
#include <optional>
#include <vector>

namespace sandtable {

enum class Severity { Warning, Error };

class Record;

/// A quick fix for a diagnostic: either a new value for the field at fault, or an edit of the
/// record.
struct Fix {
    QString label;
    std::optional<QString> value{}; ///< Spelt as in the project file. None unsets the field.
    /// An edit to make instead of setting `value`. Fixes that edit are told apart by label alone.
    std::function<void(Record&)> edit{};

    bool operator==(const Fix& other) const { return label == other.label && value == other.value; }
};

/// Something wrong with the user's input. The message gives the cause, then the remedy.
struct Diagnostic {
    Severity severity = Severity::Error;
    QString message{};
    QString file{};
    int line = 0; ///< Counted from 1, or 0 when unknown.
    RecordId record = RecordId::None;
    QString field{}; ///< The file key of the field at fault, if it is one field.
    QString path{};  ///< The address of the record or field, such as `unit/Marine/speed`.
    std::optional<Fix> fix{};
    QString otherFile{}; ///< The file at fault, when it is one that the record refers to.
    int otherLine = 0;
    QString missingFile{}; ///< The path at which a file was not found, for the user to locate.
    /// Whether a placeholder covers the fault, so that the battle's outcome is unaffected.
    bool hasStandIn = false;

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

SANDTABLE_API Diagnostic errorAt(RecordId record, QString field, QString message,
                                 std::optional<Fix> fix = {});
SANDTABLE_API Diagnostic warningAt(RecordId record, QString field, QString message,
                                   std::optional<Fix> fix = {});

/// Attributes a diagnostic about a file to the record's field that refers to that file. The file
/// and line move to `otherFile` and `otherLine`.
SANDTABLE_API Diagnostic attributedTo(Diagnostic diagnostic, RecordId record, QString field);

/// Reverses `attributedTo`'s move: `otherFile` and `otherLine` become the file and line again.
SANDTABLE_API Diagnostic unattributed(Diagnostic diagnostic);

/// Returns "error" or "warning". Programs read these words, so they are never translated.
SANDTABLE_API QString severityKey(Severity severity);

/// Returns `file:line`, leaving out what is unknown.
SANDTABLE_API QString locationText(const Diagnostic& diagnostic);

/// Returns the message, preceded by `otherFile` and `otherLine` if they are set.
SANDTABLE_API QString messageText(const Diagnostic& diagnostic);

/// Returns `file:line: error: path: message`, leaving out what is unknown.
SANDTABLE_API QString diagnosticText(const Diagnostic& diagnostic);

SANDTABLE_API bool hasErrors(const Diagnostics& diagnostics);

SANDTABLE_API void append(Diagnostics& diagnostics, const Diagnostics& more);
/// Appends `more`, skipping duplicates and warnings about a missing file that is already reported.
SANDTABLE_API void appendNew(Diagnostics& diagnostics, const Diagnostics& more);

} // namespace sandtable
