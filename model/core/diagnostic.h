#pragma once

#include "model/core/id.h"

#include <QString>
#include <functional>
#include <optional>
#include <vector>

namespace sandtable {

enum class Severity { Warning, Error };

class Record;

/// An obvious remedy: a new value for the field that a diagnostic is about, or an edit of its
/// record.
struct Fix {
    QString label;
    std::optional<QString> value{}; ///< As the project file spells it; none unsets the field.
    std::function<void(Record&)>
        edit{}; ///< In place of a value. Its label must tell it from others.

    bool operator==(const Fix& other) const { return label == other.label && value == other.value; }
};

/// Something wrong with the user's input. The message gives the cause, then the remedy.
struct Diagnostic {
    Severity severity = Severity::Error;
    QString message{};
    QString file{};
    int line = 0; ///< From 1; 0 when unknown.
    RecordId record = RecordId::None;
    QString field{}; ///< The file key of the field at fault, if it is one field.
    QString path{};  ///< The address of that record or field, such as `unit/Marine/speed`.
    std::optional<Fix> fix{};
    QString otherFile{}; ///< The file at fault, when that is one which the record names.
    int otherLine = 0;
    QString missingFile{};   ///< The path at which a file was not found, for the user to locate.
    bool hasStandIn = false; ///< A stand-in covers it, and the battle's outcome is unaffected.

    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

Diagnostic errorAt(RecordId record, QString field, QString message, std::optional<Fix> fix = {});
Diagnostic warningAt(RecordId record, QString field, QString message, std::optional<Fix> fix = {});

/// Turns a diagnostic of some other file into one of the record's field that names that file.
Diagnostic about(Diagnostic diagnostic, RecordId record, QString field);

/// The opposite: the diagnostic as that other file had it.
Diagnostic onItsOwn(Diagnostic diagnostic);

/// "error" or "warning". Programs read these, so they are never translated.
QString severityKey(Severity severity);

/// `file:line`, leaving out what is unknown.
QString locationText(const Diagnostic& diagnostic);

/// The message, after the place in the other file if there is one.
QString messageText(const Diagnostic& diagnostic);

/// `file:line: error: path: message`, leaving out what is unknown.
QString diagnosticText(const Diagnostic& diagnostic);

bool hasErrors(const Diagnostics& diagnostics);

void append(Diagnostics& diagnostics, const Diagnostics& more);
/// Leaves out what is there already, and a warning of a missing file that has been warned of.
void appendNew(Diagnostics& diagnostics, const Diagnostics& more);

} // namespace sandtable
