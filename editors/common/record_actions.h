#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// The actions that apply to selected records of any type.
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

/// Returns the action that adds each type of record, in the order of the project's file.
QList<QAction*> addRecordActions(Workbench& bench);

/// Renames the record as one undo step.
Status rename(Workbench& bench, RecordId id, const QString& name);

/// Returns what the interface calls a record: its name, or else its type's caption or label.
QString displayName(const Record& record);

QIcon iconOf(Workbench& bench, const Record& record);

} // namespace sandtable::editors
