#pragma once

#include "model/core/result.h"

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

/// The shortest decimal text that reads back as the same number, whatever the locale.
QString numberText(double value);

/// Rounded to two decimals, as a number that the mouse has set is kept. It is never -0.
inline double hundredths(double value) {
    return std::round(value * 100) / 100 + 0.0;
}

/// Reads a finite number with a decimal point or, where that is unambiguous, a decimal comma.
Result<double> parseNumber(const QString& text);

/// Three numbers parted by spaces, and the opposite for a text that is known to be that.
QString vectorText(glm::dvec3 vector);
glm::dvec3 vectorOf(const QString& text);

/// By its byte order mark, or else as UTF-8, or if it is not that as Windows-1251.
QString decodeText(const QByteArray& bytes);

/// None if the text has a character that Windows-1251 lacks.
std::optional<QByteArray> encodeWindows1251(const QString& text);

/// Whether the text holds nothing that XML or a one-line display cannot carry.
bool isPrintable(const QString& text);

/// One CSV cell: quoted where needed, and never taken for a formula by a spreadsheet.
QString csvCell(const QString& text);

} // namespace sandtable
