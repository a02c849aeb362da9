#pragma once

#include "model/core/field.h"
#include "model/curves/curve.h"

// The game's names for a curve's sections and fields.
namespace sandtable::rrs {

inline const QString rootName = "Config";
inline const QString pointName = "KeyPoint";

/// A field of a record, with the name of the XML element that holds it.
struct FieldTag {
    const Field& field;
    QString name;
};

/// Returns the name of the section for a type of curve, or an empty string for `Other`.
QString sectionName(CurveType type);

/// Returns the type of curve that a section holds, or `Other` if it is not an editable section.
CurveType typeOfSection(const QString& name);

/// Returns the fields that a section of that type has, in the order in which a new file gives them.
std::vector<FieldTag> tagsOf(CurveType type);
const std::vector<FieldTag>& pointTags();

} // namespace sandtable::rrs
