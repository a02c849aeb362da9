#pragma once

#include "model/platform/export.h"

#include <QtGlobal>
#include <functional>

namespace sandtable {

/// While it lives, it tells the readers that run on its thread whether their result is still
/// wanted. A reader that gives up reports a failure, which nobody should keep.
class SANDTABLE_API ReadingWanted {
public:
    explicit ReadingWanted(std::function<bool()> isWanted);
    ~ReadingWanted();
    Q_DISABLE_COPY_MOVE(ReadingWanted)

    /// Returns true on a thread that has no such object.
    static bool onThisThread();

private:
    std::function<bool()> m_isWanted;
    const ReadingWanted* m_outer;
};

} // namespace sandtable
