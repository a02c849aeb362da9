#pragma once

#include "model/curves/curve_set.h"
#include "tests/support/fixtures.h"

namespace sandtable {

/// Returns `<key>` elements for a list of parameters and values, such as "0 0, 1 360".
QByteArray keysOf(const QByteArray& pairs);

/// Returns a curve with these XML attributes, and with keys given as for `keysOf`.
Curve curveOf(const QByteArray& attributes, const QByteArray& pairs = {});

/// An RRS file with one section, and KeyPoints given as for `keysOf`.
QByteArray rrsConfig(const QByteArray& section, const QByteArray& fields,
                     const QByteArray& pairs = "0 0, 1 360");

/// Returns a new project that holds the records imported from the path.
Project imported(const QString& path);

/// Returns the project with the field at `path` set, as `--set` does. Empty text unsets the field.
Project with(Project project, const QString& path, const QString& text);

/// Returns the mechanism of the project's first curve set.
Mechanism mechanismOf(const Project& project);

/// A path among the RRS samples beside the project, or empty when they are absent.
QString sampleRrs(const QString& relative);

} // namespace sandtable
