#pragma once

#include "editors/common/workbench.h"
#include "model/formats/export.h"

#include <QSize>

class QWidget;

namespace sandtable::editors {

/// The settings of one video render.
struct VideoPlan {
    QString camera; ///< Empty for a view of the whole layout.
    QSize size;
    std::optional<FrameRange> frames; ///< None means all frames.
    QString target;                   ///< The `--output` of `sandtable render`.
};

/// Renders the project as it now is with `sandtable render`, with progress and Cancel, and reports
/// the result. Qt3D draws on the interface thread, so only a separate process keeps the window
/// responsive.
void startVideo(Workbench& bench, QWidget* window, const VideoPlan& plan);

} // namespace sandtable::editors
