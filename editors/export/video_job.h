#pragma once

#include "editors/export/output_queue.h"
#include "model/formats/export.h"

#include <QSize>

class QWidget;

namespace sandtable::editors {

/// The settings of one video render.
struct VideoPlan {
    QString camera; ///< Empty for the film's shots, or without any for a view of the whole layout.
    QSize size;
    std::optional<FrameRange> frames; ///< None means all frames.
    QString target;                   ///< The `--output` of `sandtable render`.
    bool isDraft = false;
};

/// Queues a render of the project as it now is, and reports the result when it comes. Qt3D draws on
/// the interface thread, so `sandtable render` does the work in a process of its own.
void queueVideo(const Workbench& bench, QWidget* window, OutputQueue& queue, const VideoPlan& plan);

} // namespace sandtable::editors
