#pragma once

#include "model/core/record_type.h"

namespace sandtable::app {

/// Something that people come to Sandtable to do, as the Welcome dialog offers it.
struct WelcomeTask {
    struct Example {
        QString name;
        QString caption;
    };

    QString icon;
    QString title;
    QString description;
    std::vector<Example> examples;
    /// The kind of record that the user's own model is given, which decides the workspace. Null for
    /// none.
    const RecordType* recordForModel = nullptr;
    bool isForGames = false; ///< The task starts from a game's file, and shows the games' settings.
};

std::vector<WelcomeTask> welcomeTasks();

} // namespace sandtable::app
