#pragma once

#include "model/document/document.h"

namespace sandtable::app {

/// What a window passes on to the one that replaces it when the language changes.
struct Handover {
    /// What a window knows of its project's file.
    struct File {
        QString untitledName;
        bool hasUnreadChanges = false; ///< Another program has changed the file.
    };

    Document::Memory document;
    File file;
    std::vector<RecordId> selection;
    int frame = 0;
    QString workspace;
};

} // namespace sandtable::app
