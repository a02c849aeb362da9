#include "model/core/diagnostic.h"

#include <QStringList>
#include <algorithm>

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

Diagnostic about(Diagnostic diagnostic, RecordId record, QString field) {
    if (!diagnostic.file.isEmpty()) {
        diagnostic.message.prepend(locationText(diagnostic) + ": ");
    }
    diagnostic.file.clear();
    diagnostic.line = 0;
    diagnostic.record = record;
    diagnostic.field = std::move(field);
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

QString diagnosticText(const Diagnostic& diagnostic) {
    const QString location = locationText(diagnostic);
    QStringList parts{location.isEmpty() ? "sandtable" : location, severityKey(diagnostic.severity),
                      diagnostic.path, diagnostic.message};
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

} // namespace sandtable
