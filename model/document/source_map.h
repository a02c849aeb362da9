#pragma once

#include "model/core/id.h"

#include <QString>
#include <map>

namespace sandtable {

/// Where each record stood in the project file when it was last opened or saved.
struct SourceMap {
    QString file; ///< The path as the user gave it. Empty for a project that has no file yet.
    /// Line numbers by record and attribute. The empty key gives the line on which the element
    /// starts.
    std::map<std::pair<RecordId, QString>, int> lines{};

    /// Returns the attribute's line, or else its element's line, or else 0.
    [[nodiscard]] int lineOf(RecordId record, const QString& key = {}) const {
        if (const auto found = lines.find({record, key}); found != lines.end()) {
            return found->second;
        }
        return key.isEmpty() ? 0 : lineOf(record);
    }
};

} // namespace sandtable
