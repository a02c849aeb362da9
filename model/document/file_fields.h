#pragma once

#include "model/core/field.h"

#include <map>

// The fields of a project that name files and folders.
namespace sandtable {

using FileFieldVisit = std::function<void(const Record&, const Field&, const QString& path)>;

/// Visits each such field that is set, in the record and in all under it.
void forEachFileField(const Record& root, const FileFieldVisit& visit);

/// The new path of each file, by its old one.
using MovedFiles = std::map<QString, QString>;

/// Makes records name files at their new paths. Records that several trees share stay shared.
class PathReplacer {
public:
    explicit PathReplacer(MovedFiles moved) : m_moved(std::move(moved)) {}

    /// The record itself if neither it nor any under it names one of the files.
    RecordPtr replaced(const RecordPtr& record);

private:
    MovedFiles m_moved;
    std::map<RecordPtr, RecordPtr> m_results;
};

} // namespace sandtable
