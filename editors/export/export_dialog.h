#pragma once

#include "editors/common/workbench.h"
#include "model/document/export_preset.h"

class QWidget;

namespace sandtable::editors {

/// Returns the format's name filters for a file dialog.
QString filtersOf(const Format& format);

/// Whether the path may be written, asking the user if it is an existing file. A folder needs no
/// question, since the export itself refuses to replace files that are not Sandtable's.
bool mayReplace(const QString& path, QWidget* window);

/// Asks how the battle is to be exported, starting from `start`. Presets that the user saves go
/// into the project at once. Returns a preset whose output is set, or none on Cancel.
std::optional<ExportPreset> askHowToExport(Workbench& bench, const ExportPreset& start,
                                           QWidget* window);

} // namespace sandtable::editors
