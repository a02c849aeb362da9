#pragma once

#include "model/curves/curve_set.h"
#include "tests/support/fixtures.h"

namespace sandtable {

/// `<key>` elements for "0 0, 1 360".
QByteArray keysOf(const QByteArray& pairs);

/// The only curve of a set with this content.
Curve curveOf(const QByteArray& attributes, const QByteArray& pairs = {});

/// An RRS file with one section, and KeyPoints given as for `keysOf`.
QByteArray rrsConfig(const QByteArray& section, const QByteArray& fields,
                     const QByteArray& pairs = "0 0, 1 360");

/// A new project with what importing the path gives.
Project imported(const QString& path);

/// Sets the field at that path, as `--set` does.
Project with(Project project, const QString& path, const QString& text);

/// The first set's.
Mechanism mechanismOf(const Project& project);

/// A path among the RRS samples beside the project, or empty when they are absent.
QString sampleRrs(const QString& relative);

} // namespace sandtable
