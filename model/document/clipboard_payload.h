#pragma once

#include "model/core/result.h"
#include "model/document/project.h"
#include "model/platform/export.h"

#include <QStringList>

namespace sandtable {

/// Records on their way from one project to another, or from an importer.
struct ClipboardPayload {
    /// Holds the chosen records, their parents, and everything that those refer to.
    Project project = Project::empty();
    QStringList chosen; ///< The paths of the chosen records in `project`.
};

/// Copies the records, with everything that they need. The terrain and the project itself are left
/// out.
SANDTABLE_API ClipboardPayload copyRecords(const Project& project,
                                           const std::vector<RecordId>& ids);

/// Wraps top-level records for pasting. All are chosen except the records that a structure is made
/// of, which buildings share.
SANDTABLE_API ClipboardPayload payloadOf(const std::vector<RecordPtr>& records);

/// Adds copies of the chosen records, and of what they need unless the project already has the
/// same. A clashing name gets a suffix, and references follow it. A child record goes under
/// `target`, or under the ancestor of `target` that has its parent's type. Returns the ids of the
/// chosen copies.
SANDTABLE_API std::vector<RecordId> paste(Project& project, const ClipboardPayload& payload,
                                          RecordId target = RecordId::None);

} // namespace sandtable
