#pragma once

#include "model/core/field.h"
#include "model/curves/curve.h"

// The game's names for a curve's sections and fields.
namespace sandtable::rrs {

inline const QString rootName = "Config";
inline const QString pointName = "KeyPoint";

/// One of a record's fields, and its element.
struct Tag {
    const Field& field;
    QString name;
};

/// Empty for `Other`.
QString sectionName(CurveType type);

/// `Other` for any element that is not a section which can be edited.
CurveType typeOfSection(const QString& name);

/// The fields that a section of that type has, in the order in which a new file gives them.
std::vector<Tag> tagsOf(CurveType type);
const std::vector<Tag>& pointTags();

} // namespace sandtable::rrs
