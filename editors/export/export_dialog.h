#pragma once

#include "editors/common/workbench.h"
#include "model/document/export_preset.h"

class QWidget;

namespace sandtable::editors {

/// For a file dialog.
QString filtersOf(const Format& format);

/// Asks first if there is a file. In a folder, the export itself refuses other people's files.
bool mayReplace(const QString& path, QWidget* window);

/// Asks how the battle is to be exported, starting from that. Presets that the user saves go into
/// the project at once. The answer has an output; none means Cancel.
std::optional<ExportPreset> askHowToExport(Workbench& bench, const ExportPreset& start,
                                           QWidget* window);

} // namespace sandtable::editors
