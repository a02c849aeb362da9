#pragma once

#include "model/platform/export.h"
#include "model/structures/part.h"

namespace sandtable {

/// The new ones are in metres. Each takes the name, tags and material of the nearest old one.
SANDTABLE_API void replaceContactVolumes(Part& part, const std::vector<Volume>& volumes);

/// Gives it the other's firing positions and openings, moved by the matrix. Its own bones that now
/// lie within itself go.
void takeIn(Part& part, const Part& other, const glm::mat4& move);

/// Marks the contact volumes that any of its holes meets.
void markHoled(Part& part);

/// `stem` and the lowest number with which none of the record's children of that type has it.
SANDTABLE_API QString freeName(const Record& owner, const RecordType& type,
                               const QString& stem = {});

/// At a point of the part's own space. Returns its name.
QString addBone(Record& part, glm::vec3 position);
void addHold(Record& part, const QStringList& bones);

/// Rewrites the holds that name that fix bone, or the volumes of that firing position.
void followRename(Record& part, const Record& child, const QString& name);

/// Takes a bone out of one hold, which goes if that leaves it empty. It joins another, or with none
/// gets a hold of its own.
SANDTABLE_API void regroup(Record& part, const QString& bone, RecordId from, RecordId to);
/// Takes it out of the hold, and out of the part if no other hold has it.
SANDTABLE_API void release(Record& part, const QString& bone, RecordId from);

} // namespace sandtable
