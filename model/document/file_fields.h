#pragma once

#include "model/core/field.h"
#include "model/platform/export.h"

#include <map>

// The fields of a project that name files and folders.
namespace sandtable {

using FileFieldVisit = std::function<void(const Record&, const Field&, const QString& path)>;

/// Visits each file field that is set, in the record and in its descendants.
void forEachFileField(const Record& root, const FileFieldVisit& visit);

/// Maps the old path of each moved file to its new path.
using MovedFiles = std::map<QString, QString>;

/// Rewrites the paths of moved files in records. Records that several trees share stay shared.
class SANDTABLE_API PathReplacer {
public:
    explicit PathReplacer(MovedFiles moved) : m_moved(std::move(moved)) {}

    /// Returns a copy with the new paths, or the record itself if neither it nor a descendant names
    /// a moved file.
    RecordPtr replaced(const RecordPtr& record);

private:
    MovedFiles m_moved;
    std::map<RecordPtr, RecordPtr> m_results;
};

} // namespace sandtable
