#pragma once

#include "model/formats/format_registry.h"
#include "model/games/game_content.h"

namespace sandtable::editors {

/// What the content browser shows for one of a game's files.
struct ContentPreview {
    QImage picture{};     ///< A thumbnail of an image, a model or a building; otherwise null.
    QString facts{};      ///< A summary of the file, or why it cannot be shown.
    QString text{};       ///< The first lines of a text file.
    QString importable{}; ///< The file's readable path, if it can be imported.
    bool isFolderImportable = false; ///< The whole folder that it lies in can be imported.
};

/// Reads the entry and builds its preview, with a thumbnail `side` pixels across. Any thread may
/// call this.
ContentPreview previewOf(const GameContent& content, const GameContent::Entry& entry,
                         const FormatRegistry& formats, int side);

} // namespace sandtable::editors
