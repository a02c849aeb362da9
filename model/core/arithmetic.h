#pragma once

#include "model/core/field.h"
#include "model/platform/export.h"

namespace sandtable {

/// Evaluates an expression that the user typed for a number. It may use + - * / and brackets, and
/// numbers with a decimal point or comma.
SANDTABLE_API Result<double> evaluate(const QString& text);

/// Parses typed text as `parseField` does, but also accepts an expression for a numeric field. The
/// value of an expression is rounded for an integer field.
SANDTABLE_API Result<FieldValue> parseTyped(const Field& field, const QString& text);

} // namespace sandtable
