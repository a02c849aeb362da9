#pragma once

#include "model/cameras/camera.h"
#include "model/document/document.h"

#include <QVariant>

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
    std::optional<Viewpoint> viewpoint; ///< The workspace's camera; none without OpenGL.
    QVariantList featureStates;         ///< The Qt properties of the features' states, in order.
};

} // namespace sandtable::app
