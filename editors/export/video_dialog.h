#pragma once

#include "editors/export/video_job.h"

namespace sandtable::editors {

/// Asks what is to be rendered and where to, starting from `last`, the previous answer for this
/// project. Returns none on Cancel.
std::optional<VideoPlan> askHowToRender(Workbench& bench, const std::optional<VideoPlan>& last,
                                        QWidget* window);

} // namespace sandtable::editors
