#pragma once

#include "editors/common/widgets/widgets.h"
#include "editors/common/workbench.h"

namespace sandtable::editors {

/// Makes an action whose menu offers the project's records of one type, other than the one that
/// `excluded` returns. That function may be empty.
QAction* makeChoosingAction(Workbench& bench, const ActionInfo& info, const RecordType& type,
                            const std::function<const Record*()>& excluded,
                            const std::function<void(const QString& name)>& choose);

} // namespace sandtable::editors
