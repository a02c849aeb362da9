#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// What can be done to any selected records.
struct RecordActions {
    /// The actions belong to the workbench.
    RecordActions(Workbench& bench, QWidget* window);

    [[nodiscard]] QList<QAction*> all() const {
        return {cut, copy, paste, rename, duplicate, remove, findUsages};
    }

    QAction* cut;
    QAction* copy;
    QAction* paste;
    QAction* rename;
    QAction* duplicate;
    QAction* remove;
    QAction* findUsages;
};

/// Each feature's action for adding its kind of record, in the order of the project's file.
QList<QAction*> recordMakers(Workbench& bench);

/// Renames as one step of history.
Status rename(Workbench& bench, RecordId id, const QString& name);

/// What the interface calls a record: its name, or else its kind.
QString displayName(const Record& record);

QIcon iconOf(Workbench& bench, const Record& record);

} // namespace sandtable::editors
