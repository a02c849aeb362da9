#include "model/core/diagnostic.h"

#include <QStringList>
#include <algorithm>
#include <utility>

namespace sandtable {

Diagnostic errorAt(RecordId record, QString field, QString message, std::optional<Fix> fix) {
    return {.message = std::move(message),
            .record = record,
            .field = std::move(field),
            .fix = std::move(fix)};
}

Diagnostic warningAt(RecordId record, QString field, QString message, std::optional<Fix> fix) {
    Diagnostic warning = errorAt(record, std::move(field), std::move(message), std::move(fix));
    warning.severity = Severity::Warning;
    return warning;
}

Diagnostic attributedTo(Diagnostic diagnostic, RecordId record, QString field) {
    diagnostic.otherFile = std::exchange(diagnostic.file, {});
    diagnostic.otherLine = std::exchange(diagnostic.line, 0);
    diagnostic.record = record;
    diagnostic.field = std::move(field);
    return diagnostic;
}

Diagnostic unattributed(Diagnostic diagnostic) {
    diagnostic.file = std::exchange(diagnostic.otherFile, {});
    diagnostic.line = std::exchange(diagnostic.otherLine, 0);
    return diagnostic;
}

QString severityKey(Severity severity) {
    return severity == Severity::Error ? "error" : "warning";
}

QString locationText(const Diagnostic& diagnostic) {
    if (diagnostic.file.isEmpty() || diagnostic.line == 0) {
        return diagnostic.file;
    }
    return diagnostic.file + ':' + QString::number(diagnostic.line);
}

QString messageText(const Diagnostic& diagnostic) {
    const QString place = locationText(unattributed(diagnostic));
    return place.isEmpty() ? diagnostic.message : place + ": " + diagnostic.message;
}

QString diagnosticText(const Diagnostic& diagnostic) {
    const QString location = locationText(diagnostic);
    QStringList parts{location.isEmpty() ? "sandtable" : location, severityKey(diagnostic.severity),
                      diagnostic.path, messageText(diagnostic)};
    parts.removeAll(QString());
    return parts.join(": ");
}

bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(
        diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

void append(Diagnostics& diagnostics, const Diagnostics& more) {
    diagnostics.insert(diagnostics.end(), more.begin(), more.end());
}

void appendNew(Diagnostics& diagnostics, const Diagnostics& more) {
    for (const Diagnostic& next : more) {
        const bool isKnown = std::ranges::any_of(diagnostics, [&](const Diagnostic& each) {
            return each == next ||
                   (next.severity == Severity::Warning && !next.missingFile.isEmpty() &&
                    each.missingFile == next.missingFile);
        });
        if (!isKnown) {
            diagnostics.push_back(next);
        }
    }
}

} // namespace sandtable
