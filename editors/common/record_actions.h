#pragma once

#include "editors/common/workbench.h"

namespace sandtable {

/// What can be done to any selected records.
struct RecordActions {
    /// The actions belong to the workbench.
    explicit RecordActions(Workbench& bench);

    [[nodiscard]] QList<QAction*> all() const { return {rename, duplicate, remove}; }

    QAction* rename;
    QAction* duplicate;
    QAction* remove;
};

/// Each feature's action for adding its kind of record, in the order of the project's file.
QList<QAction*> recordMakers(Workbench& bench);

/// Renames as one step of history.
Status rename(Workbench& bench, RecordId id, const QString& name);

/// What the interface calls a record: its name, or else its kind.
QString displayName(const Record& record);

QIcon iconOf(Workbench& bench, const Record& record);

} // namespace sandtable
