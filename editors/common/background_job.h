#pragma once

#include "model/formats/export.h"

class QThreadPool;
class QWidget;

namespace sandtable {

/// What is left to do on the interface's thread once the work is over.
using Completion = std::function<void()>;

/// Runs `work` on the pool, behind a progress dialog that appears if it takes long. The work must
/// hold its own copy of what it reads. After Cancel, its completion is never called.
void runInBackground(QWidget* window, QThreadPool& pool, const QString& label,
                     const std::function<Completion(const Progress&)>& work);

} // namespace sandtable
