#pragma once

#include "editors/common/workbench.h"
#include "editors/export/video_job.h"
#include "model/document/export_preset.h"

class QWidget;

namespace sandtable::editors {

/// Exports the battle, and remembers how until another project is opened. It belongs to the
/// workbench.
class BattleExports : public QObject {
public:
    BattleExports(Workbench& bench, QWidget* window);

    void openDialog();

    /// Only what it has itself written is replaced unasked, since a project may come from anybody.
    void repeat();

    void renderVideo();

private:
    /// The selected one, else the last export, else the newest, else one that suits the battle's
    /// size.
    [[nodiscard]] ExportPreset presetInHand() const;
    void start(const ExportPreset& preset);

    Workbench& m_bench;
    QWidget* m_window;
    std::optional<ExportPreset> m_last;
    std::optional<VideoPlan> m_lastVideo;
    std::set<QString> m_written;
};

} // namespace sandtable::editors
