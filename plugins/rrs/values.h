#pragma once

#include "plugins/rrs/element_names.h"
#include "plugins/rrs/markup.h"

// The text of one field, as each engine reads it and as it is written.
namespace sandtable::rrs {

/// Returns the value that the engine reads from the text, or none if the field keeps its default.
/// `fallback` supplies a vector's missing components.
std::optional<FieldValue> valueAsRead(const Field& field, const QString& text, Engine engine,
                                      glm::dvec3 fallback);

/// Returns the value that a vector field has before it is read, in a section of that type.
glm::dvec3 fallbackOf(const Field& field, CurveType type);

/// Returns the value that the element's author most likely meant, or none.
std::optional<FieldValue> valueMeant(const Field& field, const Element& element);

/// Returns `valueMeant` if both engines read that value, and otherwise none. Only such plain values
/// are imported: any other text stays in the original, for each engine to read in its own way,
/// until the field is given a value.
std::optional<FieldValue> plainValue(const Field& field, const Element& element);

/// Returns the value as text that both engines read alike.
QString spelling(const Field& field, const FieldValue& value);

} // namespace sandtable::rrs
