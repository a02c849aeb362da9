#pragma once

#include "model/formats/format_registry.h"
#include "model/games/game_content.h"

namespace sandtable::editors {

struct ContentPreview {
    QImage picture{};     ///< Of an image, a model or a building. Null for anything else.
    QString facts{};      ///< Or why it cannot be shown.
    QString text{};       ///< How a text file starts.
    QString importable{}; ///< Where it can be read, if a format recognises it.
};

/// Any thread may call this.
ContentPreview previewOf(const GameContent& content, const GameContent::Entry& entry,
                         const FormatRegistry& formats, int side);

} // namespace sandtable::editors
