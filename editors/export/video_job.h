#pragma once

#include "editors/common/workbench.h"
#include "model/formats/export.h"

#include <QSize>

class QWidget;

namespace sandtable::editors {

struct VideoPlan {
    QString camera; ///< Empty for a view of the whole layout.
    QSize size;
    std::optional<FrameRange> frames; ///< None for all.
    QString target;                   ///< As `sandtable render` takes it.
};

/// Has `sandtable render` draw the project as it now is, with progress and Cancel, and says how it
/// went. Qt3D draws on the interface's thread, so only another process keeps the window responsive.
void startVideo(Workbench& bench, QWidget* window, const VideoPlan& plan);

} // namespace sandtable::editors
