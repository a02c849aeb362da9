#pragma once

#include "model/formats/export.h"
#include "model/formats/format_registry.h"

// Checks a game's files without a project: one file, or the folder of a whole mod.
namespace sandtable {

/// Problems whose messages differ only in the names and numbers that they hold.
struct ProblemGroup {
    Severity severity = Severity::Warning;
    QString cause; ///< The message, with an ellipsis for each name and number.
    Diagnostics problems{};
};

struct ModReport {
    qsizetype checkedFiles = 0;
    std::vector<ProblemGroup> groups{}; ///< Errors come first, and then the larger groups.
};

/// Returns the problems of imported records, as far as they can be traced to the records' own
/// files.
SANDTABLE_API Diagnostics problemsOfImported(const Imported& imported,
                                             const FormatRegistry& formats);

/// Returns what to check in the folder, or none if no game takes it for a mod.
SANDTABLE_API std::optional<ModContents> modIn(const QString& folder,
                                               const FormatRegistry& formats);

/// Checks the mod's files one at a time. Stops early if `progress` returns false.
SANDTABLE_API ModReport checkMod(const ModContents& mod, const FormatRegistry& formats,
                                 const Progress& progress = {});

} // namespace sandtable
