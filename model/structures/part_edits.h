#pragma once

#include "model/platform/export.h"
#include "model/structures/part.h"

namespace sandtable {

/// Replaces the part's contact volumes by `volumes`, which are in metres. Each takes the name, tags
/// and material of the nearest old volume.
SANDTABLE_API void replaceContactVolumes(Part& part, const std::vector<Volume>& volumes);

/// Gives the part the firing positions and openings of `other`, transformed by `move`. Fix bones
/// that now lie inside the part itself are removed.
void mergePartInto(Part& part, const Part& other, const glm::mat4& move);

/// Marks as holed each contact volume that one of the part's holes meets.
void markHoled(Part& part);

/// Returns `stem` followed by the lowest number that gives a name which no child of the type has.
SANDTABLE_API QString freeName(const Record& owner, const RecordType& type,
                               const QString& stem = {});

/// Adds a fix bone at a point in the part's own space, and returns its name.
QString addBone(Record& part, glm::vec3 position);
void addHold(Record& part, const QStringList& bones);

/// Updates the references to a child that is about to be renamed to `name`: the holds that name a
/// fix bone, or the tags of a firing position's volumes.
void followRename(Record& part, const Record& child, const QString& name);

/// Moves a bone from one hold to another, or to a new hold if `to` is `RecordId::None`. A hold that
/// becomes empty is removed.
SANDTABLE_API void moveToHold(Record& part, const QString& bone, RecordId from, RecordId to);
/// Removes a bone from the hold, and from the part if no other hold has it.
SANDTABLE_API void removeFromHold(Record& part, const QString& bone, RecordId from);

} // namespace sandtable
