#pragma once

#include "model/core/field.h"

namespace sandtable {

/// Works out what a person types for a number: + - * / and brackets, on numbers with a decimal
/// point or comma.
Result<double> evaluate(const QString& text);

/// As `parseField`, but a number may be typed as a sum. A whole number is rounded if it was one.
Result<FieldValue> parseTyped(const Field& field, const QString& text);

} // namespace sandtable
