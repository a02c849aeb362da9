#pragma once

#include "model/core/result.h"
#include "model/platform/export.h"

#include <glm/vec3.hpp>

#include <QCoreApplication>
#include <QString>
#include <cmath>
#include <optional>

namespace sandtable {

/// The translation context of all text that belongs to no QObject.
class Text {
    Q_DECLARE_TR_FUNCTIONS(sandtable::Text)
};

/// Returns the shortest decimal text that reads back as the same number, whatever the locale.
SANDTABLE_API QString numberText(double value);

/// Rounds to two decimals, the precision kept for values set with the mouse. Never returns -0.
inline double hundredths(double value) {
    return std::round(value * 100) / 100 + 0.0;
}

/// Reads a finite number with a decimal point or, where that is unambiguous, a decimal comma.
SANDTABLE_API Result<double> parseNumber(const QString& text);

/// Formats a vector as three numbers separated by spaces.
SANDTABLE_API QString vectorText(glm::dvec3 vector);
/// Parses text that is known to be in the form that `vectorText` writes.
SANDTABLE_API glm::dvec3 vectorOf(const QString& text);

/// Decodes text by its byte order mark, or else as UTF-8, or failing that as Windows-1251.
SANDTABLE_API QString decodeText(const QByteArray& bytes);

/// Encodes text as Windows-1251. Returns none if that encoding lacks one of its characters.
SANDTABLE_API std::optional<QByteArray> encodeWindows1251(const QString& text);

/// Whether the text holds nothing that XML or a one-line display cannot carry.
SANDTABLE_API bool isPrintable(const QString& text);

/// Formats one CSV cell, quoted where needed and escaped so that no spreadsheet runs it as a
/// formula.
SANDTABLE_API QString csvCell(const QString& text);

} // namespace sandtable
