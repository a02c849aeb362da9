#pragma once

#include "editors/export/video_job.h"

namespace sandtable::editors {

/// Asks what is to be rendered and where to, starting from the last answer for this project. None
/// means Cancel.
std::optional<VideoPlan> askHowToRender(Workbench& bench, const std::optional<VideoPlan>& last,
                                        QWidget* window);

} // namespace sandtable::editors
