#pragma once

#include "editors/common/workbench.h"
#include "editors/export/video_job.h"
#include "model/document/export_preset.h"

class QWidget;

namespace sandtable::editors {

/// Exports and renders the battle, and remembers the settings until another project is opened. The
/// workbench owns it.
class BattleExports : public QObject {
public:
    BattleExports(Workbench& bench, QWidget* window, OutputQueue& queue);

    void openDialog();

    /// Exports again without the dialog. It asks before replacing a file that it has not written
    /// itself, since the preset may be from someone else's project.
    void repeat();

    void renderVideo();

private:
    /// Returns the selected preset, else that of the last export, else the project's newest, else a
    /// new one whose format suits the battle's size.
    [[nodiscard]] ExportPreset currentPreset() const;
    void start(const ExportPreset& preset);

    Workbench& m_bench;
    QWidget* m_window;
    OutputQueue& m_queue;
    std::optional<ExportPreset> m_last;
    std::optional<VideoPlan> m_lastVideo;
    std::set<QString> m_agreedTargets; ///< The targets that the user has exported to since the
                                       ///< project was opened.
};

} // namespace sandtable::editors
