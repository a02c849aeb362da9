#pragma once

#include "plugins/rrs/markup.h"
#include "plugins/rrs/vocabulary.h"

// The text of one field, as each engine reads it and as it is written.
namespace sandtable::rrs {

/// None leaves the field at its default. `fallback` is what a vector's missing components keep.
std::optional<FieldValue> valueAsRead(const Field& field, const QString& text, Engine engine,
                                      glm::dvec3 fallback);

/// What a vector of a section of that type starts as.
glm::dvec3 fallbackOf(const Field& field, CurveType type);

/// What its author most likely meant, if anything.
std::optional<FieldValue> valueMeant(const Field& field, const Element& element);

/// That value, provided that both engines read it so. Only these are imported: any other text stays
/// in the original for each engine to read its own way, until the field is given a value.
std::optional<FieldValue> plainValue(const Field& field, const Element& element);

/// Such that both engines read it alike.
QString spelling(const Field& field, const FieldValue& value);

} // namespace sandtable::rrs
