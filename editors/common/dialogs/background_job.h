#pragma once

#include "editors/common/workbench.h"
#include "model/formats/export.h"

class QWidget;

namespace sandtable::editors {

/// What remains to be done on the interface thread once the work is over.
using Completion = std::function<void()>;

/// Says how much time is left, once that can be estimated and is a minute or more.
QString timeLeftText(double share, qint64 elapsedMs);

/// Whether a job may be cancelled. Work that must not stop half-way refuses.
enum class Cancelling { Allowed, Refused };

/// Runs `work` on the bench's pool, behind a progress dialog that appears if it takes long. The
/// work must hold its own copy of what it reads. A negative share leaves the progress unknown.
/// After Cancel, its completion is never called.
void runInBackground(Workbench& bench, QWidget* window, const QString& label,
                     const std::function<Completion(const Progress&)>& work,
                     Cancelling cancelling = Cancelling::Allowed);

} // namespace sandtable::editors
