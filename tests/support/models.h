#pragma once

#include "model/assembly/assembly.h"
#include "tests/support/fixtures.h"

// Small model files, written as their formats' specifications describe.
namespace sandtable {

/// The assembly of a `<model>` with that file, these further attributes and these children.
AssemblyPtr assembled(const QString& file, const QByteArray& attributes = {},
                      const QByteArray& children = {});

/// Its problems' messages, one to a line.
std::string problemsOf(const AssemblyPtr& assembly);

float distanceToNearest(glm::vec3 point, const std::vector<glm::vec3>& points);

/// A glTF file with these members. Accessor n holds the nth array, whose first float says how many
/// floats make an element.
QByteArray gltfText(const QByteArray& members, const std::vector<std::vector<float>>& arrays);

/// A triangle from (0, 0, 0) to (1, 0, 0) and (0, 1, 0) on the node "body", whose clip "take"
/// moves it by `travel` in one second.
QByteArray movingTriangle(glm::vec3 travel, const QByteArray& node = "body");

/// A Maya data file of one channel, with a sample every 250 ticks from `firstTick`.
QByteArray cacheData(bool isWide, bool isOneFile, int firstTick,
                     const std::vector<std::vector<glm::vec3>>& samples);

/// Its description, for that many samples from tick 250.
QByteArray cacheDescription(bool isWide, bool isOneFile, int samples);

} // namespace sandtable
